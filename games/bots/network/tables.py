"""Many rounds in play at once, by the same rules. In every array the last axis is the table.

Each table is turned after every move, so that seat 0 is always the one to move.
"""

from collections.abc import Sequence
from functools import reduce
from operator import add
from typing import Any, NamedTuple, Self

import numpy as np

from games.bots.network.sides import (
    BEFORE,
    FACE_DOWN,
    IS_HIGH,
    NTH,
    OTHER_SIDE,
    SEVEN,
    SIDES,
    SIX,
    Bytes,
    Flags,
    Floats,
    Indices,
    sides_for,
)
from games.rules import Opening, Passing, Rules, Suit, Values
from games.rules.game import PASSES_ALLOWED, TOKEN_POINTS

# What each seat has been seen to do on each side.
CLUES = 5
(
    MISSED,  # Turns that it has had since the side's next card first fitted.
    PASSED,  # 1 if it passed or dropped a card in one of those, other than to decline an extra turn.
    LATEST,  # 1 if it played the side's last card so far.
    PROMPT,  # Cards that it played there at the first chance.
    SAT,  # Chances that it let go before playing its other cards there.
) = range(CLUES)

# What each seat knows of face-down cards.
SECRETS = 3
(
    PARTED,  # The cards that it has given or dropped.
    RECEIVED,  # Those that it has been given.
    FRESH,  # The one that it has been given since its last turn.
) = range(SECRETS)


class Tables(NamedTuple):
    rules: Rules
    hands: Bytes  # [seat, side]: the cards held, as bits.
    secrets: Bytes  # [secret, seat, side]. All that follows is public.
    left: Bytes  # [side]: the cards that are not down.
    counts: Bytes  # [seat]: cards held.
    passes: Bytes  # [seat]. A dropped card counts as one.
    token: Flags  # [seat]: who holds it, in a game that has one.
    owed: Bytes  # [seat]: points so far, for a place or for being knocked out.
    is_extra_turn: Flags
    is_giving: Flags
    clues: Bytes  # [clue, seat, side]
    totals: Floats  # [seat]
    rounds_left: Floats  # After this one, at most.
    mover: Indices  # Which seat is now seat 0, as they were counted before any turning.

    @classmethod
    def dealt(cls, rules: Rules, number: int, holders: Indices, totals: Floats, rounds_left: Floats) -> Self:
        """Starts a round from the holder of each [card of the deck], with any cards that must come first down."""
        deck, lead, sevens = rules.deck.cards, rules.rows.lead, rules.deck.sevens
        held = holders == np.arange(rules.players)[:, None, None]
        laid = sevens if rules.opening is Opening.ALL else [lead] if lead else []
        held[:, [deck.index(card) for card in laid]] = False
        hands, counts = sides_for(rules).holding(held), held.sum(axis=1, dtype=np.uint8)
        secrets, clues = (np.zeros((kinds, *hands.shape), np.uint8) for kinds in (SECRETS, CLUES))
        left, zeros, no = hands.sum(axis=0, dtype=np.uint8), np.zeros_like(counts), np.zeros(len(rounds_left), bool)
        mover = np.zeros(len(rounds_left), np.intp)
        tables = cls(
            rules, hands, secrets, left, counts, zeros, zeros > 0, zeros, no, no, clues, totals, rounds_left, mover
        )
        if rules.opening is Opening.ANY:
            return tables._turned(mover + rules.first_seat(number))
        return tables._turned(holders[deck.index(lead or sevens[Suit.DIAMONDS])] + bool(lead))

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
    def turned_sides(self) -> Flags:
        """Flags each [side] that goes on from its end, inwards, since its row's tunnel has opened."""
        turned: Flags = (self.left[OTHER_SIDE] == 0) & self.rules.tunnel
        return turned

    @property
    def to_come(self) -> Bytes:
        """Returns the bit of each [side, table, nth card still to come], or 0."""
        to_come: Bytes = NTH[self.turned_sides.view(np.uint8), self.left]
        return to_come

    @property
    def within_reach(self) -> Bytes:
        """Returns each [side]'s cards to come, up to any that the mover has dropped."""
        if self.rules.passing is not Passing.DISCARD:
            return self.left
        reach: Bytes = self.left & BEFORE[self.turned_sides.view(np.uint8), self.secrets[PARTED, 0]]
        return reach

    @property
    def next_cards(self) -> Bytes:
        """Returns the bit of the card that fits on each [side], or 0."""
        left = self.left
        nearest: Bytes = left & -left
        if self.rules.six_first:
            nearest[1::2] *= left[::2] & (SEVEN | SIX) != SIX
        if self.rules.five_waits:
            nearest[::2] *= (nearest[::2] <= SIX) | (left[1::2] & SIX == 0)
        return np.where(self.turned_sides, NTH[1, left, 0], nearest) if self.rules.tunnel else nearest

    @property
    def legal(self) -> Flags:
        """Flags each [row] that has a legal move. Passing is flagged only where it may be a choice."""
        rules, hand, next_cards = self.rules, self.hands[0], self.next_cards
        cards = (hand & next_cards > SEVEN * IS_HIGH.astype(np.uint8)) & ~self.is_giving
        may_pass = self.is_extra_turn | ((rules.passing is Passing.THREE) & (self.passes[0] < PASSES_ALLOWED))
        rows = [cards, may_pass[None]]
        if rules.passing is Passing.GIVEN:
            rows.append(sides_for(rules).held(hand & ~(self.secrets[FRESH, 0] & next_cards)) & self.is_giving)
        if rules.passing is Passing.DISCARD:
            rows.append(sides_for(rules).held(hand) & ~cards.any(axis=0) & ~may_pass)
        return np.concatenate(rows)

    @property
    def is_over(self) -> Flags:
        is_discard = self.rules.passing is Passing.DISCARD
        is_over: Flags = (self.counts > 0).sum(axis=0, dtype=np.uint8) == (0 if is_discard else 1)
        return is_over if is_discard or self.rules.values is Values.PLACES else is_over | self._somebody_went_out

    @property
    def penalties(self) -> Floats:
        """Returns what each [seat] pays at tables whose rounds are over, as seats were counted before any turning."""
        rules = self.rules
        paid_for = self.secrets[PARTED] if rules.passing is Passing.DISCARD else self.hands * self._somebody_went_out
        for_cards = sides_for(rules).points[IS_HIGH, paid_for].sum(axis=1, dtype=np.float32)
        for_passes = self.passes * (rules.passing is Passing.CHIP) + self.token * np.float32(TOKEN_POINTS)
        return rolled(for_cards + self.owed + for_passes, -self.mover)

    @property
    def _somebody_went_out(self) -> Flags:
        went_out: Flags = (self.counts | self.owed).min(axis=0) == 0
        return went_out

    def after(self, chosen: Flags) -> Self:
        """Makes the move on the chosen row, or the forced one where none is, and turns each table to the next seat."""
        rules, next_cards = self.rules, self.next_cards
        card = next_cards * chosen[:SIDES]
        card |= card[OTHER_SIDE] & SEVEN
        played = card.any(axis=0)
        stuck = ~played & ~self.is_extra_turn & ~self.is_giving
        is_out = stuck & (self.passes[0] == PASSES_ALLOWED) & (rules.passing is Passing.THREE)
        passed = stuck & ~is_out

        later = self._with_cards_laid(card, is_out)._with_passes(passed)
        if len(self.clues):
            later = later._with_clues(card, passed, next_cards)
        steps = later._steps_to_cards(beyond=0)
        if rules.has_face_down_moves:
            later = later._with_face_down(chosen[FACE_DOWN:], receiver=steps)
        if rules.passing is Passing.GIVEN:
            giver = rules.players - 1 - (later.counts[:0:-1] > 0).argmax(axis=0)
            is_owed = passed & (later.counts[giver, np.arange(self.size)] > 1)
            steps = np.where(is_owed, giver, later._steps_to_cards(beyond=steps * self.is_giving))
            later = later._replace(is_giving=is_owed)
        if rules.play_again:
            again = (card & sides_for(rules).ends).any(axis=0) & (later.counts[0] > 0)
            later, steps = later._replace(is_extra_turn=again), steps * ~again
        return later._turned(steps)

    def _with_cards_laid(self, card: Bytes, is_out: Flags) -> Self:
        hands, counts, owed, played = self.hands.copy(), self.counts.copy(), self.owed.copy(), card.any(axis=0)
        laid = card | hands[0] * is_out
        hands[0] &= ~laid
        counts[0] = (counts[0] - played) * ~is_out
        if self.rules.values is Values.PLACES:
            owed += (counts > 0) & played & (counts[0] == 0)
            owed[0] += (counts > 0).sum(axis=0, dtype=np.uint8) * is_out
        elif is_out.any():
            owed[0] += sides_for(self.rules).points[IS_HIGH, laid].sum(axis=0, dtype=np.uint8) * is_out
        return self._replace(hands=hands, counts=counts, owed=owed, left=self.left & ~laid)

    def _with_passes(self, passed: Flags) -> Self:
        passes, token = self.passes.copy(), self.token & ~passed
        passes[0] += passed
        token[0] |= passed & (self.rules.passing is Passing.TOKEN)
        return self._replace(passes=passes, token=token)

    def _with_clues(self, card: Bytes, passed: Flags, fitted: Bytes) -> Self:
        clues, grown = self.clues.copy(), card > 0
        own = clues[:, 0]
        own[PROMPT] += grown & (own[MISSED] == 0)
        own[SAT] += grown * own[MISSED]
        own[MISSED] += ~self.is_giving
        own[PASSED] |= passed
        clues[:LATEST] *= fitted & self.next_cards > 0
        clues[LATEST] *= ~grown
        own[LATEST] |= grown
        return self._replace(clues=clues)

    def _with_face_down(self, chosen: Flags, receiver: Indices) -> Self:
        hands, secrets, counts = self.hands.copy(), self.secrets.copy(), self.counts.copy()
        card = sides_for(self.rules).holding(chosen)
        hands[0] &= ~card
        counts[0] -= chosen.any(axis=0)
        secrets[PARTED, 0] |= card
        if self.rules.passing is Passing.GIVEN:
            receives = (np.arange(self.rules.players)[:, None] == receiver) & self.is_giving
            gift = card * receives[:, None]
            hands |= gift
            counts += receives
            secrets[FRESH, 0] *= self.is_giving
            secrets[RECEIVED:] |= gift
        return self._replace(hands=hands, secrets=secrets, counts=counts)

    def _steps_to_cards(self, beyond: Indices | int) -> Indices:
        """Counts the steps to the first seat with cards beyond so many steps. The mover is a whole lap on."""
        steps = np.arange(1, self.rules.players + 1)
        found: Indices = ((self.counts[steps % self.rules.players] > 0) & (steps[:, None] > beyond)).argmax(axis=0)
        return found + 1

    def _turned(self, steps: Indices) -> Self:
        players = self.rules.players
        turns = [((np.arange(players) + step) % players, steps == step) for step in np.flatnonzero(np.bincount(steps))]

        def turned(array: Any, axis: int = 0) -> Any:
            """Few tables turn by more than one step, and whole arrays are much quicker to move than single tables."""
            if len(turns) == 1:
                return array.take(turns[0][0], axis)
            return reduce(add, (array.take(seats, axis) * where for seats, where in turns))

        by_seat = {
            name: turned(getattr(self, name)) for name in ("hands", "counts", "passes", "token", "owed", "totals")
        }
        mover = (self.mover + steps) % players
        return self._replace(**by_seat, secrets=turned(self.secrets, 1), clues=turned(self.clues, 1), mover=mover)


def rolled(by_seat: Floats, first: Indices) -> Floats:
    """Counts the seats of each [seat, table] from that table's `first`."""
    return np.take_along_axis(by_seat, (np.arange(len(by_seat))[:, None] + first) % len(by_seat), axis=0)
