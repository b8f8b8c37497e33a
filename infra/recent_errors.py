"""Holds this process's latest errors and warnings until they can be saved, which might fail as they are logged."""

import logging
import os
import socket
from collections import deque
from datetime import UTC, datetime
from typing import ClassVar

MAX_LENGTH = 4000


class RecentErrors(logging.Handler):
    unsaved: ClassVar[deque[tuple[datetime, str]]] = deque(maxlen=20)

    def emit(self, record: logging.LogRecord) -> None:
        if not getattr(record, "is_worth_telling", True) or record.name.startswith("django.security."):
            return  # The second are a stranger's faults, and not the site's.
        first, _, rest = self.format(record).partition("\n")
        text = f"{first} ({socket.gethostname()}, process {os.getpid()})"[:MAX_LENGTH] + "\n" + rest[-MAX_LENGTH:]
        self.unsaved.append((datetime.fromtimestamp(record.created, UTC), text))
