"""Cards that know which game they are in, for people's own bots."""

from functools import lru_cache

from games.rules.cards import Card, Hand
from games.rules.game import Rules


class GameCard(Card):
    """A card whose `points`, `needs` and `beyond` follow its game's rules. It equals the plain card."""

    rules: Rules

    @property
    def points(self) -> int:
        return self.rules.points(self)

    @property
    def needs(self) -> Card | None:
        needed = self.rules.rows.needs[self]
        return None if needed is None or self in self.rules.deck.sevens else deck_for(self.rules)[needed]

    @property
    def beyond(self) -> Hand:
        deck = deck_for(self.rules)
        return frozenset(deck[card] for card in self.rules.rows.beyond[self])


@lru_cache(maxsize=32)
def deck_for(rules: Rules) -> dict[Card, GameCard]:
    """Maps each plain card to its `GameCard` under these rules."""
    deck = {card: GameCard(*card) for card in rules.deck.cards}
    for card in deck.values():
        card.rules = rules
    return deck
