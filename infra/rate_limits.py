"""Rate limits that hold across processes, because they count in the shared cache."""

from dataclasses import dataclass

from django.core.cache import cache
from redis import RedisError


@dataclass(frozen=True)
class RateLimit:
    name: str
    most: int
    seconds: int

    def allows(self, who: object) -> bool:
        return self.count(who) <= self.most

    def count(self, who: object) -> int:
        """Counts one more try by this player or address."""
        key = f"limit:{self.name}:{who}"
        try:
            cache.add(key, 0, self.seconds)
            if (count := cache.incr(key)) == 1:
                cache.touch(key, self.seconds)  # Redis remakes a count that has just run out, with no end.
            return count
        except (ValueError, RedisError):  # The count ran out between the two lines, or cannot be reached.
            return 1
