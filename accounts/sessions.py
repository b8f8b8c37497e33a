"""Sessions that outlast SECRET_KEY, since a guest has nothing else by which to find their matches."""

from typing import Any

from django.contrib.sessions.backends import db
from django.core.signing import TimestampSigner
from django.utils.encoding import force_str


class SessionStore(db.SessionStore):
    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        """Reads a session whatever key signed it. It never leaves the database, so its signature guards nothing."""
        payload = force_str(session_data).partition(":")[0]
        return super().decode(TimestampSigner(salt=self.key_salt).sign(payload))
