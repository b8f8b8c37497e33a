"""Notes that matter for only a few minutes, kept in the shared cache. Losing one must do no harm."""

from contextlib import suppress
from dataclasses import dataclass

from django.core.cache import cache
from redis import RedisError


@dataclass(frozen=True)
class Memo:
    name: str
    seconds: int

    def set(self, who: object, text: str) -> None:
        with suppress(RedisError):
            cache.set(self._key(who), text, self.seconds)

    def get(self, who: object) -> str:
        with suppress(RedisError):
            return str(cache.get(self._key(who), ""))
        return ""

    def clear(self, who: object) -> None:
        with suppress(RedisError):
            cache.delete(self._key(who))

    def _key(self, who: object) -> str:
        return f"memo:{self.name}:{who}"
