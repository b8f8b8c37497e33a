from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from games.rules import Refused


def at_once(*actions):
    """Runs each in its own thread and connection. Returns what each returned, or its refusal."""
    start = Barrier(len(actions))

    def run(action):
        try:
            connection.ensure_connection()
            start.wait()
            return action()
        except Refused as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))
