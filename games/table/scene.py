"""Arranges a view message for the table's templates, which see nothing else of a match."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from games.match.terms import Phase
from games.pages.labels import ONE_BOT
from games.protocol.messages import SeatEntry, View
from games.rules import PASS, Card, penalty
from games.words.names import name_of
from infra.charts import Chart

SIDES = ("south", "west", "north", "east")
NEAR_TARGET_PERCENT = 70


@dataclass
class Scene:
    view: View
    by_rank: bool = False

    @cached_property
    def seats(self) -> list[dict[str, Any]]:
        """Clockwise from the bottom of the screen, where you sit."""
        seats, first = [(at, seat) for at, seat in enumerate(self.view["seats"]) if seat], self.view["you"] or 0
        return [self._seat(*seat, side) for seat, side in zip(seats[first:] + seats[:first], SIDES, strict=False)]

    @property
    def you(self) -> dict[str, Any] | None:
        return next((seat for seat in self.seats if seat["is_you"]), None)

    @property
    def standings(self) -> list[dict[str, Any]]:
        return sorted(self.seats, key=lambda seat: (seat["place"] or 0, seat["total"]))

    @property
    def winners(self) -> list[str]:
        return [seat["played_by"] for seat in self.seats if seat["place"] == 1]

    @property
    def went_out(self) -> dict[str, Any] | None:
        return next((seat for seat in self.seats if seat["cards"] == 0), None)

    @property
    def sheet(self) -> list[list[int]]:
        return [[penalties[seat["position"]] for seat in self.seats] for penalties in self.view["scores"]]

    @property
    def chart(self) -> Chart:
        totals = [list(accumulate(column, initial=0)) for column in zip(*self.sheet, strict=True)]
        target = self.view["rules"]["target"]
        return Chart(totals, 0, max(target, *(line[-1] for line in totals)), (0, target // 2, target))

    @property
    def hand(self) -> list[Card | None]:
        """As it was dealt, with a gap where each card has gone."""
        view = self.view
        if view["you"] is None:
            return []
        dealt = sorted(map(Card.parse, view["hand"] + self._played_by(view["you"])))
        if self.by_rank:
            dealt.sort(key=lambda card: card.rank)
        return [card if str(card) in view["hand"] else None for card in dealt]

    def _played_by(self, position: int) -> list[str]:
        moves = zip(self.view["moves"], self.view["movers"], strict=True)
        return [move for move, mover in moves if mover == position and move != str(PASS)]

    def _seat(self, position: int, seat: SeatEntry, side: str) -> dict[str, Any]:
        view = self.view
        remaining = list(map(Card.parse, view["remaining"][position])) if view["remaining"] else []
        is_you = position == view["you"]
        shown = _("You") if is_you else name_of(seat["called"], translation)
        return {
            **seat,
            "position": position,
            "side": side,
            "is_you": is_you,
            "shown": shown,
            "played_by": _("The bot playing for %(name)s") % {"name": shown} if seat["left"] else shown,
            "tag": _tag(seat, has_ended=view["phase"] in (Phase.FINISHED, Phase.ABANDONED)),
            "dealt": seat["cards"] + len(self._played_by(position)),
            "is_near_target": 100 * seat["total"] >= NEAR_TARGET_PERCENT * view["rules"]["target"],
            "remaining": remaining,
            "penalty": penalty(remaining),
            "place": view["places"] and view["places"][position],
        }


def _tag(seat: SeatEntry, has_ended: bool) -> str:
    """The line under a name. seats.js keeps it current."""
    if seat["left"]:
        return _("Left · bot plays")
    if seat["bot"]:
        return str(ONE_BOT[seat["bot"]])
    return _("Away") if seat["away"] else str(seat["rating_after" if has_ended else "rating"] or "")
