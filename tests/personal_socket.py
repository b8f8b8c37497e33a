import json

import pytest
from websockets.exceptions import ConnectionClosed


class PersonalSocket:
    """What a page hears on its personal socket."""

    def __init__(self, connection):
        self.connection = connection
        self.first_calls = self.next("calls")["html"]

    def next(self, kind):
        while (message := json.loads(self.connection.recv(timeout=60)))["type"] != kind:
            pass
        return message

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def closes_with(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.next("nothing")
        return closed.value.rcvd.code
