"""Sessions that do not depend on SECRET_KEY, since a guest has nothing else by which to find their matches."""

import json
from typing import Any

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    """Stores plain JSON. It never leaves the database, so a signature would guard nothing."""

    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        return dict(json.loads(session_data))
