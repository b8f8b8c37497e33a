"""Follows a round's moves from seat to seat. It needs no hand, so anyone at the table can do it."""

from functools import lru_cache
from typing import NamedTuple

from games.rules.cards import OUT, PASS, Card, SeenMove
from games.rules.game import Passing, Rules, Values


class Tally(NamedTuple):
    turn: int | None  # None once the round is over.
    movers: tuple[int, ...]
    laid: tuple[int, ...]  # The indices of the cards that the rules laid for their holders.
    extra_turns: tuple[int, ...]  # The indices of the moves made in one, and of the next move if it will be.
    counts: tuple[int, ...]  # By seat, the cards in hand.
    passes: tuple[int, ...]  # By seat. Declining an extra turn is not counted.
    last_to_pass: int | None
    went_out: tuple[int, ...]  # Seats, first to last. Under discards that wins nothing.
    knocked_out: tuple[int, ...]
    face_down: tuple[int, ...]  # The indices of the cards that were given or dropped.
    owed: int | None  # The seat that has passed, and waits to be given a card.


# A round and all the views of it ask the same question.
@lru_cache(maxsize=256)
def tally_of(
    rules: Rules, hand_sizes: tuple[int, ...], leader: int, sevens_from: tuple[int, ...], moves: tuple[SeenMove, ...]
) -> Tally:
    follower = _Follower(rules, hand_sizes, leader, sevens_from)
    for index, move in enumerate(moves[len(sevens_from) :], len(sevens_from)):
        follower.follow(index, move)
    return follower.tally()


class _Follower:
    """Keeps a `Tally`'s fields up to date, move by move."""

    def __init__(self, rules: Rules, hand_sizes: tuple[int, ...], leader: int, sevens_from: tuple[int, ...]) -> None:
        self.rules, self.turn = rules, leader
        self.movers, self.laid = list(sevens_from), list(range(len(sevens_from)))
        self.counts = [size - sevens_from.count(seat) for seat, size in enumerate(hand_sizes)]
        self.passes = [0] * rules.players
        self.extra_turns: list[int] = []
        self.went_out: list[int] = []
        self.knocked_out: list[int] = []
        self.face_down: list[int] = []
        self.last_to_pass: int | None = None
        self.owed: int | None = None

    def follow(self, index: int, move: SeenMove) -> None:
        seat = self.turn
        self.movers.append(seat)
        if isinstance(move, Card):
            self.turn = self._after_card(index, seat, move)
        elif move is PASS:
            self.turn = self._after_pass(index, seat)
        elif move is OUT:
            self.knocked_out.append(seat)  # They keep the turn until their cards have been laid.
        else:
            self.turn = self._after_face_down(index, seat)

    def tally(self) -> Tally:
        return Tally(
            None if self._is_over() else self.turn,
            tuple(self.movers),
            tuple(self.laid),
            tuple(self.extra_turns),
            tuple(self.counts),
            tuple(self.passes),
            self.last_to_pass,
            tuple(self.went_out),
            tuple(self.knocked_out),
            tuple(self.face_down),
            self.owed,
        )

    def _after_card(self, index: int, seat: int, card: Card) -> int:
        self.counts[seat] -= 1
        if seat in self.knocked_out:
            self.laid.append(index)
            return seat if self.counts[seat] else self._nearest(seat)
        if not self.counts[seat]:
            self.went_out.append(seat)
        elif self.rules.play_again and card in self.rules.rows.ends:
            self.extra_turns.append(index + 1)
            return seat
        return self._nearest(seat)

    def _after_pass(self, index: int, seat: int) -> int:
        if index not in self.extra_turns:
            self.passes[seat] += 1
            self.last_to_pass = seat
            if self.rules.passing is Passing.GIVEN and self.counts[giver := self._nearest(seat, step=-1)] > 1:
                self.owed = seat
                return giver
        return self._nearest(seat)

    def _after_face_down(self, index: int, seat: int) -> int:
        self.face_down.append(index)
        self.counts[seat] -= 1
        if self.owed is not None:
            self.counts[self.owed] += 1
            seat, self.owed = self.owed, None
        return self._nearest(seat)

    def _nearest(self, seat: int, step: int = 1) -> int:
        """Returns the nearest seat with cards in that direction, which is the seat itself if no other has any."""
        for _ in self.counts:
            seat = (seat + step) % len(self.counts)
            if self.counts[seat]:
                break
        return seat

    def _is_over(self) -> bool:
        still_in = len(self.counts) - self.counts.count(0)
        if self.rules.passing is Passing.DISCARD:
            return not still_in
        return still_in == 1 or (bool(self.went_out) and self.rules.values is not Values.PLACES)
