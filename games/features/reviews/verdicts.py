"""Arranges a stored review for its templates."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.utils import translation
from django.utils.html import format_html

from games.bots.grades import Grade, GradedChoice
from games.bots.usual import stakes
from games.features.reviews.costs import shown_cost, shown_own_share
from games.features.reviews.ledger import Ledger, rounded
from games.features.reviews.models import Review
from games.features.reviews.replay import Replay
from games.rules import FaceDown, SeatView
from games.rules.cards import Unseen, card_in
from games.rules.remarks import Effect
from games.words.cards import card_label
from games.words.names import name_of
from games.words.remarks import explain

WHOLE_BAR = 8  # In classic points. A turn that has a costlier move is drawn to that one's scale.
MOST_OPTIONS, FIRST_OPTIONS = 6, 4  # With more than the most, only the first and the chosen one are unfolded.

MIRRORED = {(Effect.COSTS_MORE, Effect.COSTS_LESS), (Effect.KEEPS_LONGER_WAIT, Effect.ENDS_LONGER_WAIT)}


@dataclass
class Turn:
    """A graded choice."""

    replay: Replay
    position: int
    index: int
    choice: GradedChoice
    is_you: bool

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def view(self) -> SeatView:
        return self.replay.seen_at(self.index, self.position)

    @property
    def way(self) -> Unseen | None:
        """Gives how the card went face down, if it did."""
        move = self.choice.played.move
        return move.way if isinstance(move, FaceDown) else None

    @property
    def verdict(self) -> str:
        return self._verdict(self.choice.played)

    @property
    def points(self) -> Decimal:
        return self._points(self.choice.played)

    @property
    def severity(self) -> float:
        """Gives the cost in points of the classic game, so that choices under different rules can be ranked."""
        return self.choice.played.loss / stakes(self.replay.table.rules)

    @property
    def reason_against(self) -> str:
        """Gives nothing if the reason for the best move would only say the same again."""
        effects = self.choice.played.remark.effect, self.choice.best.remark.effect
        return "" if effects in MIRRORED else self._reason(self.choice.played)

    @property
    def reason_for_best(self) -> str:
        return self._reason(self.choice.best)

    @property
    def has_folded_options(self) -> bool:
        return len(self.choice.options) > MOST_OPTIONS

    @property
    def options(self) -> list[dict[str, Any]]:
        """Lists the legal moves, best first. Order, verdict, points and bar all follow from the cost."""
        grades = sorted(self.choice.options, key=lambda grade: grade.loss)
        whole_bar = max(WHOLE_BAR * stakes(self.replay.table.rules), float(self._points(grades[-1])))
        return [
            {
                "move": grade.move,
                "card": card_in(grade.move),
                "is_played": grade is self.choice.played,
                "verdict": self._verdict(grade),
                "points": self._points(grade),
                "bar": round(100 * (1 - float(self._points(grade)) / whole_bar)),
                "is_folded": self.has_folded_options and place >= FIRST_OPTIONS and grade is not self.choice.played,
            }
            for place, grade in enumerate(grades)
        ]

    def _verdict(self, grade: Grade) -> str:
        if grade is self.choice.best:
            return "best"
        if grade.is_mistake:
            return "mistake"
        return "slight" if grade.is_worse else "good"

    def _points(self, grade: Grade) -> Decimal:
        return shown_cost(grade, self.replay.table.rules)

    def _reason(self, grade: Grade) -> str:
        names = [name_of(seat.called, translation) for seat in self.replay.table.seats]
        sentence = explain(grade.move, grade.remark, translation, is_yours=self.is_you, names=names)
        card = card_in(grade.move)
        if not card:
            return sentence
        return format_html("{}<b>{}</b>{}", *sentence.partition(card_label(card, grade.remark.deck, translation)))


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
        return len(self.replay.choices_made_for(self.position))

    @cached_property
    def turns(self) -> list[Turn]:
        play = self.replay.play
        turns = []
        for index, options in self.review.options_by_index.items():
            choice = GradedChoice.from_json(options, play.moves[index], play.rules)
            turns.append(Turn(self.replay, self.position, index, choice, self.is_you))
        return turns

    @property
    def mistakes(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.choice.played.is_mistake]

    @property
    def worst(self) -> Turn | None:
        """Gives the costliest choice, or the first if none cost anything."""
        return max(self.turns, key=lambda turn: turn.severity, default=None)

    @cached_property
    def ledger(self) -> Ledger:
        rules = self.replay.table.rules
        return Ledger(
            cards=rounded(self.review.par or 0, rules),
            choices=sum((turn.points for turn in self.turns), Decimal()),
            own_share=sum((shown_own_share(turn.choice.played, rules) for turn in self.turns), Decimal()),
            took=self.replay.round.penalties[self.position],
        )

    @property
    def luck_of_the_deal(self) -> Decimal:
        return rounded(self.review.par_as_dealt or 0, self.replay.table.rules) - self.ledger.cards

    @property
    def luck_of_the_play(self) -> Decimal:
        return self.ledger.luck - self.luck_of_the_deal
