from random import Random

import numpy as np
import pytest

from games.bots import bot_for
from games.bots.network.chances import chances
from games.bots.network.playout import play_out
from games.bots.network.sides import SIDES, among, as_bits, sides_of
from games.bots.network.sight import Sight
from games.bots.network.tables import Tables
from games.bots.network.weights import SHIPPED, shipped
from games.rules import SEATS, Round, deal_from, penalty
from tests.positions import has_a_choice, random_round, with_hidden_cards_swapped

TOTALS = (12, 80, 45, 33)


def from_the_mover(values, round_):
    return np.roll(values, -(round_.leader + len(round_.moves)), axis=0)


def tables_of(round_):
    hands = as_bits(np.array([among(hand) for hand in round_.deal]))
    totals = np.array(TOTALS, np.uint8)[:, None]
    tables = Tables.dealt(*(np.roll(array, -round_.leader, axis=0) for array in (hands, totals)))
    for move in round_.moves:
        tables = tables.after(sides_of(move))
    return tables


@pytest.mark.parametrize("seed", range(3))
def test_the_arrays_follow_the_rules(seed):
    for round_ in list(random_round(seed))[1:]:
        tables = tables_of(round_)
        assert tables.is_over[0] == round_.is_over
        assert (tables.counts[:, 0] == from_the_mover(round_.counts, round_)).all()
        assert (tables.penalties[:, 0] == from_the_mover([penalty(round_.hand(seat)) for seat in SEATS], round_)).all()
        if not round_.is_over:
            playable = [SIDES[side][tables.down[side, 0]] for side in np.flatnonzero(tables.playable)]
            assert tuple(playable) == round_.view(round_.turn).playable


def test_in_self_play_the_network_is_shown_only_what_a_seat_can_see():
    for round_ in filter(has_a_choice, random_round(5)):
        seen = Sight.at(Tables.seen_in(round_.view(round_.turn, TOTALS)))
        for deal in (round_, with_hidden_cards_swapped(round_, round_.turn, Random(1))):
            assert all(map(np.array_equal, seen, Sight.at(tables_of(deal))))


def test_rounds_played_out_together_end_as_they_do_with_four_hard_bots():
    starts = [list(random_round(seed))[1 + 5 * seed] for seed in range(6)]
    together = play_out(shipped().player, Tables.joined([tables_of(start) for start in starts]))
    for start, penalties in zip(starts, together.T, strict=True):
        round_ = start
        while not round_.is_over:
            view = round_.view(round_.turn, TOTALS)
            round_ = round_.play(view.seat, bot_for("hard").choose(view, Random(1)) if view.playable else view.legal[0])
        assert (penalties == from_the_mover(round_.penalties, start)).all()


def test_reading_one_view_leaves_nothing_behind_for_the_next():
    round_ = Round(deal_from("0" * 64))
    first = Tables.seen_in(round_.view(0)).hands
    kept = first.copy()
    Tables.seen_in(round_.view(1))
    assert (first == kept).all()


def test_a_lead_is_safer_the_nearer_the_match_is_to_its_end():
    early, late, over = chances(np.array([[10, 20, 30, 40], [10, 20, 30, 95], [10, 20, 30, 100]], np.float32).T)[0]
    assert 0.25 < early < late < 0.99 < over


def test_the_weights_are_under_a_megabyte():
    assert SHIPPED.stat().st_size < 1_000_000
