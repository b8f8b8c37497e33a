"""Plays a line-up on the same deals from every seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from games.bots.arena.costliest import Decision, choices_in
from games.bots.arena.entrants import entrant
from games.bots.arena.matches import play_match
from games.bots.arena.saving import save
from games.bots.arena.standings import Performance
from games.rules import CLASSIC, Rules, places_of


class Rotation(NamedTuple):
    """What came of playing one set of deals with the bots in every seat."""

    results: dict[str, Performance]
    choices: list[Decision]


@dataclass(frozen=True)
class Contest:
    line_up: Sequence[str]
    rules: Rules = CLASSIC
    seed: int = 0
    records: Path | None = None
    judged: str | None = None  # The bot whose choices in the first rotation are kept.

    def from_every_seat(self, rotation: int) -> Rotation:
        """Plays a match for each way of turning the line-up round the table, all on the same deals."""
        results: dict[str, list[Performance]] = {name: [] for name in self.line_up}
        choices: list[Decision] = []
        for shift in self.rules.seats:
            number = rotation * self.rules.players + shift + 1
            seated = [*self.line_up[shift:], *self.line_up[:shift]]
            rounds = list(play_match([entrant(name) for name in seated], f"{self.seed} {rotation}", self.rules))
            totals = self.rules.totals([round_.penalties for round_ in rounds])
            places = places_of(totals)
            for name, total, place in zip(seated, totals, places, strict=True):
                results[name].append(Performance(wins=(place == 1) / places.count(1), penalty=total / len(rounds)))
            if self.records:
                save(self.records, number, seated, rounds)
            if self.judged and rotation == 0:
                choices += choices_in(number, rounds, seated.index(self.judged))
        averages = {name: Performance(*map(fmean, zip(*own, strict=True))) for name, own in results.items()}
        return Rotation(averages, choices)
