"""Finds the choices that cost a bot most, as the judge sees them."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from games.bots.arena.diagrams import diagram, label
from games.bots.usual import extra_decimals
from games.rules import Move, Round, SeatView

MAX_CHOICES_JUDGED = 300  # Judging a choice takes far longer than making it.


class Decision(NamedTuple):
    """A turn at which a bot had several legal moves, and the one that it made."""

    match: int
    round: int
    view: SeatView
    played: Move


class Mistake(NamedTuple):
    choice: Decision
    cost: float
    margin: float
    reason: str
    best: Move
    best_reason: str

    def as_text(self) -> str:
        match, number, view, played = self.choice
        digits = 1 + extra_decimals(view.rules)
        return (
            f"Match {match}, round {number}, move {len(view.moves) + 1}, in seat {view.seat}: "
            f"{self.cost:.{digits}f} ± {self.margin:.{digits}f} points\n"
            f"{diagram(view)}\n"
            f"  played  {label(played, view.rules.deck)}: {self.reason}\n"
            f"  better  {label(self.best, view.rules.deck)}: {self.best_reason}"
        )

    def as_json(self) -> dict[str, Any]:
        match, number, view, played = self.choice
        return {
            "match": match,
            "round": number,
            "move": len(view.moves) + 1,
            "seat": view.seat,
            "played": str(played),
            "cost": self.cost,
            "margin": self.margin,
            "reason": self.reason,
            "best": str(self.best),
            "best_reason": self.best_reason,
            "diagram": diagram(view),
        }


def choices_in(match: int, rounds: Sequence[Round], seat: int) -> Iterator[Decision]:
    """Yields each turn of the match at which the seat had several legal moves."""
    for round_ in rounds:
        totals = round_.rules.totals([earlier.penalties for earlier in rounds[: round_.number - 1]])
        for index in round_.turns_of(seat):
            view = round_.before(index).view(seat, totals)
            if len(view.legal) > 1:
                yield Decision(match, round_.number, view, round_.moves[index])


def mistake_in(choice: Decision) -> Mistake | None:
    # Imported here so that a contest with no judging loads no NumPy.
    from games.bots.judge import REVIEW_EFFORT, judge

    judgement = judge(choice.view, Random(0), REVIEW_EFFORT, played=choice.played)
    played, best = judgement.option(choice.played), judgement.options[0]
    if not played.is_mistake:
        return None
    return Mistake(choice, played.cost, played.margin, played.reason, best.card, best.reason)


def costliest_first(found: Iterable[Mistake | None]) -> list[Mistake]:
    return sorted(filter(None, found), key=lambda mistake: -mistake.cost)
