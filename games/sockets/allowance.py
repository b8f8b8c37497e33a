import time
from collections import deque


class Allowance:
    """So many of something in any stretch of so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self.seconds = seconds
        self.times: deque[float] = deque(maxlen=most)

    def spend(self) -> bool:
        now = time.monotonic()
        if len(self.times) == self.times.maxlen and now - self.times[0] < self.seconds:
            return False
        self.times.append(now)
        return True
