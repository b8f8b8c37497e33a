"""Who is connected to a table. It is kept in the shared cache, and changes nothing in the match."""

from collections.abc import Sequence
from contextlib import suppress

from django.core.cache import cache
from redis import RedisError

# For how many seconds each sign of life counts. Only our page calls the roll, so any other open socket must be enough.
OPENED = 24 * 3600
CALLED = 12  # A page calls every five seconds.
CLOSED = 7  # Long enough for a reload, or for another tab's next call.


def note(code: str, player: int | None, seconds: int) -> None:
    """Counts the player as connected to the table for so many seconds from now."""
    if player:
        with suppress(RedisError):
            cache.set(_key(code, player), True, seconds)


def offline(code: str, players: Sequence[int | None]) -> list[int]:
    """Lists the positions of those of a table's players who are not connected to it."""
    keys = {position: _key(code, player) for position, player in enumerate(players) if player}
    with suppress(RedisError):
        connected = cache.get_many(keys.values())
        return [position for position, key in keys.items() if key not in connected]
    return []


def _key(code: str, player: int) -> str:
    return f"connected:{code}:{player}"
