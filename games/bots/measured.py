"""Each bot's strength and habit, as `python -m benchmarks.cast` last measured them in the arena."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from games.rules import Game

FIGURES = Path(__file__).with_name("measured.json")


class Measured(NamedTuple):
    matches: int
    # Its share of those classic matches against three Mediums, and the 95% interval.
    wins: float
    low: float
    high: float
    # Of its choices in the game where its habit could show, the share that followed it, and Hard's on the same.
    habit_share: float | None
    hards_share: float | None
    game: Game


@cache
def measured(name: str) -> Measured:
    figures = json.loads(FIGURES.read_text())[name]
    return Measured(**figures | {"game": Game(figures["game"])})
