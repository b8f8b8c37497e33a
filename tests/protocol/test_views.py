"""What the view says so that a page need know no rule."""

from dataclasses import replace
from random import Random

import pytest

from games.features.ranked.formats import RANKED
from games.match.steps import progress, turns
from games.match.terms import MadeBy, Presence
from games.protocol.views import own_part, public_part
from games.rules import PASS, Passing, Rules
from tests.match.tables import NOW, again, dealt, one_turn, played_out


def view_of(change):
    return public_part(change.table, NOW)


def with_seat(change, position, **fields):
    return change.with_seat(replace(change.table.seats[position], **fields))


@pytest.mark.parametrize("passing", [Passing.CHIP, Passing.TOKEN, Passing.THREE])
def test_each_pass_is_foretold_and_then_kept_with_what_the_rules_made_of_it(passing):
    change, rng = dealt(rules=Rules(passing=passing, play_again=True), people=4), Random(0)
    expected, declined = [], 0
    while seat := change.table.to_move:
        before, foretold = change.table.round, view_of(change)["passes"]
        move = rng.choice(change.whole.seat_view(seat.position).legal)
        change = again(progress.take_turn(change, seat.position, move, MadeBy.PLAYER))
        after = change.table.round
        if after.tally.passes != before.tally.passes:
            owes = after.for_passes[seat.position] if passing is Passing.CHIP else 0
            token = after.tally.last_to_pass if passing is Passing.TOKEN else None
            expected.append({"index": len(before.moves), "owes": owes, "token": token})
            assert foretold == expected
        elif move is PASS:
            declined += 1
    assert expected
    assert declined
    assert view_of(change)["passes"] == expected


def test_a_free_pass_is_not_listed():
    change = played_out(dealt())
    assert (PASS in change.table.round.moves, view_of(change)["passes"]) == (True, [])


def test_a_pass_may_be_a_choice_only_where_the_rules_allow_one():
    for passing in Passing:
        change = dealt(rules=Rules(passing=passing))
        led = one_turn(change)
        assert not view_of(change)["may_pass_by_choice"]
        assert view_of(led)["may_pass_by_choice"] == (passing is Passing.THREE)


def test_time_outs_are_counted_down_to_the_short_clock():
    seats = [view_of(with_seat(dealt(), 0, timeouts=count))["seats"][0] for count in range(5)]
    assert [seat["timeouts_to_short_clock"] for seat in seats] == [3, 2, 1, 0, 0]
    assert [seat["clock"] == 10 for seat in seats] == [False, False, False, True, True]


def test_play_is_paused_once_everyone_is_away():
    one_away = with_seat(dealt(), 0, presence=Presence.AWAY)
    assert not view_of(one_away)["paused"]
    assert view_of(with_seat(one_away, 1, presence=Presence.AWAY))["paused"]


def test_the_next_round_awaits_those_who_are_neither_ready_nor_away():
    scored = again(played_out(dealt(people=3)))
    assert view_of(scored)["awaited"] == [0, 1, 2]
    assert view_of(with_seat(with_seat(scored, 0, ready=True), 2, presence=Presence.AWAY))["awaited"] == [1]


def test_a_total_is_near_the_target_from_seven_tenths_of_it():
    lengths = (Rules(target=100), Rules(target=25), Rules(target=None, rounds=3))
    assert [view_of(dealt(rules=rules))["near_target_from"] for rules in lengths] == [70, 18, None]


def test_the_last_round_is_offered_to_whoever_is_in_charge_until_it_is_called():
    def offered(change):
        return [own_part(change.table, at, change.whole.seat_view(at))["can_call_last_round"] for at in (0, 1)]

    assert offered(dealt()) == [True, False]
    assert offered(with_seat(dealt(), 0, presence=Presence.AWAY))[1]
    assert offered(turns.call_last_round(dealt(), player=1)) == [False, False]
    assert offered(dealt(RANKED)) == [False, False]
