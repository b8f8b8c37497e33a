"""Deals the cards that a seat cannot see, in ways that agree with everything that it has seen."""

import numpy as np
from numpy.typing import NDArray

from games.bots.network.reader import evidence, guesses
from games.bots.network.seen import seen_in
from games.bots.network.sides import Indices, sides_for
from games.bots.network.tables import PASSED, Tables
from games.bots.network.weights import shipped
from games.rules import DECK, Card, Passing, SeatView

Odds = NDArray[np.float64]

# People do not play as the network does, so no guess about their hands is taken as certain.
MIN_ODDS = 0.05


class HiddenHands:
    def __init__(self, view: SeatView) -> None:
        self.seen = seen_in(view)
        odds = _hidden_odds(view, self.seen)
        self.places = [DECK.index(card) for card in odds]
        self.dealer = Dealer(list(odds.values()), self.seen.counts[1:, 0].tolist())

    def tables(self, size: int, rng: np.random.Generator) -> Tables:
        """Returns copies of the view's table, each with its own guess at the other hands."""
        rules, holders = self.seen.rules, np.full((len(DECK), size), -1)
        holders[self.places] = self.dealer.deal(size, rng)
        tables = self.seen.only(np.zeros(size, np.intp))
        tables.hands[1:] = sides_for(rules).holding(holders == np.arange(rules.players - 1)[:, None, None])
        return tables


def _hidden_odds(view: SeatView, seen: Tables) -> dict[Card, Odds]:
    """Maps each hidden card to the odds that each opponent holds it."""
    odds = 1 / (1 + np.exp(-guesses(shipped(), evidence(seen))[:, :, 0], dtype=np.float64)) + MIN_ODDS
    # Under three passes any pass may be a bluff, and the network has weighed it as one.
    if view.rules.passing is not Passing.THREE:
        odds[:, :, 0] *= 1 - seen.clues[PASSED, 1:, :, 0]
    return {
        card: odds[:, side, nth]
        for side, cards in enumerate(sides_for(view.rules).cards)
        for nth, card in enumerate(card for card in cards if card not in view.grid.down)
        if card not in view.hand
    }


class Dealer:
    """Draws deals with the right counts, each as likely as the product of its cards' odds."""

    def __init__(self, odds: list[Odds], counts: list[int]) -> None:
        self.odds, self.counts = odds, counts[:-1]  # The last holder takes whatever is left.
        # ways[n][a, b, …] weighs all the ways to give a, b, … of the cards from n on. Index -1 is a wall of zeros.
        self.ways = [np.zeros([count + 2 for count in self.counts])]
        self.ways[0].flat[0] = 1
        inside = (slice(-1),) * len(self.counts)
        for card in reversed(odds):
            ways = card[-1] * self.ways[0]
            for holder, chance in enumerate(card[:-1]):
                ways[inside] += chance * np.roll(self.ways[0], 1, axis=holder)[inside]
            self.ways.insert(0, ways)
        if sum(counts) != len(odds) or not self.ways[0][tuple(self.counts)]:
            raise ValueError("No deal agrees with this hand and these moves.")

    def deal(self, size: int, rng: np.random.Generator) -> Indices:
        """Draws `size` deals, and returns the holder of each [card, table]."""
        room = np.tile(np.array(self.counts)[:, None], size)
        one_card = np.eye(len(self.counts) + 1, len(self.counts), dtype=np.intp)
        holders = np.zeros((len(self.odds), size), np.intp)
        for index, (card, later) in enumerate(zip(self.odds, self.ways[1:], strict=True)):
            weights = (card[:, None] * later[tuple(room[:, None] - one_card.T[:, :, None])]).cumsum(axis=0)
            holders[index] = (weights[:-1] <= rng.random(size) * weights[-1]).sum(axis=0)
            room -= one_card[holders[index]].T
        return holders
