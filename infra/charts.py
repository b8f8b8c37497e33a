"""Works out where a line chart's points go. The templates draw it."""

from collections.abc import Sequence
from dataclasses import dataclass

WIDTH, HEIGHT = 100, 100


@dataclass
class Chart:
    """In hundredths of the drawing, which CSS stretches to fit."""

    series: Sequence[Sequence[int]]
    low: int
    high: int
    rules_at: Sequence[int]

    @property
    def lines(self) -> list[str]:
        return [
            " ".join(
                f"{WIDTH * step / max(len(values) - 1, 1):.1f},{self._y(value)}" for step, value in enumerate(values)
            )
            for values in self.series
        ]

    @property
    def rules(self) -> list[tuple[int, str]]:
        return [(value, self._y(value)) for value in self.rules_at]

    def _y(self, value: int) -> str:
        return f"{HEIGHT * (self.high - value) / (self.high - self.low):.1f}"
