"""What good play averages with a hand, and with a whole deal."""

from random import Random

import numpy as np

from games.bots.network.player import scores
from games.bots.network.playout import best, effort_for, play_out
from games.bots.network.seen import rounds_left
from games.bots.network.sides import Flags, Indices
from games.bots.network.tables import Tables
from games.bots.network.weights import shipped
from games.rules import Round, SeatView

PAR_EFFORT = 16_000
REPLAYS = 40
# Hard always makes the same move, so without some at random there would be only one way for a deal to go.
RANDOM_MOVE_CHANCE = 0.2


def par(view: SeatView, rng: Random, effort: int = PAR_EFFORT) -> float:
    """Returns the penalty that good play averages with the cards this seat was dealt, from any view of the round."""
    deck, dealt = view.rules.deck.cards, view.before(0).hand
    deals, shuffler = max(effort // effort_for(len(deck), view.rules), 1), np.random.default_rng(rng.getrandbits(128))
    seats = np.repeat(view.rules.seats, view.hand_sizes)
    holders = np.full((len(deck), deals), view.seat)
    others = np.tile(seats[seats != view.seat, None], deals)
    holders[[card not in dealt for card in deck]] = shuffler.permuted(others, axis=0)
    return float(play_out(_dealt(view, holders))[view.seat].mean())


def par_as_dealt(dealt: Round, seat: int, totals: tuple[int, ...], rng: Random) -> float:
    """Returns the penalty that Hard averages in this seat, against good players who now and then slip.

    It needs every hand, so is only for a round that is over. Nobody in the replays peeks.
    """
    holders = np.tile([[dealt.holder(card)] for card in dealt.rules.deck.cards], REPLAYS)
    luck = np.random.default_rng(rng.getrandbits(128))

    def choose(choosing: Tables, _: Indices) -> Flags:
        found = scores(shipped(), choosing)
        lapses = (luck.random(choosing.size) < RANDOM_MOVE_CHANCE) & (choosing.mover != seat)
        return best(np.where(lapses & choosing.legal, luck.random(found.shape), found))

    return float(play_out(_dealt(dealt.view(seat, totals), holders), choose)[seat].mean())


def _dealt(view: SeatView, holders: Indices) -> Tables:
    deals = holders.shape[-1]
    totals = np.tile(np.array(view.totals, np.float32)[:, None], deals)
    return Tables.dealt(view.rules, view.number, holders, totals, np.full(deals, rounds_left(view), np.float32))
