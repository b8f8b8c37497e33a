"""Each seat's chance of winning the match, from the totals between rounds."""

import numpy as np

from games.bots.network.sides import Floats
from games.bots.usual import WORST_TO_AVERAGE, usual_penalty
from games.rules import Rules

# An unusually bad round costs this much chance besides, so that a match already won or lost is still played properly.
ROUND_WEIGHT = 0.025
# In a round's spread of penalties. The first fits matches between equal players. The second leaves a finished match
# slightly soft, which steadies learning.
DOUBT, DOUBT_AT_THE_END = 0.75, 0.08


def rounds_to_go(rules: Rules, totals: Floats, at_most: Floats) -> Floats:
    if rules.target is None:
        return at_most
    points = rules.target - totals.max(axis=0)
    rounds: Floats = np.minimum((points / (WORST_TO_AVERAGE * usual_penalty(rules).mean) + 1) * (points > 0), at_most)
    return rounds


def chances(rules: Rules, totals: Floats, rounds: Floats) -> Floats:
    """Returns the chance of winning of each [seat, table]. A lead is safer the fewer rounds there are to go."""
    doubt = usual_penalty(rules).spread * np.maximum(DOUBT * np.sqrt(rounds), DOUBT_AT_THE_END)
    odds = np.exp((totals.min(axis=0) - totals) / doubt)
    shares: Floats = odds / odds.sum(axis=0)
    return shares


def worth(rules: Rules, totals: Floats, rounds_left: Floats, penalties: Floats) -> Floats:
    """Returns what the round's result is worth to seat 0 at each table."""
    after = totals + penalties
    gained = (penalties[1:].mean(axis=0) - penalties[0]) / usual_penalty(rules).spread
    value: Floats = chances(rules, after, rounds_to_go(rules, after, rounds_left))[0] + ROUND_WEIGHT * gained
    return value
