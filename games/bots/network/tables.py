"""Many rounds in play at once, by the same rules. In every array the last axis is the table.

Seat 0 is the one to move, and all the tables turn together. A seat with no cards lets its turn go by, and so do the
seats between a row's last card and the extra turn that it earns.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from games.bots.network.sides import IS_HIGH, OTHER_SIDE, SEVEN, SIDES, SIX, Bytes, Flags, Floats, Indices, sides_for
from games.rules import DECK, Opening, Passing, Rules, Suit, Values
from games.rules.game import PASSES_ALLOWED, TOKEN_POINTS

# What each seat has been seen to do on each side.
CLUES = 5
(
    MISSED,  # Turns that it has had since the side's next card first fitted.
    PASSED,  # 1 if it passed in one of those, other than to decline an extra turn.
    LATEST,  # 1 if it played the side's last card so far.
    PROMPT,  # Cards that it played there at the first chance.
    SAT,  # Chances that it let go before playing its other cards there.
) = range(CLUES)


class Tables(NamedTuple):
    rules: Rules
    hands: Bytes  # [seat, side]: the cards held, as bits. All that follows is public.
    left: Bytes  # [side]: the cards that are not down.
    counts: Bytes  # [seat]: cards held.
    passes: Bytes  # [seat]
    token: Flags  # [seat]: the last to pass.
    owed: Bytes  # [seat]: points so far, for a place or for being knocked out.
    extra_in: Bytes  # 1 in an extra turn, more while one is on its way round, and else 0.
    clues: Bytes  # [clue, seat, side]
    totals: Floats  # [seat]
    rounds_left: Floats  # After this one, at most.

    @classmethod
    def dealt(cls, rules: Rules, holders: Indices, totals: Floats, rounds_left: Floats) -> Self:
        """Starts tables from the holder of each [card of the deck], with any cards that must come first down."""
        held = holders == np.arange(rules.players)[:, None, None]
        laid = rules.deck.sevens if rules.opening is Opening.ALL else [rules.rows.lead] if rules.rows.lead else []
        held[:, [DECK.index(card) for card in laid]] = False
        hands, counts = sides_for(rules).holding(held), held.sum(axis=1, dtype=np.uint8)
        zeros, clues = np.zeros_like(counts), np.zeros((CLUES, *hands.shape), np.uint8)
        left = hands.sum(axis=0, dtype=np.uint8)
        return cls(rules, hands, left, counts, zeros, zeros > 0, zeros, zeros[0], clues, totals, rounds_left)

    @classmethod
    def joined(cls, groups: Sequence[Self]) -> Self:
        _, *arrays = zip(*groups, strict=True)
        return cls(groups[0].rules, *(np.concatenate(each, axis=-1) for each in arrays))

    def only(self, tables: Indices) -> Self:
        _, *arrays = self
        return type(self)(self.rules, *(np.asarray(array).take(tables, axis=-1) for array in arrays))

    @property
    def size(self) -> int:
        return len(self.rounds_left)

    @property
    def next_cards(self) -> Bytes:
        """Returns the bit of the card that fits on each [side], or 0."""
        nearest: Bytes = self.left & -self.left
        if self.rules.six_first:
            nearest[1::2] *= self.left[::2] & (SEVEN | SIX) != SIX
        return nearest

    @property
    def has_turn(self) -> Flags:
        has_turn: Flags = (self.counts[0] > 0) & (self.extra_in <= 1)
        return has_turn

    @property
    def legal(self) -> Flags:
        """Flags each [row] that has a legal move. Passing is flagged only where it may be a choice."""
        cards = self.hands[0] & self.next_cards > SEVEN * IS_HIGH.astype(np.uint8)
        may_pass = self.extra_in == 1
        if self.rules.passing is Passing.THREE:
            may_pass |= self.passes[0] < PASSES_ALLOWED
        legal: Flags = np.concatenate([cards, may_pass[None]]) & self.has_turn
        return legal

    @property
    def is_over(self) -> Flags:
        is_over: Flags = (self.counts > 0).sum(axis=0, dtype=np.uint8) == 1
        return is_over if self.rules.values is Values.PLACES else is_over | self._somebody_went_out

    @property
    def penalties(self) -> Floats:
        """Returns what each [seat] pays, at tables whose rounds are over."""
        in_hand = sides_for(self.rules).points[IS_HIGH, self.hands].sum(axis=1, dtype=np.float32)
        for_passes = {Passing.CHIP: self.passes, Passing.TOKEN: self.token * np.float32(TOKEN_POINTS)}
        penalties: Floats = in_hand * self._somebody_went_out + self.owed + for_passes.get(self.rules.passing, 0)
        return penalties

    @property
    def _somebody_went_out(self) -> Flags:
        went_out: Flags = (self.counts | self.owed).min(axis=0) == 0
        return went_out

    def after(self, chosen: Flags) -> Self:
        """Makes the move on the chosen row, or the forced one where none is, and turns each table to the next seat."""
        rules, has_turn, next_cards = self.rules, self.has_turn, self.next_cards
        card = next_cards * chosen[:SIDES]
        card |= card[OTHER_SIDE] & SEVEN
        played = card.any(axis=0)
        passed = has_turn & ~played & (self.extra_in == 0)
        is_out = passed & (self.passes[0] == PASSES_ALLOWED) & (rules.passing is Passing.THREE)
        passed &= ~is_out

        # From here on, the seat that moved is the last.
        turned = [*rules.seats[1:], 0]
        hands, counts, passes, owed = (array[turned] for array in (self.hands, self.counts, self.passes, self.owed))
        token = self.token[turned] & ~passed
        laid = card | hands[-1] * is_out
        hands[-1] &= ~laid
        counts[-1] = (counts[-1] - played) * ~is_out
        passes[-1] += passed
        token[-1] |= passed
        if rules.values is Values.PLACES:
            owed += (counts > 0) & played & (counts[-1] == 0)
            owed[-1] += (counts > 0).sum(axis=0, dtype=np.uint8) * is_out
        elif is_out.any():
            owed[-1] += sides_for(rules).points[IS_HIGH, laid].sum(axis=0, dtype=np.uint8) * is_out
        extra_in = self.extra_in - (self.extra_in > 0)
        if rules.play_again:
            extra_in[(card & sides_for(rules).ends).any(axis=0) & (counts[-1] > 0)] = rules.players

        left, clues, grown = self.left & ~laid, self.clues[:, turned], card > 0
        own = clues[:, -1]
        own[PROMPT] += grown & (own[MISSED] == 0)
        own[SAT] += grown * own[MISSED]
        own[MISSED] += has_turn
        own[PASSED] |= passed
        clues[:LATEST] *= next_cards & left > 0
        clues[LATEST] *= ~grown
        own[LATEST] |= grown
        totals = self.totals[turned]
        return type(self)(rules, hands, left, counts, passes, token, owed, extra_in, clues, totals, self.rounds_left)


def first_to_move(rules: Rules, holders: Indices, first_seat: int) -> Indices:
    """Returns the seat that is to move at each table, once `Tables.dealt` has put the first cards down."""
    if rules.opening is Opening.ANY:
        return np.full(holders.shape[-1], first_seat)
    lead = rules.rows.lead
    seats: Indices = (holders[DECK.index(lead or rules.deck.sevens[Suit.DIAMONDS])] + bool(lead)) % rules.players
    return seats
