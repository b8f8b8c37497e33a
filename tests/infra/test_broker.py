from threading import Timer
from unittest import mock

from kombu import Connection

from infra.realtime.broker import Transport


def test_a_worker_waits_for_its_task_without_polling():
    with Connection(transport=Transport) as connection, mock.patch("kombu.transport.virtual.base.sleep") as sleep:
        waiting, sending = connection.SimpleQueue("waited for"), connection.SimpleQueue("waited for")
        Timer(0.1, sending.put, ["a task"]).start()
        assert (waiting.get(timeout=10).payload, sleep.called) == ("a task", False)
