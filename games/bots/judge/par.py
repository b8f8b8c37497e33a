"""What good play averages with a hand, and with a whole deal."""

from random import Random

import numpy as np

from games.bots.network.playout import best, play_out
from games.bots.network.seen import rounds_left
from games.bots.network.sides import Flags, Floats, Indices
from games.bots.network.tables import Tables, first_to_move
from games.bots.network.weights import shipped
from games.rules import DECK, Round, SeatView
from games.rules.cards import cards_among

PAR_EFFORT = 16_000
REPLAYS = 40
# Hard always makes the same move, so without some at random there would be only one way for a deal to go.
RANDOM_MOVE_CHANCE = 0.2


def par(view: SeatView, rng: Random, effort: int = PAR_EFFORT) -> float:
    """Returns the penalty that good play averages with the cards this seat was dealt, from any view of the round."""
    deals, shuffler = max(effort // len(DECK), 1), np.random.default_rng(rng.getrandbits(128))
    dealt = view.hand | cards_among(view.moves_of(view.seat))
    seats = np.repeat(view.rules.seats, view.hand_sizes)
    holders = np.full((len(DECK), deals), view.seat)
    others = np.tile(seats[seats != view.seat, None], deals)
    holders[[card not in dealt for card in DECK]] = shuffler.permuted(others, axis=0)
    tables, own = _dealt(view, holders)
    return float(play_out(shipped(), tables)[own, np.arange(deals)].mean())


def par_as_dealt(dealt: Round, seat: int, totals: tuple[int, ...], rng: Random) -> float:
    """Returns the penalty that Hard averages in this seat, against good players who now and then slip.

    It needs every hand, so is only for a round that is over. Nobody in the replays peeks.
    """
    tables, [own, *_] = _dealt(dealt.view(seat, totals), np.tile([[dealt.holder(card)] for card in DECK], REPLAYS))
    luck = np.random.default_rng(rng.getrandbits(128))

    def choose(turn: int, choosing: Tables, _: Indices, scores: Floats) -> Flags:
        lapses = (luck.random(choosing.size) < RANDOM_MOVE_CHANCE) & (turn % dealt.rules.players != own)
        return best(np.where(lapses & choosing.legal, luck.random(scores.shape), scores))

    return float(play_out(shipped(), tables, choose)[own].mean())


def _dealt(view: SeatView, holders: Indices) -> tuple[Tables, Indices]:
    """Returns a new table for each deal, and the view's seat at each as the tables count seats."""
    rules, deals = view.rules, holders.shape[-1]
    first = first_to_move(rules, holders, rules.first_seat(view.number))
    totals = np.array(view.totals, np.float32)[(np.arange(rules.players)[:, None] + first) % rules.players]
    rounds = np.full(deals, rounds_left(view), np.float32)
    return Tables.dealt(rules, (holders - first) % rules.players, totals, rounds), (view.seat - first) % rules.players
