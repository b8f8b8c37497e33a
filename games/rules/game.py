"""What may differ from one game of Sevens to another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, TypedDict

from games.rules.cards import DECK, Card, Suit

SEVEN_OF_DIAMONDS = Card(Suit.DIAMONDS, 7)


class RulesJson(TypedDict):
    players: int
    opening: str
    target: int


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Each field's default is the classic game's."""

    players: int = 4
    opening: Card = SEVEN_OF_DIAMONDS  # Its holder leads, and must lead it.
    target: int = 100

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        """A rule that is left out is the classic one, so adding a rule changes no stored match."""
        known: dict[str, Any] = {**CLASSIC.as_json(), **fields}
        return cls(players=known["players"], opening=Card.parse(known["opening"]), target=known["target"])

    def as_json(self) -> RulesJson:
        return {"players": self.players, "opening": str(self.opening), "target": self.target}

    @property
    def seats(self) -> range:
        return range(self.players)

    def hand_sizes(self, number: int) -> tuple[int, ...]:
        """In the round with this number. Spare cards go one each to the seats from `number - 1` onwards."""
        each, spare = divmod(len(DECK), self.players)
        return tuple(each + ((seat - number + 1) % self.players < spare) for seat in self.seats)

    @cached_property
    def needs(self) -> Mapping[Card, Card | None]:
        """For each card, the one that must be down before it fits."""
        return {card: None if card == self.opening else card.needs or self.opening for card in DECK}

    def totals(self, scores: Sequence[Sequence[int]]) -> tuple[int, ...]:
        return tuple(sum(penalties[seat] for penalties in scores) for seat in self.seats)

    def ends_match(self, totals: Sequence[int]) -> bool:
        return max(totals) >= self.target


CLASSIC = Rules()


def places_of(totals: Sequence[int]) -> tuple[int, ...]:
    """Equal totals share a place: 40, 40, 71, 103 are placed 1, 1, 3, 4."""
    return tuple(1 + sum(other < total for other in totals) for total in totals)
