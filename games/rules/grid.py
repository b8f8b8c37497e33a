"""The cards on the table, and which may join them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from games.rules.cards import Card, SeenMove, cards_among
from games.rules.game import Rules
from games.rules.rows import Rows, rows_for


@dataclass(frozen=True)
class Grid:
    rules: Rules
    down: frozenset[Card]

    @classmethod
    def after(cls, moves: Iterable[SeenMove], rules: Rules) -> Self:
        return cls(rules, cards_among(moves))

    @cached_property
    def rows(self) -> Rows:
        """Returns the rows' shape as it now stands. Only a tunnel ever changes it."""
        rows = self.rules.rows
        if not self.rules.tunnel:
            return rows
        return rows_for(rows.layout, frozenset(side[-1] for row in rows.sides for side in row if self.down >= {*side}))

    def is_reached(self, card: Card) -> bool:
        """Tells whether the card's row has come this far, with no gap."""
        return self.rows.path[card] <= self.down

    def awaited(self, card: Card) -> Card | None:
        """Returns the nearest card that this one is waiting for, if any. Before a set lead, that is the lead."""
        rows = self.rows
        if self.is_reached(card):
            return None
        if rows.lead and not self.down:
            return rows.lead
        needed = rows.needs[card]
        return self.awaited(needed) if needed and needed in self.down else needed

    def fits(self, card: Card) -> bool:
        return card not in self.down and self.is_reached(card)

    def playable(self, hand: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(filter(self.fits, hand)))
