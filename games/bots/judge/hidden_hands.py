"""Deals the cards that a seat cannot see, in ways that agree with everything that it has seen."""

import numpy as np

from games.bots.judge.dealer import Dealer, Odds
from games.bots.judge.history import DOWN, History
from games.bots.network.reader import evidence, guesses
from games.bots.network.seen import seen_in
from games.bots.network.sides import MAX_SIDE_CARDS, Indices, sides_for
from games.bots.network.tables import PARTED, Tables
from games.bots.network.weights import shipped
from games.bots.ruled_out import ruled_out
from games.rules import Passing, SeatView

# People do not play as the network does, so no guess about their hands is taken as certain.
MIN_ODDS = 0.05
MAX_DRAWS = 8


class HiddenHands:
    def __init__(self, view: SeatView) -> None:
        rules, own_discards = view.rules, view.dropped_by(view.seat)
        self.view, self.seen, self.history = view, seen_in(view), History(view)
        known = dict.fromkeys(view.grid.down, DOWN) | dict.fromkeys(view.hand, view.seat)
        known |= dict.fromkeys(own_discards, rules.players + view.seat)
        self.known = np.array([known.get(card, DOWN) for card in rules.deck.cards])
        self.hidden = np.flatnonzero([card not in known for card in rules.deck.cards])
        # The places that hidden cards can be in, as `History` numbers them.
        self.places = (view.seat + np.arange(1, rules.players)) % rules.players
        counts = self.seen.counts[1:, 0]
        if rules.passing is Passing.DISCARD:
            self.places = np.concatenate([self.places, rules.players + self.places])
            counts = np.concatenate([counts, self.seen.passes[1:, 0]])
        self.dealer = Dealer(self._odds()[self.hidden, : len(counts)], counts.astype(np.intp))

    def tables(self, size: int, rng: np.random.Generator) -> Tables:
        """Returns copies of the view's table, each with its own guess at the other hands."""
        rules, tables = self.view.rules, self.seen.only(np.zeros(size, np.intp))
        cards = sides_for(rules).holding(self.guesses(size, rng) == self.places[:, None, None])
        tables.hands[1:] = cards[: rules.players - 1]
        if rules.passing is Passing.DISCARD:
            tables.secrets[PARTED, 1:] = cards[rules.players - 1 :]
        return tables

    def guesses(self, size: int, rng: np.random.Generator) -> Indices:
        """Draws the place of each [card of the deck, table], and keeps the draws that could have come about.

        If those are very rare, the last draw makes up the number. It still has the right counts.
        """
        kept = np.zeros((len(self.known), 0), np.intp)
        for draw in range(MAX_DRAWS):
            drawn = np.tile(self.known[:, None], size * (draw + 1) + size // 4)
            drawn[self.hidden] = self.places[self.dealer.deal(drawn.shape[1], rng)]
            kept = np.hstack([kept, drawn[:, self.history.allows(drawn)]])
            if kept.shape[1] >= size:
                break
        return np.hstack([kept, drawn])[:, :size]

    def _odds(self) -> Odds:
        """Returns the odds of each [card of the deck, place]: the others' hands, and then their discards."""
        view, sides, opponents = self.view, sides_for(self.view.rules), self.view.rules.players - 1
        read = 1 / (1 + np.exp(-guesses(shipped(), evidence(self.seen))[:, :, 0], dtype=np.float64)) + MIN_ODDS
        nth = (self.seen.to_come[sides.home, 0] == sides.bits.max(axis=0)[:, None]).argmax(axis=1)
        lacks = ruled_out(view)
        may_hold = [[card not in lacks[seat] for card in sides.deck] for seat in self.places[:opponents]]
        # Whatever a seat has dropped was in its hand the first time that nothing there fitted.
        first_stuck = {view.movers[index]: fitted for index, fitted in reversed(self.history.stuck.items())}
        may_drop = [~first_stuck.get(seat, np.ones(len(sides.deck), bool)) for seat in self.places[:opponents]]
        in_hand, dropped = read[:, sides.home, nth], read[:, sides.home, MAX_SIDE_CARDS + nth]
        odds: Odds = np.vstack([in_hand * may_hold, dropped * may_drop]).T
        return odds
