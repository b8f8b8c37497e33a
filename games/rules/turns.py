"""What anyone at the table can work out from the leader and the moves so far."""

from functools import cached_property

from games.rules.cards import PASS, Move
from games.rules.grid import Grid

SEATS = range(4)
HAND_SIZE = 13


class Turns:
    leader: int
    moves: tuple[Move, ...]

    def mover(self, index: int) -> int:
        """The seat that makes the move with this index."""
        return (self.leader + index) % len(SEATS)

    def moves_of(self, seat: int) -> tuple[Move, ...]:
        return self.moves[(seat - self.leader) % len(SEATS) :: len(SEATS)]

    @cached_property
    def grid(self) -> Grid:
        return Grid.after(self.moves)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat still holds."""
        return tuple(HAND_SIZE - len(own) + own.count(PASS) for own in map(self.moves_of, SEATS))

    @property
    def is_over(self) -> bool:
        return 0 in self.counts

    @cached_property
    def turn(self) -> int | None:
        return None if self.is_over else self.mover(len(self.moves))

    def can_undo(self, seat: int) -> bool:
        return not self.is_over and self.counts[seat] < HAND_SIZE
