"""How a scored round ended for one seat, and what its penalty is made of."""

from dataclasses import dataclass

from games.rules import OUT, Card, Passing, Round
from games.rules.cards import cards_among


@dataclass
class RoundOutcome:
    play: Round
    position: int

    @property
    def place(self) -> int | None:
        return self.play.places[self.position]

    @property
    def has_discards(self) -> bool:
        """Tells whether the game has discards, so that the round is won by paying least and not by going out."""
        return self.play.rules.passing is Passing.DISCARD

    @property
    def went_out(self) -> bool:
        return self.position in self.play.tally.went_out

    @property
    def is_knocked_out(self) -> bool:
        return self.position in self.play.tally.knocked_out

    @property
    def penalty(self) -> int:
        return self.play.penalties[self.position]

    @property
    def for_passes(self) -> int:
        return self.play.for_passes[self.position]

    @property
    def for_cards(self) -> int:
        """Gives the part of the penalty that is for cards, or for a place, and not for passing."""
        return self.penalty - self.for_passes

    @property
    def unplayed(self) -> list[Card]:
        """Lists the cards that were left in hand or discarded, or were laid when the seat was knocked out."""
        own = self.play.moves_of(self.position)
        cards = cards_among(own[own.index(OUT) :]) if self.is_knocked_out else self.play.hand(self.position)
        cards |= self.play.dropped_by(self.position)
        return sorted(cards, key=self.play.rules.rows.cards.index)
