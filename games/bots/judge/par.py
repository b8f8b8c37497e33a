"""How good a hand is as dealt."""

from random import Random

import numpy as np

from games.bots.classic import HAND_SIZE, LEAD, SEATS, require_known, totals_to_100
from games.bots.network.playout import play_out
from games.bots.network.sides import among
from games.bots.network.tables import Tables
from games.bots.network.weights import shipped
from games.rules import DECK, SeatView
from games.rules.cards import cards_among

PAR_EFFORT = 52_000


def par(view: SeatView, rng: Random, effort: int = PAR_EFFORT) -> float:
    """The penalty that good play averages with the 13 cards this seat was dealt. Any view of the round will do."""
    require_known(view.rules)
    deals = max(effort // len(DECK), 1)
    dealt = view.hand | cards_among(view.moves_of(view.seat))
    others = np.repeat([seat for seat in SEATS if seat != view.seat], HAND_SIZE)
    shuffler = np.random.default_rng(rng.getrandbits(128))
    holders = np.full((len(DECK), deals), view.seat)
    holders[~among(dealt)[:, 0]] = shuffler.permuted(np.tile(others[:, None], deals), axis=0)

    leaders = holders[DECK.index(LEAD)]
    totals = np.array(totals_to_100(view), np.uint8)[(np.array(SEATS)[:, None] + leaders) % len(SEATS)]
    penalties = play_out(shipped().player, Tables.led(holders, totals))
    return float(penalties[(view.seat - leaders - 1) % len(SEATS), np.arange(deals)].mean())
