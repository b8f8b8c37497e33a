"""What good play averages with a hand, and with a whole deal."""

from collections.abc import Sequence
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
    return float(play_out(_dealt(view, _around_the_hand(view, rng, effort)))[view.seat].mean())


def both_pars(rounds: Sequence[tuple[Round, tuple[int, ...]]], seat: int, rng: Random) -> list[tuple[float, float]]:
    """Gives each round's `par`, and what Hard averages in this seat of that very deal, when the others sometimes slip.

    Each comes as it was dealt, with the totals before it. It needs every hand, so they must be over. Nobody peeks.
    """
    groups = []
    for dealt, totals in rounds:
        view = dealt.view(seat, totals)
        as_dealt = np.tile([[dealt.holder(card)] for card in dealt.rules.deck.cards], REPLAYS)
        groups.append(_dealt(view, np.hstack([as_dealt, _around_the_hand(view, rng, PAR_EFFORT)])))
    luck = np.random.default_rng(rng.getrandbits(128))

    def choose(choosing: Tables, places: Indices) -> Flags:
        found = scores(shipped(), choosing)
        may_slip = (places % groups[0].size < REPLAYS) & (choosing.mover != seat)
        slips = may_slip & (luck.random(choosing.size) < RANDOM_MOVE_CHANCE)
        return best(np.where(slips & choosing.legal, luck.random(found.shape), found))

    penalties = play_out(Tables.joined(groups), choose)[seat].reshape(len(rounds), -1)
    return [(float(each[REPLAYS:].mean()), float(each[:REPLAYS].mean())) for each in penalties]


def _around_the_hand(view: SeatView, rng: Random, effort: int) -> Indices:
    """Gives the holder of each [card of the deck, deal], with this seat's cards always its own."""
    deck, dealt = view.rules.deck.cards, view.before(0).hand
    deals, shuffler = max(effort // effort_for(len(deck), view.rules), 1), np.random.default_rng(rng.getrandbits(128))
    seats = np.repeat(view.rules.seats, view.hand_sizes)
    holders = np.full((len(deck), deals), view.seat)
    others = np.tile(seats[seats != view.seat, None], deals)
    holders[[card not in dealt for card in deck]] = shuffler.permuted(others, axis=0)
    return holders


def _dealt(view: SeatView, holders: Indices) -> Tables:
    deals = holders.shape[-1]
    totals = np.tile(np.array(view.totals, np.float32)[:, None], deals)
    return Tables.dealt(view.rules, view.number, holders, totals, np.full(deals, rounds_left(view), np.float32))
