"""Arranges a view message for the table's templates, which see nothing else of a match."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

from games.bots.classic import SEATS
from games.queries.view import View
from games.rules import PASS, Card, penalty
from games.views.charts import Chart, totals_chart

SIDES = ("south", "west", "north", "east")


@dataclass
class Scene:
    view: View
    by_rank: bool = False

    @cached_property
    def seats(self) -> list[dict[str, Any]]:
        """Clockwise from the bottom of the screen, where you sit."""
        first = self.view["you"] or 0
        return [self._seat((first + step) % len(SEATS), side) for step, side in enumerate(SIDES)]

    @property
    def you(self) -> dict[str, Any] | None:
        return next((seat for seat in self.seats if seat["is_you"]), None)

    @property
    def standings(self) -> list[dict[str, Any]]:
        return sorted(self.seats, key=lambda seat: (seat["place"] or 0, seat["total"]))

    @property
    def winners(self) -> list[dict[str, Any]]:
        return [seat for seat in self.seats if seat["place"] == 1]

    @property
    def went_out(self) -> dict[str, Any] | None:
        return next((seat for seat in self.seats if seat["cards"] == 0), None)

    @property
    def sheet(self) -> list[list[int]]:
        return [[penalties[seat["position"]] for seat in self.seats] for penalties in self.view["scores"]]

    @property
    def chart(self) -> Chart:
        return totals_chart([list(accumulate(column, initial=0)) for column in zip(*self.sheet, strict=True)])

    @property
    def hand(self) -> list[Card | None]:
        """As it was dealt, with a gap where each card has gone."""
        view = self.view
        if view["you"] is None:
            return []
        played = view["moves"][(view["you"] - view["leader"]) % len(SEATS) :: len(SEATS)]
        dealt = sorted(Card.parse(code) for code in view["hand"] + played if code != str(PASS))
        if self.by_rank:
            dealt.sort(key=lambda card: card.rank)
        return [card if str(card) in view["hand"] else None for card in dealt]

    def _seat(self, position: int, side: str) -> dict[str, Any]:
        view = self.view
        remaining = list(map(Card.parse, view["remaining"][position])) if view["remaining"] else []
        is_you = position == view["you"]
        return {
            **view["seats"][position],
            "position": position,
            "side": side,
            "is_you": is_you,
            "called": "You" if is_you else view["seats"][position]["name"],
            "tag": _tag(view["seats"][position]),
            "remaining": remaining,
            "penalty": penalty(remaining),
            "place": view["places"] and view["places"][position],
        }


def _tag(seat: View) -> str:
    """The line under a name. seats.js keeps it current."""
    if seat["left"]:
        return "Left · bot plays"
    if seat["bot"]:
        return f"{seat['bot'].capitalize()} bot"
    return "Away" if seat["away"] else "Guest" if seat["guest"] else str(seat["rating"] or "")
