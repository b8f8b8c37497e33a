"""Matches of the network against itself, which are all that it ever learns from.

At a choice the table is copied, the copy plays a rival card, and both are played out. The deal is the same in each,
so the difference in how they end is due to the card.
"""

from typing import NamedTuple

import numpy as np

from games.bots.classic import HAND_SIZE, SEATS, TARGET
from games.bots.network.chances import worth
from games.bots.network.player import Player
from games.bots.network.playout import best, play_out
from games.bots.network.sides import SIDES, Bytes, Flags, Floats, Indices
from games.bots.network.tables import Tables
from games.rules import DECK

SEAT_NUMBERS = np.array(SEATS)[:, None]
# Each seat fancies some sides for a round, so that the network does not count on flawless opponents.
WHIM = 0.15
# Close calls teach the most, so they are the likeliest to be tried both ways.
RIVAL_SPREAD, CLOSE_CALL, LEAST_CHANCE = 0.5, 0.8, 0.1


class Choices(NamedTuple):
    tables: Tables
    chosen: Flags
    rival: Flags
    deal: Indices
    turn: Indices


class Comparisons(NamedTuple):
    tables: Tables
    sides: Floats  # [side, table]: 1 for the card chosen, and -1 for its rival.
    gain: Floats  # [table]: how much better the chosen card turned out.


def deal(totals: Bytes, rng: np.random.Generator) -> Tables:
    """A new round at each table, with the 7♦ led."""
    size = totals.shape[-1]
    holders = rng.permuted(np.tile(np.arange(len(DECK))[:, None] // HAND_SIZE, size), axis=0)
    return Tables.led(holders, rng.permuted(totals, axis=0))


class SelfPlay:
    def __init__(self, player: Player, matches: int, rng: np.random.Generator) -> None:
        self.player = player
        self.rng = rng
        self.totals: Bytes = np.zeros((len(SEATS), matches), np.uint8)
        self.whims = np.zeros((len(SEATS), len(SIDES), matches))

    def next_round(self) -> tuple[Choices, Bytes]:
        """Plays a round of every match. Gives some of its choices, and the penalties as each chooser counts seats."""
        tables = deal(self.totals, self.rng)
        self.whims = self.rng.normal(size=self.whims.shape) * self.rng.exponential(WHIM, (len(SEATS), 1, tables.size))
        noted: list[Choices] = []

        def choose(turn: int, choosing: Tables, deals: Indices, scores: Floats) -> Flags:
            chosen = best(scores + self.whims[turn % len(SEATS)][:, deals])
            rival = best(np.where(chosen, -np.inf, scores) + self.rng.gumbel(0, RIVAL_SPREAD, scores.shape))
            gap = np.abs(scores.T[chosen.T] - scores.T[rival.T])
            kept = np.flatnonzero(self.rng.random(gap.shape) < np.maximum(np.exp(-gap / CLOSE_CALL), LEAST_CHANCE))
            turns = np.full_like(kept, turn)
            noted.append(Choices(choosing.only(kept), chosen[:, kept], rival[:, kept], deals[kept], turns))
            return chosen

        penalties = play_out(self.player, tables, choose)
        self.totals = tables.totals + penalties
        self.totals[:, self.totals.max(axis=0) >= TARGET] = 0
        positions, *arrays = zip(*noted, strict=True)
        choices = Choices(Tables.joined(positions), *(np.concatenate(array, axis=-1) for array in arrays))
        return choices, penalties[(SEAT_NUMBERS + choices.turn) % len(SEATS), choices.deal]

    def compare(self, choices: Choices, penalties: Bytes) -> Comparisons:
        """Keeps those choices of the latest round at which the rival card would have ended it differently."""

        def choose(turn: int, _: Tables, copies: Indices, scores: Floats) -> Flags:
            seats = (choices.turn[copies] + 1 + turn) % len(SEATS)
            return best(scores + self.whims[seats, :, choices.deal[copies]].T)

        otherwise = np.roll(play_out(self.player, choices.tables.after(choices.rival), choose), 1, axis=0)
        gain = worth(choices.tables.totals, penalties) - worth(choices.tables.totals, otherwise)
        telling = np.flatnonzero(gain)
        sides = choices.chosen.astype(np.float32) - choices.rival
        return Comparisons(choices.tables.only(telling), sides[:, telling], gain[telling])
