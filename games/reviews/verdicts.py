"""Arranges a stored review for its templates."""

from dataclasses import dataclass
from functools import cached_property
from math import floor
from typing import Any

from django.utils import translation
from django.utils.html import format_html

from games.bots.usual import extra_decimals, stakes, usual_penalty
from games.models import Review
from games.reviews.queries import Replay
from games.rules import Card, parse_move
from games.rules.remarks import Remark
from games.words.names import name_of
from games.words.remarks import explain

# In points of the classic game. Another game's are in proportion to its stakes.
WORST_SHOWN = 8  # A move this much worse than the best has an empty bar.
LEAST_SLIP = 0.5
NOTABLE = 4  # How far from an average is worth remarking on.
ORDINARY = 0.85  # Of the usual penalty: what good play averages.


@dataclass
class Verdicts:
    replay: Replay
    review: Review
    position: int
    is_you: bool

    @cached_property
    def stakes(self) -> float:
        return stakes(self.replay.table.rules)

    @cached_property
    def decimals(self) -> int:
        """Of an average."""
        return extra_decimals(self.replay.table.rules)

    @property
    def cost_decimals(self) -> int:
        return self.decimals + 1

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
        return self._either((self.review.par_as_dealt or 0) - ORDINARY * usual_penalty(self.replay.table.rules).mean)

    @property
    def lie(self) -> str:
        return self._either((self.review.par_as_dealt or 0) - (self.review.par or 0))

    @property
    def fortune(self) -> str:
        over = self.replay.play.penalties[self.position] - (self.review.par_as_dealt or 0)
        # A cost is not all one's own penalty, so it may excuse a bad round but cannot make a good one lucky.
        return self._either(over if over < 0 else max(0, over - self.cost))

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
        unit = 10**self.cost_decimals
        return stored | {
            "card": card,
            "is_pass": not isinstance(card, Card),
            "cost": floor(unit * stored["cost"]) / unit,  # Or a slip could be shown with a mistake's figure.
            "is_noise": stored["cost"] <= max(stored["margin"], LEAST_SLIP * self.stakes),
            "bar": max(0, round(100 * (1 - stored["cost"] / (WORST_SHOWN * self.stakes)))),
            "reason": _with_bold(card.label, sentence) if isinstance(card, Card) else sentence,
        }

    def _either(self, points_over: float) -> str:
        return "" if abs(points_over) < NOTABLE * self.stakes else "bad" if points_over > 0 else "good"


def _with_bold(label: str, sentence: str) -> str:
    return format_html("{}<b>{}</b>{}", *sentence.partition(label))
