"""Works out where a line chart's points go. The templates draw it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, zip_longest

WIDTH, HEIGHT = 100, 100
MAX_GAPS = 4


@dataclass
class Chart:
    """In hundredths of the drawing, which CSS stretches to fit."""

    series: Sequence[Sequence[int]]
    reaching: int | None = None  # A value that it must have room for, such as a match's target.
    colours: Sequence[int] = ()  # Each line's seat.

    @cached_property
    def scale(self) -> range:
        """The round numbers of the axis, which take in every value."""
        values = [value for line in self.series for value in line] + ([self.reaching] if self.reaching else [])
        low = min(*values, max(max(values) - MAX_GAPS, 0))  # A flat line still needs a scale.
        high = max(*values, low + MAX_GAPS)
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        scales = (range(low // step * step, high + step, step) for step in steps)
        return next(scale for scale in scales if len(scale) <= MAX_GAPS + 1)

    @property
    def lines(self) -> list[tuple[str | None, int | None]]:
        return list(zip_longest(map(self._points, self.series), self.colours))

    @property
    def rules(self) -> list[tuple[int, str]]:
        return [(value, self._y(value)) for value in self.scale]

    def _points(self, values: Sequence[int]) -> str:
        return " ".join(f"{WIDTH * at / max(len(values) - 1, 1):.1f},{self._y(each)}" for at, each in enumerate(values))

    def _y(self, value: int) -> str:
        low, high = self.scale[0], self.scale[-1]
        return f"{HEIGHT * (high - value) / (high - low):.1f}"
