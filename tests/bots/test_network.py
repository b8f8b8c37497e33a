from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots import bot_for
from games.bots.network.chances import chances, rounds_to_go
from games.bots.network.playout import play_out
from games.bots.network.seen import rounds_left, seen_in
from games.bots.network.sides import sides_for
from games.bots.network.sight import Sight
from games.bots.network.tables import Tables, first_to_move
from games.bots.network.weights import SHIPPED, shipped
from games.rules import CLASSIC, DECK, GAMES, OUT, PASS
from tests.positions import any_rules, has_a_choice, random_round

RULES = [*GAMES.values(), *(replace(any_rules(Random(seed)), target=100, rounds=None) for seed in range(40))]
TOTALS = (12, 80, 45, 33, 0, 61)


def view_of(round_):
    return round_.view(round_.turn, TOTALS[: round_.rules.players])


def followed(positions):
    """Each position after the rules' own first cards, with the arrays' copy and the seat that they have turned to."""
    rules, start = positions[0].rules, positions[0]
    positions = positions[bool(rules.rows.lead) :]
    holders = np.array([[start.holder(card)] for card in DECK])
    [seat] = first_to_move(rules, holders, rules.first_seat(start.number))
    totals = np.roll(np.float32(TOTALS[: rules.players]), -seat)[:, None]
    tables = Tables.dealt(rules, (holders - seat) % rules.players, totals, np.float32([rounds_left(start.view(0))]))
    for round_, later in zip(positions, [*positions[1:], None], strict=True):
        while not (round_.is_over or tables.has_turn[0]):
            tables, seat = tables.after(tables.legal), (seat + 1) % rules.players
        yield round_, tables, seat
        if later:
            move = later.moves[len(round_.moves)]
            tables, seat = tables.after(sides_for(rules).flags_for(move)), (seat + 1) % rules.players


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(RULES)))
def test_the_arrays_follow_the_rules_and_agree_with_a_seats_view(seed, rules):
    for round_, tables, seat in followed(list(random_round(seed, rules, number=1 + seed % 3))):
        assert tables.is_over[0] == round_.is_over
        assert tuple(np.roll(tables.counts[:, 0], seat)) == round_.counts
        if round_.is_over:
            assert tuple(np.roll(tables.penalties[:, 0], seat)) == round_.penalties
            continue
        view = view_of(round_)
        legal = {sides_for(rules).move_on(row, view.grid.down) for row in np.flatnonzero(tables.legal)}
        assert seat == round_.turn
        assert legal == set(view.legal) or (not legal and view.legal in [(PASS,), (OUT,)])
        for name, seen, played in zip(Tables._fields, seen_in(view), tables, strict=True):
            assert np.array_equal(seen, played) or name == "hands", name


@pytest.mark.parametrize("rules", GAMES.values())
def test_in_self_play_the_network_is_shown_only_what_a_seat_can_see(rules):
    for round_, tables, _ in followed(list(random_round(5, rules))):
        if has_a_choice(round_):
            assert all(map(np.array_equal, Sight.at(seen_in(view_of(round_))), Sight.at(tables)))
            assert tables.hands[1:].any()


@pytest.mark.parametrize("rules", RULES[:12])
def test_rounds_played_out_together_end_as_they_do_with_hard_in_every_seat(rules):
    starts = [list(followed(list(random_round(seed, rules))))[9 * seed] for seed in range(3)]
    together = play_out(shipped(), Tables.joined([tables for _, tables, _ in starts]))
    for (round_, _, seat), penalties in zip(starts, together.T, strict=True):
        while not round_.is_over:
            round_ = round_.play(round_.turn, bot_for("hard").choose(view_of(round_), Random(1)))
        assert tuple(np.roll(penalties, seat)) == round_.penalties


def chance_of_the_leader(rules, totals, rounds_left):
    totals = np.float32(totals)[:, None]
    return chances(rules, totals, rounds_to_go(rules, totals, np.float32([rounds_left])))[0, 0]


def test_a_lead_is_safer_the_nearer_the_match_is_to_its_end():
    early, late, over = (chance_of_the_leader(CLASSIC, [10, 20, 30, last], 199) for last in (40, 95, 100))
    assert 0.25 < early < late < 0.99 < over
    early, late, over = (chance_of_the_leader(GAMES["shichi_narabe"], [1, 2, 3, 6], left) for left in (3, 1, 0))
    assert 0.25 < early < late < 0.99 < over


def test_the_weights_are_under_a_megabyte():
    assert SHIPPED.stat().st_size < 1_000_000
