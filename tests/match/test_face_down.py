"""Gifts and discards, as the steps and the clocks treat them."""

from dataclasses import replace
from datetime import timedelta

import pytest

from games.match import events
from games.match.deadlines import CATCHING_UP, Job
from games.match.formats import CASUAL, PRACTICE
from games.match.steps import clock, sitting, turns
from games.match.terms import MadeBy, Presence
from games.rules import GAMES, PASS, FaceDown, Game
from games.scheduling.bot_runner import ask_bot
from tests.match.tables import NOW, again, dealt, legal, message, must_part_with_a_card, one_turn, until

CLOCK = 30


@pytest.fixture(params=[Game.RISTISEISKA_GIVEN, Game.PAI_QI])
def rules(request):
    return GAMES[request.param].lasting(rounds=200)


def timed(rules):
    change = dealt(CASUAL, rules, people=4)
    return again(change.to(replace(change.table, clock=CLOCK)))


def at_its_deadline(change):
    now = change.whole.deadline.at
    return clock.meet_deadline(replace(change, now=now), uptime=lambda: clock.Uptime(NOW, now), choose=ask_bot)


def first_made(change):
    """Gives the first move's event, and the move that the store is given for it."""
    return next(event for event in change.events if isinstance(event, events.MoveMade)), change.moves[0]


def test_the_event_has_no_card_and_the_store_is_given_the_whole_move(rules):
    start = until(timed(rules), must_part_with_a_card)
    change = one_turn(start)
    event, move = first_made(change)
    assert (event.move, move) == (move.way, legal(start.whole)[0])
    assert "FaceDown" not in repr(change)


def test_the_clock_is_that_of_any_turn_and_a_time_out_parts_with_a_card(rules):
    start = until(timed(rules), must_part_with_a_card)
    seat = start.table.to_move.position
    assert start.whole.deadline == (NOW + CATCHING_UP + timedelta(seconds=CLOCK), Job.TIME_OUT)
    timed_out = at_its_deadline(start)
    event, move = first_made(timed_out)
    assert (event.position, event.made_by, move in legal(start.whole)) == (seat, MadeBy.CLOCK, True)
    assert [each.timeouts for each in timed_out.table.seats] == [each == seat for each in rules.seats]


def test_a_givers_clock_starts_when_the_pass_is_made_for_the_player_after_them():
    def will_be_given_a_card(table):
        play = table.play
        return table.must_pass and play.play(play.turn, PASS).is_giving

    start = until(timed(GAMES[Game.RISTISEISKA_GIVEN]), will_be_given_a_card)
    assert start.whole.deadline.job is Job.PASS_FOR_PLAYER
    passed, passer = at_its_deadline(start).concluded(), start.table.to_move.position
    assert passed.whole.deadline.at == passed.now + CATCHING_UP + timedelta(seconds=CLOCK)
    view = message(passed.whole, passer)
    assert (view["owed"], view["turn"], view["legal"]) == (passer, (passer - 1) % 4, [])


@pytest.mark.parametrize(("has_left", "made_by"), [(False, MadeBy.CLOCK), (True, MadeBy.BOT)])
def test_the_move_is_made_at_once_for_somebody_who_is_away_or_has_left(rules, has_left, made_by):
    start = until(timed(rules), must_part_with_a_card)
    seat = start.table.to_move
    away = start.with_seat(replace(seat, presence=Presence.AWAY))
    gone = again(sitting.leave(start, player=seat.player) if has_left else away)
    assert gone.whole.deadline.at == NOW
    event, move = first_made(at_its_deadline(gone))
    assert (event.position, event.made_by, move in legal(start.whole)) == (seat.position, made_by, True)


def test_the_only_card_that_may_be_parted_with_is_a_forced_move_and_one_of_several_is_not(rules):
    def with_autoplay(change):
        return again(turns.set_autoplay(change, player=change.table.to_move.player, is_on=True))

    def has_only_one(table):
        return len(legal(table)) == 1 and isinstance(legal(table)[0], FaceDown)

    assert with_autoplay(until(timed(rules), must_part_with_a_card)).whole.deadline.job is Job.TIME_OUT
    forced = until(timed(rules), has_only_one)
    assert forced.whole.deadline.job is Job.TIME_OUT, "Making it early would tell the others that it was forced."
    event, move = first_made(at_its_deadline(with_autoplay(forced)))
    assert (event.made_by, (move,)) == (MadeBy.AUTOPLAY, legal(forced.whole))


@pytest.mark.parametrize("autoplay", [False, True])
def test_undo_returns_the_card_to_its_hand(rules, autoplay):
    start = turns.set_autoplay(dealt(PRACTICE, rules, people=1), player=1, is_on=autoplay)
    start = until(again(start), lambda table: must_part_with_a_card(table) and table.play.turn == 0)
    made = again(one_turn(start))
    while made.table.to_move.position != 0:
        made = again(one_turn(made))
    assert message(made.whole, 0)["can_undo"]
    undone = turns.undo(made, player=1, version=made.table.version)
    assert (undone.whole.play, undone.table.round) == (start.whole.play, start.table.round)
