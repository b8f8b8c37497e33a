"""A round is its deal and its moves. Everything else is worked out from those."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from games.rules.cards import DROP, GIVE, OUT, PASS, Card, FaceDown, Hand, Move, Suit, in_public
from games.rules.deal import Deal
from games.rules.game import CLASSIC, Opening, Passing, Rules, Values
from games.rules.refusals import Reason, Refused, Why
from games.rules.turns import Turns
from games.rules.views import PublicView, SeatView


@dataclass(frozen=True)
class Round(Turns):
    deal: Deal = field(repr=False)  # Kept out of logs and tracebacks.
    # With those that the rules make: the sevens of a deal, and the cards after `out`.
    moves: tuple[Move, ...] = field(default=(), repr=False)
    rules: Rules = field(default=CLASSIC, repr=False)
    number: int = 1
    hand_sizes: tuple[int, ...] = field(init=False, repr=False)
    leader: int = field(init=False)
    sevens_from: tuple[int, ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        rules = self.rules
        laid = rules.deck.sevens if rules.opening is Opening.ALL else ()
        if rules.opening is Opening.ANY:
            leader = rules.first_seat(self.number)
        else:
            leader = self.holder(rules.rows.lead or rules.deck.sevens[Suit.DIAMONDS])
        object.__setattr__(self, "hand_sizes", tuple(map(len, self.deal)))
        object.__setattr__(self, "leader", leader)
        object.__setattr__(self, "sevens_from", tuple(map(self.holder, laid)))
        object.__setattr__(self, "moves", laid + self.moves[len(laid) :])

    def holder(self, card: Card) -> int:
        """Returns the seat that was dealt the card."""
        return [card in hand for hand in self.deal].index(True)

    def hand(self, seat: int) -> Hand:
        held = self.deal[seat]
        for index in self.tally.face_down:
            move = self.moves[index]
            if isinstance(move, FaceDown) and seat in (self.movers[index], self.receiver(index)):
                held ^= {move.card}
        return held - self.grid.down

    def before(self, index: int) -> Self:
        """Returns the round as it stood when the move with this index was due."""
        return replace(self, moves=self.moves[:index])

    def as_first(self) -> Self:
        """Returns the same cards and moves as a match's first round, with `rules.first_seat` now seat 0."""
        first = self.rules.first_seat(self.number)
        return replace(self, deal=self.deal[first:] + self.deal[:first], number=1)

    @property
    def public_view(self) -> PublicView:
        return PublicView(
            rules=self.rules,
            hand_sizes=self.hand_sizes,
            leader=self.leader,
            sevens_from=self.sevens_from,
            moves=tuple(map(in_public, self.moves)),
            revealed=self.moves if self.is_over else (),
            remaining=tuple(map(self.hand, self.rules.seats)) if self.is_over else None,
        )

    def view(self, seat: int, totals: Sequence[int] = ()) -> SeatView:
        return SeatView(
            rules=self.rules,
            hand_sizes=self.hand_sizes,
            leader=self.leader,
            sevens_from=self.sevens_from,
            moves=self.moves if self.is_over else self.moves_seen_by(seat),
            seat=seat,
            hand=self.hand(seat),
            totals=tuple(totals) or self.rules.totals([]),
            number=self.number,
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """Returns the seats that won a finished round. There are several only if they tied on dropped cards."""
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    @property
    def penalties(self) -> tuple[int, ...]:
        """Returns what each seat pays for a finished round."""
        return tuple(self._penalty_for_cards(seat) + for_passes for seat, for_passes in enumerate(self.for_passes))

    def play(self, seat: int, move: Move) -> Self:
        """Returns the round after this move, or raises `Refused`."""
        if seat != self.turn:
            raise Refused(Reason.NOT_YOUR_TURN, Why.ROUND_OVER if self.is_over else Why.NOT_YOUR_TURN)
        if move not in self.legal_with(self.hand(seat)):
            raise self._refusal(seat, move)
        laid = sorted(self.hand(seat)) if move is OUT else ()
        return replace(self, moves=(*self.moves, move, *laid))

    def undo(self, seat: int, *, past_forced: bool = False) -> Self:
        """Takes back the seat's last card or pass by choice, or its last real choice, and every turn since."""
        if self.is_over:
            raise Refused(Reason.NO_UNDO, Why.ROUND_SCORED)
        seen = self.view(seat)
        last = seen.last_real_choice if past_forced else seen.last_choice
        if last is None:
            raise Refused(Reason.NO_UNDO, Why.NOTHING_PLAYED)
        return self.before(last)

    def _penalty_for_cards(self, seat: int) -> int:
        if self.rules.passing is Passing.DISCARD:
            return sum(map(self.rules.points, self.dropped_by(seat)))
        place = self.places[seat]
        if place == 1 or (place and self.rules.values is Values.PLACES):
            return place - 1
        return sum(map(self.rules.points, self.hand(seat) | self.lost_by(seat)))

    def _why_not_drop(self) -> Why:
        if self.rules.passing is not Passing.DISCARD:
            return Why.NO_DISCARDS
        return Why.NO_DROP_IN_EXTRA_TURN if self.is_extra_turn else Why.MAY_NOT_DROP

    def _refusal(self, seat: int, move: Move) -> Refused:
        def illegal(why: Why, **cards: Card) -> Refused:
            return Refused(Reason.ILLEGAL, why, deck=self.rules.deck, **cards)

        lead, hand, way = None if self.moves else self.rules.rows.lead, self.hand(seat), in_public(move)
        if self.is_giving != (way is GIVE):
            return illegal(Why.MUST_GIVE if self.is_giving else Why.NOTHING_OWED)
        if move is PASS:
            if self.rules.passing is Passing.DISCARD and not self.grid.playable(hand):
                return illegal(Why.MUST_DROP)
            return illegal(Why.NO_PASSES_LEFT if self.rules.passing is Passing.THREE and not lead else Why.MUST_PLAY)
        if move is OUT:
            return illegal(Why.NOT_KNOCKED_OUT)
        card = move.card if isinstance(move, FaceDown) else move
        if card not in hand:
            return illegal(Why.NOT_HELD, card=card)
        if isinstance(move, FaceDown):
            return illegal(self._why_not_drop()) if way is DROP else illegal(Why.JUST_GIVEN, card=card)
        needed = self.grid.awaited(card) or card
        return illegal(Why.MUST_LEAD, card=needed) if lead else illegal(Why.NEEDS_CARD, card=card, needed=needed)
