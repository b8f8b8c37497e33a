"""Tries each card on the same guesses at the hidden hands, and plays the round out with Hard in every seat."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.bots.classic import SEATS
from games.bots.judge.hidden_hands import likely_tables
from games.bots.network.chances import worth
from games.bots.network.playout import play_out
from games.bots.network.sides import Floats, sides_of
from games.bots.network.tables import Tables
from games.bots.network.weights import shipped
from games.rules import Card, SeatView

LEAST_DEALS = 30
STANDARD_ERRORS = 2
# Points either way over which the worth of a point is measured.
NUDGE = 3


class Gap(NamedTuple):
    points: float
    margin: float

    @property
    def least(self) -> float:
        return self.points - self.margin

    @property
    def most(self) -> float:
        return self.points + self.margin


class Trial:
    def __init__(self, view: SeatView, rng: np.random.Generator) -> None:
        self.view = view
        self.rng = rng
        self.totals = Tables.seen_in(view).totals
        self.penalties: dict[Card, Floats] = {card: np.zeros((len(SEATS), 0), np.float32) for card in view.playable}

    def extend(self, cards: Sequence[Card], effort: int) -> None:
        """Plays out about `effort` more cards in all. A card that was once left out must stay out."""
        deals = max(effort // (len(cards) * sum(self.view.counts)), LEAST_DEALS)
        tables = likely_tables(self.view, deals, self.rng)
        openings = Tables.joined([tables.after(np.tile(sides_of(card), deals)) for card in cards])
        penalties = np.roll(play_out(shipped().player, openings), 1, axis=0)
        for card, latest in zip(cards, np.hsplit(penalties, len(cards)), strict=True):
            self.penalties[card] = np.hstack([self.penalties[card], latest])

    def penalty(self, card: Card) -> float:
        return float(self.penalties[card][0].mean())

    def gap(self, card: Card, best: Card) -> Gap:
        """How many more penalty points would harm the seat's match as much as playing `card` in place of `best`."""
        deals = min(self.penalties[card].shape[-1], self.penalties[best].shape[-1])
        after_card, after_best = self.penalties[card][:, :deals], self.penalties[best][:, :deals]
        losses = (worth(self.totals, after_best) - worth(self.totals, after_card)) / self._worth_of_a_point(best)
        return Gap(float(losses.mean()), float(STANDARD_ERRORS * losses.std(ddof=1) / np.sqrt(deals)))

    def _worth_of_a_point(self, card: Card) -> float:
        nudge = np.array([[NUDGE], [0], [0], [0]], np.float32)
        fewer, more = (worth(self.totals, self.penalties[card] + change) for change in (-nudge, nudge))
        return float((fewer - more).mean()) / (2 * NUDGE)
