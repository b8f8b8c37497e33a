"""How one seat played a whole match."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from games.bots.grades import accuracy
from games.bots.reasons.habits import habit_behind
from games.features.reviews.ledger import Ledger
from games.features.reviews.verdicts import Turn, Verdicts
from games.match.public import Seated, Summary
from games.rules import CLASSIC

COSTLIEST = 3
# From `benchmarks.accuracy`, for the classic game.
YARDSTICKS = {"random": 65, "easy": 72, "medium": 92}


@dataclass
class MatchReport:
    table: Summary
    position: int
    size: int  # How many rounds it covers.
    rounds: list[Verdicts]  # Those graded so far.
    has_failed: bool

    @property
    def is_done(self) -> bool:
        return len(self.rounds) == self.size

    @property
    def seated(self) -> Seated:
        return Seated(self.table, self.table.seats[self.position])

    @cached_property
    def turns(self) -> list[Turn]:
        return [turn for each in self.rounds for turn in each.turns]

    @cached_property
    def accuracy(self) -> int | None:
        return accuracy([turn.choice for turn in self.turns])

    @property
    def yardsticks(self) -> dict[str, int] | None:
        """Gives the bots' accuracies, if they were measured under these rules. A match's length matters little."""
        return YARDSTICKS if self.table.rules.lasting() == CLASSIC.lasting() else None

    @property
    def ledger(self) -> Ledger:
        return Ledger.sum_of(each.ledger for each in self.rounds)

    @property
    def mistakes(self) -> list[Turn]:
        return [turn for each in self.rounds for turn in each.mistakes]

    @property
    def costliest(self) -> list[Turn]:
        worse = [turn for turn in self.turns if turn.choice.played.is_worse]
        return sorted(worse, key=lambda turn: turn.severity, reverse=True)[:COSTLIEST]

    @property
    def made_for_them(self) -> int:
        return sum(each.made_for_them for each in self.rounds)

    def stored_mistakes(self) -> list[dict[str, Any]]:
        return [
            {
                "round": turn.replay.round.number,
                "turn": turn.number,
                "played": str(turn.choice.played.move),
                "best": str(turn.choice.best.move),
                "habit": habit_behind(turn.choice.played.move, turn.choice.best.move, turn.view),
                "chance": turn.choice.given_up,
                "severity": turn.severity,
            }
            for turn in self.mistakes
        ]
