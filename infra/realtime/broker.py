"""Celery's broker for a site that is one process."""

from queue import Queue
from typing import Any

from kombu.transport import memory

WAIT_SECONDS = 2  # Celery expects to have its turn this often.


class Channel(memory.Channel):
    """Waits for a task, where the stock one would look again and again. So a worker can have only one queue."""

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        return self._queue_for(queue).get(timeout=WAIT_SECONDS)

    def _queue_for(self, queue: str) -> Queue[Any]:
        # In one step, or a worker could be left waiting at a queue that another thread has replaced.
        return self.queues.get(queue) or self.queues.setdefault(queue, Queue())

    def _new_queue(self, queue: str, **kwargs: Any) -> None:
        self._queue_for(queue)


class Transport(memory.Transport):
    Channel = Channel
    polling_interval = 0.005  # Only for a worker that cannot take a task yet.
