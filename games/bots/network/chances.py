"""Each seat's chance of winning the match, from the totals between rounds."""

import numpy as np

from games.bots.classic import TARGET
from games.bots.network.sides import Bytes, Floats

# A point is worth this much chance of winning, so that a match already won or lost is still played properly.
POINT = 0.002


def chances(totals: Floats) -> Floats:
    """[seat, table]. A lead is safer the nearer the highest total is to ending the match."""
    to_go = TARGET - totals.max(axis=0)
    # The constants fit matches between equal players. A finished match is left slightly soft, which steadies learning.
    doubt = np.where(to_go > 0, 2.35 * np.sqrt(np.abs(to_go) + 17), 1)
    odds = np.exp((totals.min(axis=0) - totals) / doubt)
    shares: Floats = odds / odds.sum(axis=0)
    return shares


def worth(totals: Bytes, penalties: Bytes | Floats) -> Floats:
    """[table]: what a round's result means to seat 0."""
    points = penalties.astype(np.float32)
    value: Floats = chances(totals + points)[0] + POINT * (points[1:].mean(axis=0) - points[0])
    return value
