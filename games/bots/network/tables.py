"""Many rounds in play at once. In every array the last axis is the table, and seat 0 is the one to move."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from games.bots.classic import HAND_SIZE, LEAD, SEATS, totals_to_100
from games.bots.network.sides import IS_HIGH, OTHER_SIDE, POINTS, SIDES, Bytes, Flags, Indices, among, as_bits, sides_of
from games.rules import DECK, Move, SeatView

NEXT_SEATS = [1, 2, 3, 0]


class Tables(NamedTuple):
    hands: Bytes  # [seat, side]: the cards held, as bits. All that follows is public.
    totals: Bytes  # [seat]
    counts: Bytes  # [seat]: cards held.
    passes: Bytes  # [seat]: passes in a row.
    down: Bytes  # [side]: cards on the grid.
    waited: Bytes  # [side]: turns for which its next card has been playable.
    lacks: Bytes  # [seat, side]: 1 if the seat has passed in that time.
    latest: Bytes  # [seat, side]: 1 if the seat played the side's last card so far.
    prompt: Bytes  # [seat, side]: cards that the seat played there at the first chance.
    sat: Bytes  # [seat, side]: chances that it let go before playing its other cards there.

    @classmethod
    def dealt(cls, hands: Bytes, totals: Bytes) -> Self:
        seats = np.zeros_like(totals)
        return cls(hands, totals, seats + HAND_SIZE, seats, *np.zeros_like(hands[:2]), *[np.zeros_like(hands)] * 4)

    @classmethod
    def led(cls, holders: Indices, totals: Bytes) -> Self:
        """Just after the 7♦, given the holder of each [card of the deck]. Totals are counted from the leader."""
        holders = (holders - holders[DECK.index(LEAD)]) % len(SEATS)
        hands = as_bits(holders == np.array(SEATS)[:, None, None])
        return cls.dealt(hands, totals).after(np.tile(sides_of(LEAD), totals.shape[-1]))

    @classmethod
    def seen_in(cls, view: SeatView) -> Self:
        """One table, on this seat's turn, with the other three hands empty."""
        tables = replayed(view.moves)
        hands = np.zeros_like(tables.hands)
        hands[0] = as_bits(among(view.hand))
        by_seat = totals_to_100(view)
        totals = np.array([*by_seat[view.seat :], *by_seat[: view.seat]], np.uint8)
        return cls(hands, totals[:, None], *tables[2:])

    @classmethod
    def joined(cls, groups: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(arrays, axis=-1) for arrays in zip(*groups, strict=True)))

    def only(self, tables: Indices) -> Self:
        return type(self)(*(array.take(tables, axis=-1) for array in self))

    @property
    def size(self) -> int:
        return int(self.down.shape[-1])

    @property
    def playable(self) -> Flags:
        """[side]: whether its next card is in the mover's hand. A seven is marked on its low side alone."""
        marked: Flags = ((self.hands[0] >> self.down) & 1 > 0) & ((self.down > 0) | (IS_HIGH == 0))
        return marked

    @property
    def is_over(self) -> Flags:
        return self.counts[-1, :] < 1

    @property
    def penalties(self) -> Bytes:
        points: Bytes = POINTS[IS_HIGH, self.hands].sum(axis=1, dtype=np.uint8)
        return points

    def after(self, chosen: Flags) -> Self:
        """Plays the next card of the chosen side, or passes where none is, and turns each table to the next seat."""
        grown = (chosen | chosen[OTHER_SIDE] & (self.down == 0)).view(np.uint8)
        same, played = 1 - grown, grown.max(axis=0)
        chances_missed = self.waited // len(SEATS)
        hands, counts, passes, lacks, latest, prompt, sat = (
            array[NEXT_SEATS]
            for array in (self.hands, self.counts, self.passes, self.lacks, self.latest, self.prompt, self.sat)
        )
        hands[-1] &= ~(grown << self.down)
        counts[-1] -= played
        passes[-1] = (passes[-1] + 1) * (1 - played)
        lacks[-1] |= 1 - played
        lacks *= same
        latest *= same
        latest[-1] |= grown
        prompt[-1] += grown * (chances_missed == 0)
        sat[-1] += grown * chances_missed
        down, waited = self.down + grown, (self.waited + 1) * same
        return type(self)(hands, self.totals[NEXT_SEATS], counts, passes, down, waited, lacks, latest, prompt, sat)


@lru_cache(maxsize=2048)
def replayed(moves: tuple[Move, ...]) -> Tables:
    """One table with no hands. Remembered, because a bot's next question is usually a few moves on from its last."""
    if moves:
        return replayed(moves[:-1]).after(sides_of(moves[-1]))
    return Tables.dealt(np.zeros((len(SEATS), len(SIDES), 1), np.uint8), np.zeros((len(SEATS), 1), np.uint8))
