"""The steps under rules other than the classic ones."""

from dataclasses import replace
from random import Random

import pytest

from games.features.ranked.formats import RANKED
from games.features.reviews.formats import SINGLE_ROUND
from games.match import events
from games.match.deadlines import Job
from games.match.formats import CASUAL, PRACTICE
from games.match.steps import progress, sitting, turns
from games.match.terms import MadeBy, Phase, Presence
from games.rules import GAMES, OUT, PASS, Game, Passing, Rules, SeatView
from tests.match.tables import again, at_random, dealt, legal, message, one_turn, played_out, until
from tests.positions import any_rules, refused, with_hidden_cards_swapped


@pytest.mark.parametrize("seed", range(30))
def test_any_match_ends_and_its_views_tell_each_seat_all_that_it_knows_and_no_more(seed):
    rng = Random(seed)
    change = dealt(rules=(rules := any_rules(rng)), people=rules.players)
    made, wins = [], 0
    while not (table := change.table).has_ended:
        if table.to_move and rng.random() < 0.2:
            seat, whole = rng.choice(rules.seats), change.whole
            assert SeatView.from_json(message(whole, seat)) == whole.seat_view(seat)
            if sum(map(bool, table.round.counts)) > 2:
                swapped = with_hidden_cards_swapped(whole.play, seat, rng)
                if swapped.leader == whole.play.leader:
                    other = replace(
                        whole, hands=swapped.deal, moves=swapped.moves, public=replace(table, round=swapped.public_view)
                    )
                    assert message(other, seat) == message(whole, seat)
        change = at_random(change, rng) if table.to_move else progress.deal(change)
        made += [event.move for event in change.events if isinstance(event, events.MoveMade)]
        wins += len(change.whole.play.winners) if change.table.round.is_over else 0
        change = again(change)
    assert (
        tuple(made[-len(table.round.moves) + len(table.round.sevens_from) :])
        == table.round.moves[len(table.round.sevens_from) :]
    )
    assert table.totals == rules.totals(table.scores)
    assert rules.ends_match(table.totals, len(table.scores))
    assert sum(seat.rounds_won for seat in table.seats) == wins


def test_what_the_rules_lay_is_nobodys_move():
    start = until(dealt(rules=GAMES[Game.SHICHI_NARABE], people=4), lambda table: legal(table) == (OUT,))
    seat, held = start.table.to_move.position, start.whole.seat_view(start.table.to_move.position).hand
    made = [event for event in one_turn(start).events if isinstance(event, events.MoveMade)]
    assert [(each.position, each.move, each.made_by) for each in made] == [
        (seat, OUT, MadeBy.PLAYER),
        *((seat, card, MadeBy.RULES) for card in sorted(held)),
    ]


@pytest.mark.parametrize(
    ("rules", "is_extra_turn", "only", "job"),
    [
        (Rules(passing=Passing.CHIP), False, PASS, Job.PASS_FOR_PLAYER),
        (Rules(play_again=True), False, PASS, Job.PASS_FOR_PLAYER),
        (Rules(play_again=True), True, PASS, Job.NOTE_STALLING),
        (Rules(passing=Passing.THREE), False, PASS, Job.NOTE_STALLING),
        (Rules(passing=Passing.THREE), False, OUT, Job.NOTE_STALLING),
    ],
)
def test_nobody_is_passed_for_early_where_that_would_give_their_hand_away(rules, is_extra_turn, only, job):
    start = dealt(rules=rules.lasting(rounds=200), people=4)
    stuck = until(start, lambda table: legal(table) == (only,) and table.public.round.is_extra_turn == is_extra_turn)
    assert stuck.whole.deadline.job is job


def test_undo_takes_back_a_pass_by_choice_but_no_seven_that_was_laid():
    start = dealt(PRACTICE, GAMES[Game.SHICHI_NARABE], people=1)
    start = until(start, lambda table: table.public.to_move.position == 0)
    assert 0 in start.table.round.sevens_from
    assert not message(start.whole, 0)["can_undo"]
    passed = again(turns.make_move(start, player=1, move=PASS, version=start.table.version))
    assert len(legal(start.whole)) > 1
    assert turns.undo(passed, player=1, version=passed.table.version).table.round == start.table.round


@pytest.mark.parametrize("format_", [PRACTICE, CASUAL])
def test_the_last_round_is_played_to_its_end_and_then_has_a_winner(format_):
    second = again(progress.deal(played_out(dealt(format_, people=1))))
    called = again(turns.call_last_round(one_turn(second), player=1))
    assert (called.table.rules, called.table.agreed_rules) == (Rules(target=None, rounds=2), Rules())
    assert called.table.phase is Phase.PLAYING
    assert turns.call_last_round(called, player=1).is_empty
    table = played_out(called).table
    assert (table.phase, len(table.scores), min(seat.place for seat in table.seats)) == (Phase.FINISHED, 2, 1)


def test_between_rounds_the_match_ends_at_once_and_being_ready_asks_for_no_rematch():
    scored = turns.get_ready(again(played_out(dealt())), player=2, round_number=1)
    ended = turns.call_last_round(again(scored), player=1)
    assert (ended.table.phase, ended.events) == (Phase.FINISHED, (events.MatchEnded(),))
    assert not any(seat.ready for seat in ended.table.seats)


def test_only_the_host_calls_the_last_round_and_only_while_an_unrated_match_lasts():
    with refused("Only the host"):
        turns.call_last_round(dealt(), player=2)
    assert turns.call_last_round(sitting.leave(dealt(), player=1), player=2).table.rules.rounds == 1
    for change in (dealt(RANKED), dealt(SINGLE_ROUND), played_out(dealt(rules=Rules(target=None, rounds=1)))):
        with refused("that is under way"):
            turns.call_last_round(change, player=1)


def test_anyone_seated_may_call_the_last_round_while_the_host_is_away():
    start = dealt()
    away = start.with_seat(replace(start.table.seats[0], presence=Presence.AWAY))
    assert turns.call_last_round(again(away), player=2).table.rules.rounds == 1
