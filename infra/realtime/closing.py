"""Why a socket is closed."""

import time
from collections import deque
from enum import IntEnum


class CloseCode(IntEnum):
    """After the HTTP statuses that they resemble."""

    MALFORMED = 4400
    SIGNED_OUT = 4401
    NO_SUCH_TABLE = 4404
    TOO_MANY = 4429
    UNAVAILABLE = 4503


class Close(Exception):
    """Closes the socket in hand. The reason is for programmers: a page words the code for itself."""

    def __init__(self, code: CloseCode, reason: str) -> None:
        self.code, self.reason = code, reason


class PingLimit:
    """Counts one socket's pings and refused messages, which cost the site something and the client nothing."""

    MAX_COUNT, SECONDS = 50, 10

    def __init__(self) -> None:
        self.times: deque[float] = deque(maxlen=self.MAX_COUNT)

    def count(self) -> None:
        now = time.monotonic()
        if len(self.times) == self.MAX_COUNT and now - self.times[0] < self.SECONDS:
            raise Close(CloseCode.TOO_MANY, "Over 50 pings or refused messages in ten seconds.")
        self.times.append(now)
