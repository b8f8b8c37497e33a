"""How good a whole deal is for one seat. It needs every hand, so is only for a round that is over."""

from random import Random
from statistics import fmean

from games.bots.levels import bot_for
from games.rules import Round

PLAYOUTS = 24
# Hard always plays the same card, so without some of Easy's there would be only one way for the round to go.
LAPSES = 0.25


def par_as_dealt(dealt: Round, seat: int, totals: tuple[int, ...], rng: Random) -> float:
    """The penalty that Hard averages in this seat, against good players who now and then slip. None of them peeks."""

    def play_out() -> int:
        round_ = dealt
        while (turn := round_.turn) is not None:
            view, level = round_.view(turn, totals), "easy" if turn != seat and rng.random() < LAPSES else "hard"
            round_ = round_.play(turn, bot_for(level).choose(view, rng) if len(view.legal) > 1 else view.legal[0])
        return round_.penalties[seat]

    return fmean(play_out() for _ in range(PLAYOUTS))
