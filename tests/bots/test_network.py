from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots import bot_for
from games.bots.cast import HARDS_NETWORK
from games.bots.network.chances import chances, rounds_to_go
from games.bots.network.player import scores
from games.bots.network.playout import play_out
from games.bots.network.reader import evidence
from games.bots.network.seen import rounds_left, seen_in
from games.bots.network.sides import flags_for, sides_for
from games.bots.network.tables import Tables
from games.bots.network.weights import shipped
from games.rules import CLASSIC, GAMES, OUT, PASS
from tests.positions import any_rules, has_a_choice, random_round

RULES = [*GAMES.values(), *(replace(any_rules(Random(seed)), target=100, rounds=None) for seed in range(60))]
TOTALS = (12, 80, 45, 33, 0, 61, 7, 50)
FORCED = [(PASS,), (OUT,)]


def view_of(round_):
    return round_.view(round_.turn, TOTALS[: round_.rules.players])


def followed(positions):
    """Each position after the rules' own first cards, with the arrays' copy of it."""
    rules, start = positions[0].rules, positions[0]
    positions = positions[bool(rules.rows.lead) :]
    holders = np.array([[start.holder(card)] for card in rules.deck.cards])
    totals, left = np.float32(TOTALS[: rules.players])[:, None], np.float32([rounds_left(start.view(0))])
    tables = Tables.dealt(rules, start.number, holders, totals, left)
    for round_, later in zip(positions, [*positions[1:], None], strict=True):
        yield round_, tables
        if later:
            tables = tables.after(flags_for([later.moves[len(round_.moves)]], rules))


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(RULES)))
def test_the_arrays_follow_the_rules_and_agree_with_a_seats_view(seed, rules):
    for round_, tables in followed(list(random_round(seed, rules, number=1 + seed % 3))):
        assert tables.is_over[0] == round_.is_over
        assert tuple(np.roll(tables.counts[:, 0], tables.mover[0])) == round_.counts
        if round_.is_over:
            assert tuple(tables.penalties[:, 0]) == round_.penalties
            continue
        view, legal = view_of(round_), list(np.flatnonzero(tables.legal))
        assert tables.mover[0] == round_.turn
        assert legal == sorted(map(sides_for(rules).row_of, view.legal)) or (not legal and view.legal in FORCED)
        seen = seen_in(view)
        assert np.array_equal(seen.hands[0], tables.hands[0])
        assert np.array_equal(seen.secrets[:, 0], tables.secrets[:, 0])
        for name in set(Tables._fields) - {"hands", "secrets", "mover"}:
            assert np.array_equal(getattr(seen, name), getattr(tables, name)), name


@pytest.mark.parametrize("rules", RULES[:20])
def test_in_self_play_the_networks_are_shown_only_what_a_seat_can_see(rules):
    for round_, tables in followed(list(random_round(5, rules))):
        if has_a_choice(round_):
            seen = seen_in(view_of(round_))
            assert np.array_equal(scores(shipped(), seen), scores(shipped(), tables))
            assert np.array_equal(evidence(seen), evidence(tables))
            assert not seen.hands[1:].any()


@pytest.mark.parametrize("rules", RULES[:16])
def test_rounds_played_out_together_end_as_they_do_with_hard_in_every_seat(rules):
    starts = [list(followed(list(random_round(seed, rules))))[7 * seed] for seed in range(3)]
    together = play_out(Tables.joined([tables for _, tables in starts]))
    for (round_, _), penalties in zip(starts, together.T, strict=True):
        while not round_.is_over:
            round_ = round_.play(round_.turn, bot_for("hard").choose(view_of(round_), Random(1)))
        assert tuple(penalties) == round_.penalties


def chance_of_the_leader(rules, totals, rounds_left):
    totals = np.float32(totals)[:, None]
    return chances(rules, totals, rounds_to_go(rules, totals, np.float32([rounds_left])))[0, 0]


def test_a_lead_is_safer_the_nearer_the_match_is_to_its_end():
    early, late, over = (chance_of_the_leader(CLASSIC, [10, 20, 30, last], 199) for last in (40, 95, 100))
    assert 0.25 < early < late < 0.99 < over
    early, late, over = (chance_of_the_leader(GAMES["shichi_narabe"], [1, 2, 3, 6], left) for left in (3, 1, 0))
    assert 0.25 < early < late < 0.99 < over


def test_the_weights_are_under_a_megabyte():
    assert HARDS_NETWORK.stat().st_size < 1_000_000
