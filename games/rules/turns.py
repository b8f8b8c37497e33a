"""What anyone at the table can work out from the rules, the leader and the moves so far."""

from functools import cached_property

from games.rules.cards import DROP, GIVE, OUT, PASS, Card, FaceDown, Hand, Move, SeenMove, cards_among, in_public
from games.rules.fitting import Fitting, fitting_in
from games.rules.game import PASSES_ALLOWED, TOKEN_POINTS, Passing, Rules, places_of
from games.rules.grid import Grid
from games.rules.tally import Tally, tally_of


class Turns:
    rules: Rules
    hand_sizes: tuple[int, ...]  # As dealt.
    leader: int
    sevens_from: tuple[int, ...]  # Their holders, if the sevens were laid at the deal.
    moves: tuple[SeenMove, ...]

    @cached_property
    def tally(self) -> Tally:
        return tally_of(self.rules, self.hand_sizes, self.leader, self.sevens_from, self.moves)

    @cached_property
    def grid(self) -> Grid:
        return Grid.after(self.moves, self.rules)

    @property
    def turn(self) -> int | None:
        return self.tally.turn

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def counts(self) -> tuple[int, ...]:
        """Returns how many cards each seat still holds."""
        return self.tally.counts

    @property
    def movers(self) -> tuple[int, ...]:
        """Returns the seat that made each move."""
        return self.tally.movers

    @property
    def known_moves(self) -> tuple[SeenMove, ...]:
        """Returns the moves, with as many of the face-down cards as are known here."""
        return self.moves

    def moves_of(self, seat: int) -> tuple[SeenMove, ...]:
        return tuple(move for move, mover in zip(self.known_moves, self.movers, strict=True) if mover == seat)

    def moves_seen_by(self, seat: int) -> tuple[SeenMove, ...]:
        """Starts from what everybody saw during the round, and adds the cards that the seat gave, got or dropped."""
        if not self.tally.face_down:
            return self.moves
        seen: list[SeenMove] = list(map(in_public, self.moves))
        for index in self.tally.face_down:
            if seat in (self.movers[index], self.receiver(index)):
                seen[index] = self.moves[index]
        return tuple(seen)

    def receiver(self, index: int) -> int | None:
        """Returns the seat that was given a card by the move with this index, if any was."""
        return self.movers[index - 1] if in_public(self.moves[index]) is GIVE else None

    def dropped_by(self, seat: int) -> Hand:
        """Returns those of the seat's dropped cards that are known here."""
        return frozenset(move.card for move in self.moves_of(seat) if isinstance(move, FaceDown) and move.way is DROP)

    def lost_by(self, seat: int) -> Hand:
        """Returns the cards that have left the seat's hand but count against it: dropped, or laid as it went `out`."""
        moves = self.moves_of(seat)
        return cards_among(moves[moves.index(OUT) :]) if OUT in moves else self.dropped_by(seat)

    def just_given(self, seat: int) -> Card | None:
        """Returns the card that the seat has been given since its own last turn, if that is known here."""
        own = [index for index in self.turns_of(seat) if in_public(self.moves[index]) is not GIVE]
        gift = self.moves[own[-1] + 1] if own and own[-1] + 1 < len(self.moves) else None
        return gift.card if isinstance(gift, FaceDown) and gift.way is GIVE else None

    def turns_of(self, seat: int) -> list[int]:
        """Returns the indices of the seat's moves, without the cards that the rules laid for it."""
        laid = self.tally.laid
        return [index for index, mover in enumerate(self.movers) if mover == seat and index not in laid]

    @property
    def fitting(self) -> Fitting:
        return fitting_in(self.moves, self.grid)

    @property
    def is_giving(self) -> bool:
        """Tells whether the seat to move owes a card to one that has passed."""
        return self.tally.owed is not None

    @property
    def is_extra_turn(self) -> bool:
        return len(self.moves) in self.tally.extra_turns

    @property
    def passes_left(self) -> list[int] | None:
        """Returns how many passes each seat has left, or None if passes are not limited."""
        return [PASSES_ALLOWED - used for used in self.tally.passes] if self.rules.passing is Passing.THREE else None

    @property
    def may_pass_by_choice(self) -> bool:
        """Tells whether the seat to move may pass though a card fits."""
        if self.turn is None or (self.rules.rows.lead and not self.moves):
            return False
        left = self.passes_left
        return self.is_extra_turn or (left is not None and left[self.turn] > 0)

    def legal_with(self, hand: Hand) -> tuple[Move, ...]:
        """Returns the legal moves of the seat to move, if this is its hand."""
        playable = self.grid.playable(hand)
        if self.is_giving and self.turn is not None:
            # A card that fits could otherwise go round the table for ever.
            kept = {self.just_given(self.turn)}.intersection(playable)
            return tuple(FaceDown(GIVE, card) for card in sorted(hand - kept))
        if self.may_pass_by_choice:
            return (*playable, PASS)
        if self.rules.passing is Passing.DISCARD:
            return playable or tuple(FaceDown(DROP, card) for card in sorted(hand))
        return playable or (OUT if self.rules.passing is Passing.THREE else PASS,)

    @property
    def places(self) -> tuple[int | None, ...]:
        """Returns each seat's place in this round, from 1, or None while that is not settled."""
        tally, players = self.tally, self.rules.players
        if self.rules.passing is Passing.DISCARD:
            costs = [sum(map(self.rules.points, self.dropped_by(seat))) for seat in self.rules.seats]
            return places_of(costs) if self.is_over else (None,) * players
        places = {seat: place for place, seat in enumerate(tally.went_out, 1)}
        places |= {seat: players - count for count, seat in enumerate(tally.knocked_out)}
        between = len(tally.went_out) + 1 if len(places) == players - 1 else None
        return tuple(places.get(seat, between) for seat in self.rules.seats)

    @property
    def for_passes(self) -> tuple[int, ...]:
        """Returns the points that each seat would pay for passing, if the round ended now."""
        if self.rules.passing is Passing.CHIP:
            return self.tally.passes
        holder = self.tally.last_to_pass if self.rules.passing is Passing.TOKEN else None
        return tuple(TOKEN_POINTS * (seat == holder) for seat in self.rules.seats)
