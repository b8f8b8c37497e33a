"""What anyone at the table can work out from the rules, the leader and the moves so far."""

from functools import cached_property

from games.rules.cards import PASS, Card, Move
from games.rules.game import Rules
from games.rules.grid import Grid


class Turns:
    rules: Rules
    hand_sizes: tuple[int, ...]  # As dealt.
    leader: int
    moves: tuple[Move, ...]

    def mover(self, index: int) -> int:
        """The seat that makes the move with this index."""
        return (self.leader + index) % self.rules.players

    @property
    def movers(self) -> list[int]:
        return list(map(self.mover, range(len(self.moves))))

    def moves_of(self, seat: int) -> tuple[Move, ...]:
        return self.moves[(seat - self.leader) % self.rules.players :: self.rules.players]

    @cached_property
    def grid(self) -> Grid:
        return Grid.after(self.moves, self.rules)

    @property
    def fits_from(self) -> dict[Card, int]:
        """Each card that fits or is down, with the number of moves after which it first fitted."""
        down_after: dict[Move | None, int] = {move: count for count, move in enumerate((None, *self.moves))}
        return {card: down_after[needed] for card, needed in self.rules.needs.items() if needed in down_after}

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat still holds."""
        played = map(self.moves_of, self.rules.seats)
        return tuple(size - len(own) + own.count(PASS) for size, own in zip(self.hand_sizes, played, strict=True))

    @property
    def is_over(self) -> bool:
        return 0 in self.counts

    @cached_property
    def turn(self) -> int | None:
        return None if self.is_over else self.mover(len(self.moves))

    def can_undo(self, seat: int, first: int = 0) -> bool:
        """Whether the seat has a card to take back, among the moves from index `first` on."""
        own = set(self.moves_of(seat)).difference([PASS], self.moves[:first])
        return bool(own) and not self.is_over
