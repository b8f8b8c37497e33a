"""Arranges a stored review for its templates."""

from dataclasses import dataclass
from functools import cached_property
from math import floor
from typing import Any

from django.utils import translation
from django.utils.html import format_html

from games.models import Review
from games.reviews.queries import Replay
from games.rules import Card, parse_move
from games.rules.remarks import Remark
from games.words.names import name_of
from games.words.remarks import explain

# A card this many points worse than the best has an empty bar.
WORST_SHOWN = 8
LEAST_SLIP = 0.5
# Points that good play averages in a round, and how far from an average is worth remarking on.
ORDINARY, NOTABLE = 11, 4


@dataclass
class Verdicts:
    replay: Replay
    review: Review
    position: int
    is_you: bool

    @cached_property
    def choices(self) -> int:
        return len(self.replay.choices_of(self.position))

    @cached_property
    def made_for_them(self) -> int:
        since_the_start = [at for at in self.replay.open_turns(self.position) if at >= self.replay.table.set_moves]
        return len(since_the_start) - self.choices

    @cached_property
    def turns(self) -> list[dict[str, Any]]:
        return [self._turn(index) for index in sorted(map(int, self.review.grades))]

    @property
    def mistakes(self) -> list[dict[str, Any]]:
        return [turn for turn in self.turns if turn["verdict"] == "mistake"]

    @property
    def cost(self) -> float:
        """Noise is left out, or a long round of good choices would seem to have cost something."""
        return float(sum(turn["played"]["cost"] for turn in self.turns if not turn["played"]["is_noise"]))

    @property
    def deal(self) -> str:
        return _either((self.review.par_as_dealt or 0) - ORDINARY)

    @property
    def lie(self) -> str:
        return _either((self.review.par_as_dealt or 0) - (self.review.par or 0))

    @property
    def fortune(self) -> str:
        over = self.replay.play.penalties[self.position] - (self.review.par_as_dealt or 0)
        # A cost is not all one's own penalty, so it may excuse a bad round but cannot make a good one lucky.
        return _either(over if over < 0 else max(0, over - self.cost))

    def _turn(self, index: int) -> dict[str, Any]:
        options = [self._option(stored) for stored in self.review.grades[str(index)]]
        played = next(option for option in options if option["card"] == self.replay.play.moves[index])
        verdict = "mistake" if played["mistake"] else "good" if played["is_noise"] else "slight"
        return {
            "number": index + 1,
            "options": options,
            "best": options[0],
            "played": played,
            "verdict": "best" if played is options[0] else verdict,
        }

    def _option(self, stored: dict[str, Any]) -> dict[str, Any]:
        card, remark = parse_move(stored["card"]), Remark.from_json(stored["remark"])
        names = [name_of(seat.called, translation) for seat in self.replay.table.seats]
        sentence = explain(card, remark, translation, is_yours=self.is_you, names=names)
        return stored | {
            "card": card,
            "cost": floor(10 * stored["cost"]) / 10,  # Or a slip could be shown with a mistake's figure.
            "is_noise": stored["cost"] <= max(stored["margin"], LEAST_SLIP),
            "bar": max(0, round(100 * (1 - stored["cost"] / WORST_SHOWN))),
            "reason": _with_bold(card.label, sentence) if isinstance(card, Card) else sentence,
        }


def _with_bold(label: str, sentence: str) -> str:
    return format_html("{}<b>{}</b>{}", *sentence.partition(label))


def _either(points_over: float) -> str:
    return "" if abs(points_over) < NOTABLE else "bad" if points_over > 0 else "good"
