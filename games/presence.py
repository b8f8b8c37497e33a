"""Who has a page of the site open. It is kept in the shared cache, so coming online needs no query."""

from collections.abc import Iterable
from contextlib import suppress

from django.core.cache import cache
from django.db import Error as DatabaseError
from redis import RedisError

from games import hooks

# For how many seconds each sign of life counts.
OPEN = 70  # A hidden tab may ping only once a minute.
CLOSED = 7  # Long enough for the next page to open, or for another tab's next ping.


def note_open(player_id: int) -> None:
    _note(player_id, OPEN)


def note_closed(player_id: int) -> None:
    _note(player_id, CLOSED)
    with suppress(DatabaseError):  # The socket has gone, so there is nobody to tell.
        hooks.page_closed.send(None, player_id=player_id)


def online_among(player_ids: Iterable[int]) -> set[int]:
    by_key = {_key(each): each for each in player_ids}
    with suppress(RedisError):
        return {by_key[key] for key in cache.get_many(by_key)}
    return set()


def _note(player_id: int, seconds: int) -> None:
    with suppress(RedisError):
        cache.set(_key(player_id), True, seconds)


def _key(player_id: int) -> str:
    return f"online:{player_id}"
