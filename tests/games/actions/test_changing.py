from unittest import mock

import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext

from games.actions import kept, tables, turns
from games.actions.changing import changing
from games.models import Match, Move
from games.queries.matches import due_codes
from games.queries.reading import read_table
from games.rules import Card, Refused
from games.tasks import attend
from tests.races import at_once
from tests.tables import deal_next, let_bots_play, play_round, play_turn, practice, room, take_one_turn, view

SEVEN = Card.parse("7D")


def test_an_exception_undoes_everything_and_tells_nobody(ana, django_capture_on_commit_callbacks):
    code = practice(ana)

    def fail_halfway():
        with changing(code) as table:
            table.rounds[0].moves.create(index=0, seat=0, code="7D", made_by="player")
            table.rounds[0].moves.create(index=0, seat=0, code="7D", made_by="player")

    with django_capture_on_commit_callbacks() as announcements, pytest.raises(IntegrityError):
        fail_halfway()
    assert (announcements, Move.objects.count(), view(code)["version"]) == ([], 0, 1)


def test_a_change_is_announced_only_after_its_commit(transactional_db, ana):
    code = practice(ana)
    in_transaction = []
    with mock.patch(
        "games.actions.announcing.broadcast",
        side_effect=lambda *news: in_transaction.append(connection.in_atomic_block),
    ):
        turns.make_move(code=code, player=ana, move=SEVEN, version=1)
    assert in_transaction == [False]


def test_a_failed_announcement_does_not_make_a_saved_move_look_refused(transactional_db, ana):
    code = practice(ana)
    with mock.patch("games.actions.announcing.broadcast", side_effect=ConnectionError):
        turns.make_move(code=code, player=ana, move=SEVEN, version=1)
    assert view(code)["moves"] == ["7D"]
    assert due_codes() == [code]


def test_a_wake_up_is_harmless_when_nothing_is_due(ana):
    code = practice(ana)
    attend(code)
    attend("NOSUCHCODE")
    assert (view(code)["version"], due_codes()) == (1, [])


def test_a_move_under_the_lock_costs_the_same_queries_however_long_the_match(ana):
    def queries_for_a_move():
        let_bots_play(code)
        table = read_table(code)
        move = table.seat_view(table.to_move).legal[0]
        with CaptureQueriesContext(connection) as queries:
            turns.make_move(code=code, player=ana, move=move, version=table.match.version)
        return len(queries)

    code = practice(ana)
    first = queries_for_a_move()
    play_round(code)
    deal_next(code)
    play_turn(code)
    assert queries_for_a_move() == first <= 8


def test_of_many_clicks_at_once_one_takes_the_turn(transactional_db, ana):
    code = practice(ana)
    outcomes = at_once(*[lambda: turns.make_move(code=code, player=ana, move=SEVEN, version=1)] * 6)
    assert sorted(outcome.reason if isinstance(outcome, Refused) else "" for outcome in outcomes) == [
        "",
        *["stale"] * 5,
    ]
    assert Move.objects.count() == 1


def test_many_workers_at_once_take_no_turn_twice(transactional_db, ana):
    code = practice(ana)
    turns.make_move(code=code, player=ana, move=SEVEN, version=1)
    at_once(*[lambda: let_bots_play(code)] * 4)
    assert list(Move.objects.values_list("seat", flat=True)) == [0, 1, 2, 3]
    assert Match.objects.get().version == 5


def test_the_lobby_hears_of_seats_and_starts_but_not_of_moves(transactional_db, ana, ben):
    with mock.patch("games.actions.announcing.lobby_changed") as told:
        room(ana, ben)
        assert told.call_count == 0
        code = room(ana, ben, listed=True)
        tables.start(code=code, player=ana)
        assert told.call_count == 3
        play_round(code)
        deal_next(code)
        assert told.call_count == 3


def test_a_move_at_a_table_just_changed_here_reads_nothing(transactional_db, ana):
    code = practice(ana)
    with CaptureQueriesContext(connection) as queries:
        turns.make_move(code=code, player=ana, move=SEVEN, version=1)
    expected = ["WITH"] if connection.vendor == "postgresql" else ["BEGIN", "UPDATE", "INSERT", "COMMIT"]
    assert [query["sql"].split()[0] for query in queries] == expected
    assert (view(code)["moves"], due_codes()) == (["7D"], [code])


def in_another_process():
    return mock.patch.object(kept, "_tables", {})


def test_a_move_that_looks_stale_on_the_kept_table_is_judged_on_the_stored_one(transactional_db, ana):
    code = practice(ana)
    turns.make_move(code=code, player=ana, move=SEVEN, version=1)
    with in_another_process():
        let_bots_play(code)
    take_one_turn(code)
    assert len(view(code)["moves"]) == 5


def test_a_move_that_looks_good_on_the_kept_table_saves_nothing_if_the_match_has_moved_on(transactional_db, ana):
    code = practice(ana)
    with in_another_process():
        tables.leave(code=code, player=ana)
    before = view(code)
    with pytest.raises(Refused, match="do not have a seat"):
        turns.make_move(code=code, player=ana, move=SEVEN, version=1)
    assert (view(code), Move.objects.count()) == (before, 0)


def test_the_last_to_be_ready_deals_though_the_other_was_heard_elsewhere(transactional_db, ana, ben):
    code = room(ana, ben)
    tables.start(code=code, player=ana)
    play_round(code)
    with in_another_process():
        turns.get_ready(code=code, player=ben, round_number=1)
    turns.get_ready(code=code, player=ana, round_number=1)
    assert view(code)["round"] == 2


def test_a_change_that_fails_leaves_no_trace_in_the_next(transactional_db, ana):
    def fail_halfway():
        with changing(code) as table:
            table.seats[0].total = 50
            raise KeyError

    code = practice(ana)
    with pytest.raises(KeyError):
        fail_halfway()
    with changing(code) as table:
        assert table.totals == (0, 0, 0, 0)
