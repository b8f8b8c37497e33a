"""Plays a line-up on the same deals from every seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from games.bots.arena.costliest import MAX_JUDGED, Choice, choices_in
from games.bots.arena.entrants import entrant
from games.bots.arena.matches import play_match
from games.bots.arena.saving import save
from games.bots.arena.standings import Result
from games.rules import CLASSIC, Rules, places_of


class Run(NamedTuple):
    """What came of one run of deals."""

    results: dict[str, Result]
    choices: list[Choice]


@dataclass(frozen=True)
class Contest:
    line_up: Sequence[str]
    rules: Rules = CLASSIC
    seed: int = 0
    records: Path | None = None
    judged: str | None = None  # The bot whose choices on the first run of deals are kept.

    def from_every_seat(self, run: int) -> Run:
        results: dict[str, list[Result]] = {name: [] for name in self.line_up}
        choices: list[Choice] = []
        for shift in self.rules.seats:
            number, seated = run * self.rules.players + shift + 1, [*self.line_up[shift:], *self.line_up[:shift]]
            rounds = list(play_match([entrant(name) for name in seated], f"{self.seed} {run}", self.rules))
            totals = self.rules.totals([round_.penalties for round_ in rounds])
            places = places_of(totals)
            for name, total, place in zip(seated, totals, places, strict=True):
                results[name].append(Result((place == 1) / places.count(1), total / len(rounds)))
            if self.records:
                save(self.records, number, seated, rounds)
            if self.judged and run == 0:
                choices += choices_in(number, rounds, seated.index(self.judged))
        averages = {name: Result(*map(fmean, zip(*own, strict=True))) for name, own in results.items()}
        return Run(averages, choices[:MAX_JUDGED])
