"""Rate limits that hold across processes, because they count in the shared cache."""

from dataclasses import dataclass

from django.core.cache import BaseCache, cache
from django.core.cache.backends.locmem import LocMemCache
from redis import RedisError

# While Redis is away, each process counts for itself.
_without_redis = LocMemCache("limits", {"OPTIONS": {"MAX_ENTRIES": 50_000}})


@dataclass(frozen=True)
class RateLimit:
    name: str
    limit: int
    seconds: int

    def allows(self, who: object) -> bool:
        """Counts one more try by this player or address, and says whether it is within the limit."""
        return self.count(who) <= self.limit

    def count(self, who: object) -> int:
        """Counts one more try by this player or address."""
        key = f"limit:{self.name}:{who}"
        try:
            return self._count_in(cache, key)
        except RedisError:
            return self._count_in(_without_redis, key)

    def _count_in(self, counts: BaseCache, key: str) -> int:
        counts.add(key, 0, self.seconds)
        try:
            count = counts.incr(key)
        except ValueError:  # The count ran out between the two lines.
            return 1
        if count == 1:
            counts.touch(key, self.seconds)  # Redis remakes a count that has just run out, with no end.
        return count
