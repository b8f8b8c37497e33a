"""Who is connected to a table. It is kept in the shared cache, and changes nothing in the match."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from django.core.cache import cache
from redis import RedisError

# For how many seconds each sign of life counts. Only our page calls the roll, so any other open socket must be enough.
OPENED = 24 * 3600
CALLED = 12  # A page calls every five seconds.
CLOSED = 7  # Long enough for a reload, or for another tab's next call.

# By table and player, a session that is open in this process. Asking Redis instead would be a tenth of a move's cost.
open_here = WeakValueDictionary[tuple[str, int | None], object]()


def note(code: str, player: int | None, seconds: int) -> None:
    """Counts the player as connected to the table for so many seconds from now."""
    if player:
        with suppress(RedisError):
            cache.set(_key(code, player), True, seconds)


def connected(code: str, players: Iterable[int]) -> set[int]:
    """Picks the players who are connected to the table. With Redis away, that is taken to be all of them."""
    by_key = {_key(code, player): player for player in players}
    with suppress(RedisError):
        return {by_key[key] for key in cache.get_many(by_key)}
    return set(by_key.values())


def offline(code: str, players: Sequence[int | None]) -> list[int]:
    """Lists the positions of those of a table's players who are not connected to it."""
    here = connected(code, filter(None, players))
    return [position for position, player in enumerate(players) if player and player not in here]


def _key(code: str, player: int) -> str:
    return f"connected:{code}:{player}"
