"""Rate limits that hold across processes, because they count in the shared cache."""

from dataclasses import dataclass

from django.core.cache import cache


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int

    def allows(self, who: object) -> bool:
        """Counts one more try by this player or address."""
        key = f"limit:{self.name}:{who}"
        cache.add(key, 0, self.seconds)
        try:
            return cache.incr(key) <= self.most
        except ValueError:  # The count ran out between the two lines.
            return True
