"""Arranges a view message for the table's templates."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from operator import sub
from typing import Any, NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import HandOrder, User
from games.match.terms import Level, Phase
from games.pages.labels import ONE_BOT
from games.protocol.messages import SeatEntry, View
from games.rules import OUT, Card, Passing, PublicView, Rules, SeatView, Suit, places_of
from games.words.names import name_of, width_of
from infra.charts import Chart

COLUMN_LETTERS = 6


class RoundCost(NamedTuple):
    points: int
    for_passes: int
    place: int

    @property
    def for_cards(self) -> int:
        """Gives the part that is for cards, or for a place."""
        return self.points - self.for_passes


@dataclass
class Scene:
    view: View
    round: PublicView  # The one that the view shows.
    viewer: User  # For their options.

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @cached_property
    def seats(self) -> list[dict[str, Any]]:
        """Lists the seats clockwise from the bottom of the screen, where the viewer sits."""
        seats = [(at, seat) for at, seat in enumerate(self.view["seats"]) if seat]
        first, abreast = self.view["you"] or 0, 1 if len(seats) <= 6 else 2
        sides = ["south", *["west"] * abreast, *["north"] * (len(seats) - 1 - 2 * abreast), *["east"] * abreast]
        return [self._seat(*seat, side) for seat, side in zip(seats[first:] + seats[:first], sides, strict=True)]

    @property
    def crowding(self) -> str:
        """Gives the classes by which the stylesheets make room for this many seats."""
        players = self.rules.players
        return " ".join([f"for-{players}", *(f"over-{count}" for count in (4, 5, 6) if players > count)])

    @property
    def has_marks(self) -> bool:
        """Says whether a seat may show what its passes or discards have come to."""
        return self.rules.passing not in (Passing.FREE, Passing.GIVEN)

    @property
    def points(self) -> dict[str, int]:
        return {str(card): self.rules.points(card) for card in self.rules.deck.cards}

    @property
    def you(self) -> dict[str, Any] | None:
        return next((seat for seat in self.seats if seat["is_you"]), None)

    @property
    def has_company(self) -> bool:
        """Says whether anybody but the viewer and the site's bots has a seat, or may take one back."""
        return any(not (seat["is_you"] or seat["is_bot"]) for seat in self.seats)

    @property
    def is_finale(self) -> bool:
        return self.view["phase"] == Phase.FINISHED and not self.view["single_round"]

    @property
    def is_brief(self) -> bool:
        """Says whether the result leaves the last round's cards to the report. A match of one round is those cards."""
        return self.is_finale and self.view["round"] > 1

    @property
    def harder_level(self) -> Level | None:
        """Gives the bots to try next, if the viewer has beaten these. The cast have no level to go up from."""
        if any(seat["character"] for seat in self.seats):
            return None
        harder = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.HARD}
        return harder.get(self.view["level"]) if self.is_finale and self.you and self.you["place"] == 1 else None

    @property
    def standings(self) -> list[dict[str, Any]]:
        return sorted(self.seats, key=lambda seat: (seat["place"] or 0, seat["total"]))

    @property
    def winners(self) -> list[str]:
        return [seat["played_by"] for seat in self.seats if seat["place"] == 1]

    @property
    def round_winners(self) -> list[str]:
        """Names them. There are several only if their discards cost the same."""
        return [seat["played_by"] for seat in self.seats if seat["round_place"] == 1]

    @property
    def round_winner(self) -> dict[str, Any] | None:
        """Gives the viewer, if they are among several."""
        return next((seat for seat in self.seats if seat["round_place"] == 1), None)

    @property
    def rounds_to_go(self) -> int:
        return (self.rules.rounds or 0) - len(self.view["scores"])

    @cached_property
    def sheet(self) -> list[list[RoundCost]]:
        return [[costs[seat["position"]] for seat in self.seats] for costs in self._costs]

    @cached_property
    def _costs(self) -> list[list[RoundCost]]:
        """Lists them by round and position. Only the scores of earlier rounds are at hand, so those place them."""
        costs = []
        for scores, for_passes in zip(self.view["scores"], self.view["for_passes"], strict=True):
            places = places_of(list(map(sub, scores, for_passes)))
            costs.append(list(map(RoundCost, scores, for_passes, places)))
        return costs

    @property
    def names_fit_columns(self) -> bool:
        """Says whether the score sheet's columns are wide enough for the names, on the smallest phone."""
        return len(self.seats) <= 4 and all(width_of(seat["on_seat"]) <= COLUMN_LETTERS for seat in self.seats)

    @property
    def chart(self) -> Chart:
        columns = zip(*self.sheet, strict=True)
        totals = [list(accumulate((each.points for each in column), initial=0)) for column in columns]
        return Chart(totals, reaching=self.rules.target, colours=[seat["position"] for seat in self.seats])

    @property
    def hand(self) -> list[Card | None]:
        """Lays out the viewer's hand, with a gap for each card gone since one came, and room for the largest deal."""
        if self.view["you"] is None:
            return []
        seen, row = SeatView.from_json(self.view), self.rules.rows.cards
        gifts = [at for at in seen.tally.face_down if seen.receiver(at) == seen.seat]
        laid_out = sorted(seen.before(gifts[-1] + 1 if gifts else 0).hand, key=row.index)
        if self.viewer.hand_order == HandOrder.RANK:
            laid_out.sort(key=lambda card: row.index(card) % (len(row) // len(Suit)))
        spare: list[Card | None] = [None] * (self.largest_hand - len(laid_out))
        return [card if card in seen.hand else None for card in laid_out] + spare

    @property
    def largest_hand(self) -> int:
        return max(self.rules.hand_sizes(1))

    def _seat(self, position: int, seat: SeatEntry, side: str) -> dict[str, Any]:
        view = self.view
        remaining = self.round.remaining[position] if self.round.remaining else frozenset()
        near_from = view["near_target_from"]
        is_you = position == view["you"]
        shown = _("You") if is_you else name_of(seat["called"], translation)
        is_bot = bool(seat["bot"] or seat["character"]) and not seat["left"]
        is_other_person_here = not (is_you or is_bot or seat["away"] or seat["left"])
        bare_name = "" if "namesake" in seat["called"] else seat["called"]["name"]
        return {
            **seat,
            "position": position,
            "side": side,
            "is_you": is_you,
            "is_bot": is_bot,
            "shown": shown,
            "on_seat": bare_name if is_other_person_here and bare_name else shown,
            "played_by": _("The bot playing for %(name)s") % {"name": shown} if seat["bot_took_over"] else shown,
            "tag": _tag(seat, has_ended=view["phase"] in (Phase.FINISHED, Phase.ABANDONED)),
            "is_near_target": near_from is not None and seat["total"] >= near_from,
            "paid_for": sorted(remaining | self.round.lost_by(position), key=self.rules.rows.cards.index),
            "is_knocked_out": OUT in self.round.moves_of(position),
            "round_place": view["round_places"][position],
            "penalty": self._costs and self._costs[-1][position],
            "place": view["places"] and view["places"][position],
        }


def _tag(seat: SeatEntry, has_ended: bool) -> str:
    """Gives the line under a seat's name, which seats.js keeps current."""
    if seat["left"]:
        return _("Has left") if has_ended else _("Left · bot plays")
    if seat["character"]:
        return _("Bot")
    if seat["bot"]:
        return str(ONE_BOT[seat["bot"]])
    if seat["away"]:
        return _("Away")
    # The name above is bare, so that more of it fits.
    marks = {"named_guest": _("Guest"), "named_program": _("Program")}
    return marks.get(seat["called"]["code"]) or str(seat["rating_after" if has_ended else "rating"] or "")
