from dataclasses import FrozenInstanceError, replace
from unittest import mock

import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import hooks, live, seating, store
from games.match.events import MoveMade
from games.match.steps import progress
from games.match.terms import MadeBy
from games.models import Match
from games.models.hidden import MoveRow, RoundRow
from games.protocol.commands import GetReady, MakeMove
from games.rules import Card, Refused
from games.store import cache, publishing
from games.tasks import run_due
from tests.positions import refused
from tests.races import at_once
from tests.tables import (
    deal_next,
    let_bots_play,
    load,
    play_round,
    play_turn,
    practice,
    room,
    send,
    take_one_turn,
    view,
)

SEVEN = Card.parse("7D")


def due_codes():
    return list(Match.objects.filter(due_at__lte=timezone.now()).values_list("code", flat=True))


@pytest.fixture
def told():
    with mock.patch.object(publishing, "broadcast") as broadcast:
        yield broadcast


def play_out(change):
    while seat := change.table.to_move:
        change = progress.take_turn(change, seat.position, change.whole.seat_view(seat.position).legal[0], MadeBy.BOT)
    return change


def test_an_exception_undoes_everything_and_tells_nobody(ana, told):
    def twice(change):
        change = progress.take_turn(change, 0, SEVEN, MadeBy.PLAYER)
        return replace(change, events=change.events * 2, moves=change.moves * 2)

    code = practice(ana)
    told.reset_mock()
    with pytest.raises(IntegrityError):
        store.change(code, twice)
    assert (told.call_count, MoveRow.objects.count(), view(code)["version"]) == (0, 0, 1)
    send(code, ana, MakeMove(SEVEN, 1))


def test_one_change_may_hold_whole_rounds_and_keeps_every_move_and_penalty(ana):
    code = practice(ana)
    table = store.change(code, lambda change: play_out(progress.deal(play_out(change)))).table
    assert (table.version, len(table.scores)) == (2, 2)
    assert load(code).public == table
    for row, scored in zip(RoundRow.objects.all(), store.scored_rounds([table], None)[table.id], strict=True):
        assert (scored.play.is_over, list(scored.play.penalties)) == (True, row.penalties)


def test_a_step_cannot_change_a_table_in_place(ana):
    code = practice(ana)
    with pytest.raises(FrozenInstanceError):
        store.change(code, lambda change: setattr(change.table.seats[0], "total", 50))
    with pytest.raises(AttributeError):
        store.change(code, lambda change: change.table.removed.append(1))


def test_receivers_hear_in_the_transaction_and_only_of_what_is_saved(ana):
    def note(event, table, **kwargs):
        heard.append((type(event), connection.in_atomic_block, hasattr(table, "hands")))

    heard, code = [], practice(ana)
    hooks.match_event.connect(note, sender=MoveMade)
    try:
        send(code, ana, MakeMove(SEVEN, 1))
        with refused("has changed"):
            send(code, ana, MakeMove(SEVEN, 1))
    finally:
        hooks.match_event.disconnect(note, sender=MoveMade)
    assert heard == [(MoveMade, True, False)]


def test_a_change_is_announced_only_after_its_commit(ana, told):
    code, in_transaction = practice(ana), []
    told.side_effect = lambda *news: in_transaction.append(connection.in_atomic_block)
    send(code, ana, MakeMove(SEVEN, 1))
    assert in_transaction == [False]


def test_a_failed_announcement_does_not_make_a_saved_move_look_refused(ana, told):
    code, told.side_effect = practice(ana), ConnectionError
    send(code, ana, MakeMove(SEVEN, 1))
    assert view(code)["moves"] == ["7D"]
    assert due_codes() == [code]


def test_a_wake_up_is_harmless_when_nothing_is_due(ana):
    code = practice(ana)
    run_due(code)
    run_due("NOSUCHCODE")
    assert (view(code)["version"], due_codes()) == (1, [])


def test_a_move_with_nothing_cached_costs_the_same_queries_however_long_the_match(ana):
    def queries_for_a_move():
        let_bots_play(code)
        table = load(code)
        cache.clear()
        with CaptureQueriesContext(connection) as queries:
            send(code, ana, MakeMove(table.seat_view(0).legal[0], table.version))
        return len([query for query in queries if query["sql"] not in ("BEGIN", "COMMIT")])

    code = practice(ana)
    first = queries_for_a_move()
    play_round(code)
    deal_next(code)
    play_turn(code)
    assert queries_for_a_move() == first <= 8


def test_of_many_clicks_at_once_one_takes_the_turn(ana):
    code = practice(ana)
    outcomes = at_once(*[lambda: send(code, ana, MakeMove(SEVEN, 1))] * 6)
    assert sorted(each.reason if isinstance(each, Refused) else "" for each in outcomes) == ["", *["stale"] * 5]
    assert MoveRow.objects.count() == 1


def test_many_workers_at_once_take_no_turn_twice(ana):
    code = practice(ana)
    send(code, ana, MakeMove(SEVEN, 1))
    at_once(*[lambda: let_bots_play(code)] * 4)
    assert list(MoveRow.objects.values_list("seat", flat=True)) == [0, 1, 2, 3]
    assert Match.objects.get().version == 3  # The three bots' turns are one change.


def test_the_lobby_hears_of_seats_and_starts_but_not_of_moves(ana, ben, monkeypatch):
    def times_told():
        return sum(call.args[0] == live.topic_group("lobby") for call in told.call_args_list)

    monkeypatch.setattr(live, "broadcast", told := mock.Mock())

    room(ana, ben)
    assert times_told() == 0
    code = room(ana, ben, listed=True)
    seating.start(code=code, player=ana.pk)
    assert times_told() == 3
    play_round(code)
    deal_next(code)
    assert times_told() == 3


def test_a_move_at_a_table_just_changed_here_reads_nothing(ana):
    code, verbs = practice(ana), []

    # Django's own log has no text for a statement that PostgreSQL has prepared.
    def note(execute, sql, *rest):
        verbs.append(sql.split()[0])
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        send(code, ana, MakeMove(SEVEN, 1))
    assert [verb for verb in verbs if verb != "BEGIN"] == ["UPDATE", "INSERT"]
    assert (view(code)["moves"], due_codes()) == (["7D"], [code])


def in_another_process():
    return mock.patch.object(cache, "_tables", {})


def test_a_move_that_looks_stale_on_the_cached_table_is_judged_on_the_stored_one(ana):
    code = practice(ana)
    send(code, ana, MakeMove(SEVEN, 1))
    with in_another_process():
        let_bots_play(code)
        table = load(code)
    send(code, ana, MakeMove(table.seat_view(0).legal[0], table.version))
    assert len(view(code)["moves"]) == 5


def test_a_move_that_looks_good_on_the_cached_table_saves_nothing_if_the_match_has_moved_on(ana):
    code = practice(ana)
    with in_another_process():
        seating.leave(code=code, player=ana.pk)
        before = view(code)
    with refused("do not have a seat"):
        send(code, ana, MakeMove(SEVEN, 1))
    assert (view(code), MoveRow.objects.count()) == (before, 0)


def test_the_last_to_be_ready_deals_though_the_other_was_heard_elsewhere(ana, ben):
    code = room(ana, ben)
    seating.start(code=code, player=ana.pk)
    play_round(code)
    with in_another_process():
        send(code, ben, GetReady(1))
    send(code, ana, GetReady(1))
    assert view(code)["round"] == 2


def test_a_change_that_fails_leaves_no_trace_in_the_next(ana):
    def fail_halfway(change):
        change.with_seat(replace(change.table.seats[0], total=50))
        raise KeyError

    code = practice(ana)
    with pytest.raises(KeyError):
        store.change(code, fail_halfway)
    take_one_turn(code)
    assert load(code).totals == (0, 0, 0, 0)
