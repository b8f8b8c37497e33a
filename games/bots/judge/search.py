"""The judge's search, as a way to play."""

import numpy as np

from games.bots.judge.trial import Trial, extend
from games.rules import Move, SeatView


def searched(view: SeatView, effort: int, luck: int) -> Move:
    """Returns Hard's move, unless another does clearly better over many guesses at the hidden hands."""
    trial = Trial(view, np.random.default_rng(luck))
    extend([trial], effort)
    return trial.best
