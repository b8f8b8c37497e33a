"""Tries each move on the same guesses at the hidden hands, and plays the round out with Hard in every seat."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from games.bots.judge.hidden_hands import HiddenHands
from games.bots.network.chances import worth
from games.bots.network.favourite import favourite
from games.bots.network.playout import effort_for, play_out
from games.bots.network.sides import Floats, flags_for
from games.bots.network.tables import Tables
from games.bots.usual import stakes
from games.rules import Move, SeatView

MIN_DEALS_PER_BATCH = 30
MIN_DEALS_AMONG_MANY, MANY_MOVES = 16, 7  # A whole hand may be given or dropped, and most of it is soon ruled out.
STANDARD_ERRORS = 2
# Classic points either way over which the worth of a point is measured.
NUDGE = 3


class Gap(NamedTuple):
    """How much worse one move is than another."""

    points: float
    margin: float
    chance: float  # The same loss, as a share of winning the match.
    own_points: float  # How much the seat's own penalty rises.

    @property
    def least(self) -> float:
        return self.points - self.margin

    @property
    def most(self) -> float:
        return self.points + self.margin


NO_GAP = Gap(0.0, 0.0, 0.0, 0.0)


class Trial:
    def __init__(self, view: SeatView, rng: np.random.Generator) -> None:
        self.view, self.rng, self.hidden = view, rng, HiddenHands(view)
        self.favourite = favourite(view) if len(view.legal) > 1 else view.legal[0]
        self.start_afresh()

    def start_afresh(self) -> None:
        self.moves = list(self.view.legal)  # Those still being tried. One that is left out must stay out.
        self.best = self.favourite
        self.penalties = {move: np.zeros((self.view.rules.players, 0), np.float32) for move in self.moves}
        self.worths: dict[Move, Floats] = {}
        self.worths_of_a_point: dict[Move, float] = {}

    def openings(self, effort: int) -> Tables:
        """Returns tables on which each move has been made on the same new deals, of about `effort` cards in all."""
        least = MIN_DEALS_AMONG_MANY if len(self.moves) >= MANY_MOVES else MIN_DEALS_PER_BATCH
        deals = max(effort // effort_for(len(self.moves) * sum(self.view.counts), self.view.rules), least)
        tables = self.hidden.tables(deals, self.rng).only(np.tile(np.arange(deals), len(self.moves)))
        return tables.after(flags_for(self.moves, self.view.rules).repeat(deals, axis=1))

    def record(self, penalties: Floats) -> None:
        """Takes in how the latest openings ended, and settles which move is now best."""
        rules = self.view.rules
        nudge = NUDGE * stakes(rules) * np.eye(rules.players, 1, dtype=np.float32)
        for move, latest in zip(self.moves, np.hsplit(penalties, len(self.moves)), strict=True):
            so_far = self.penalties[move] = np.hstack([self.penalties[move], latest])
            self.worths[move] = self._worth(so_far)
            swing = self._worth(so_far - nudge) - self._worth(so_far + nudge)
            self.worths_of_a_point[move] = float(swing.mean() / (2 * nudge.sum()))
        # Hard's move rests on far more play than one trial does, so it takes a clear result to overrule it.
        self.best = min([self.best, *self.moves], key=lambda move: self.gap(move, self.best).most)

    def penalty(self, move: Move) -> float:
        return float(self.penalties[move][0].mean())

    def gap(self, move: Move, best: Move) -> Gap:
        """Measures the harm of making `move` in place of `best`, as the penalty points that would do as much."""
        deals = min(len(self.worths[move]), len(self.worths[best]))
        chances = self.worths[best][:deals] - self.worths[move][:deals]
        losses = chances / self.worths_of_a_point[best]
        margin = STANDARD_ERRORS * losses.std(ddof=1) / np.sqrt(deals)
        own = self.penalties[move][0, :deals] - self.penalties[best][0, :deals]
        return Gap(float(losses.mean()), float(margin), float(chances.mean()), float(own.mean()))

    def _worth(self, penalties: Floats) -> Floats:
        seen = self.hidden.seen
        return worth(seen.rules, seen.totals, seen.rounds_left, penalties)


def extend(trials: Sequence[Trial], effort: int, finish: Callable[[Tables], Floats] = play_out) -> None:
    """Tries each trial's moves on more deals.

    They share one play-out, since a turn of a few tables takes nearly as long as one of hundreds.
    """
    openings = [trial.openings(effort) for trial in trials]
    penalties = finish(Tables.joined(openings))
    ends = np.cumsum([each.size for each in openings])
    for trial, own in zip(trials, np.hsplit(penalties, ends[:-1]), strict=True):
        trial.record(own)
