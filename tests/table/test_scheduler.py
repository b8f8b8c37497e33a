from datetime import timedelta
from unittest import mock

import pytest
from django.core.cache import cache
from django.utils import timezone

from games.match.terms import Level
from games.models import Heartbeat, Match, SeatRow
from games.models.hidden import MoveRow, RoundRow
from games.protocol.commands import ComeBack, GetReady, MarkAway, SetLevel
from games.rules import PASS
from games.scheduling import bot_runner, heartbeat, scheduler
from games.scheduling.scheduler import sweep
from games.tasks import run_due
from tests.positions import refused
from tests.tables import (
    casual,
    column,
    let_bots_play,
    load,
    phase,
    play_round,
    play_to_the_end,
    play_to_the_last_card,
    play_turn,
    practice,
    ranked,
    send,
    set_seat,
    take_one_turn,
    time_passes,
    view,
    wait,
)

MINUTES, HOURS = 60, 3600


def reach_a_turn_of(code, position, forced=False):
    def reached():
        table = load(code)
        return table.play.turn == position and (table.seat_view(table.to_move.position).legal == (PASS,)) == forced

    while not reached():
        take_one_turn(code) if not load(code).to_move.is_absent else wait(code, 0)


def time_out(code, position):
    reach_a_turn_of(code, position)
    wait(code, 63)


def full_clock(seconds):
    """The clock and the two seconds for catching up, less however long the test has taken."""
    return pytest.approx(seconds, abs=2)


def test_a_deadline_allows_two_seconds_for_catching_up(ana, ben):
    casual(ana, ben, clock=15)
    match = Match.objects.get()
    assert match.due_at - match.waiting_since == timedelta(seconds=17)


def test_it_is_the_easy_bot_that_moves_for_you(ana, ben):
    code = casual(ana, ben, clock=15)
    while len(view(code, ana)["legal"]) < 2:
        take_one_turn(code)
    with mock.patch.object(bot_runner, "ask_bot", wraps=bot_runner.ask_bot) as ask_bot:
        time_out(code, 0)
    assert ask_bot.call_args.args[0].bot == "easy"


def test_when_a_turn_runs_out_that_one_move_is_made_for_you(ana, ben):
    code = casual(ana, ben, clock=15)
    assert view(code)["seconds_left"] == full_clock(15)
    wait(code, 10)
    assert (view(code)["moves"], view(code)["seconds_left"]) == ([], full_clock(5))
    wait(code, 7)
    assert list(MoveRow.objects.values_list("code", "made_by")) == [("7D", "clock")]
    assert not any(column(code, "away"))


def test_two_in_a_row_make_you_away_and_one_click_brings_you_back(ana, ben):
    code = casual(ana, ben, clock=30)
    time_out(code, 0)
    time_out(code, 0)
    assert column(code, "away")[0]
    reach_a_turn_of(code, 0)
    assert Match.objects.get().due_at <= timezone.now()
    send(code, ana, ComeBack())
    assert (column(code, "away")[0], view(code)["seconds_left"]) == (False, full_clock(30))


def test_a_move_of_your_own_ends_the_run_but_three_time_outs_shorten_the_clock(ana, ben):
    code = casual(ana, ben, clock=60)
    for _ in range(3):
        assert column(code, "clock")[0] == 60
        time_out(code, 0)
        reach_a_turn_of(code, 0)
        take_one_turn(code)
    assert (column(code, "away")[0], column(code, "clock")[:2]) == (False, [10, 60])
    while view(code)["turn"] != 0:
        take_one_turn(code)
    assert view(code)["seconds_left"] == full_clock(10)


def test_coming_back_when_not_away_does_not_wind_the_clock(ana, ben):
    code = casual(ana, ben, clock=30)
    wait(code, 20)
    send(code, ana, ComeBack())
    assert view(code)["seconds_left"] == full_clock(10)


@pytest.mark.parametrize("clock", [0, 30])
def test_a_forced_pass_is_made_after_three_seconds_unseen_and_at_no_cost(ana, ben, clock):
    code = casual(ana, ben, clock=clock)
    reach_a_turn_of(code, 0, forced=True)
    before = view(code, ben)
    assert before["seconds_left"] == (full_clock(30) if clock else None)
    wait(code, 1)
    assert view(code)["moves"] == before["moves"]
    wait(code, 2)
    assert view(code)["moves"] == [*before["moves"], "pass"]
    assert not SeatRow.objects.exclude(timeouts=0, moves_missed=0).exists()


@pytest.mark.parametrize("table_for", [practice, casual])
def test_alone_with_no_clock_the_table_waits_for_ever(ana, table_for):
    code = table_for(ana)
    reach_a_turn_of(code, 0, forced=True)
    assert Match.objects.get().due_at is None


def test_with_no_clock_a_player_can_be_marked_away_after_two_minutes(ana, ben):
    code = casual(ana, ben)
    wait(code, 100)
    with refused("two minutes"):
        send(code, ben, MarkAway(0))
    wait(code, 20)
    assert view(code)["stalling"] == [0]
    with refused("two minutes"):
        send(code, ana, MarkAway(1))
    send(code, ben, MarkAway(0))
    let_bots_play(code)
    assert (view(code)["moves"], view(code)["stalling"]) == (["7D"], [])


def test_the_next_deal_comes_when_all_present_are_ready(four):
    code = casual(*four[:3])
    play_round(code)
    for player in four[:2]:
        send(code, player, GetReady(1))
    wait(code, 2 * MINUTES)
    assert (phase(code), column(code, "ready"), view(code)["stalling"]) == ("scored", [True, True, False, False], [2])
    send(code, four[0], MarkAway(2))
    assert (view(code)["round"], column(code, "ready")) == (2, [False] * 4)


def test_with_a_clock_the_next_deal_comes_anyway(ana, ben):
    code = casual(ana, ben, clock=60)
    play_round(code)
    assert view(code)["seconds_left"] == full_clock(15)
    wait(code, 17)
    assert (phase(code), view(code)["round"]) == ("playing", 2)


@pytest.mark.parametrize(("kind", "patience"), [("casual", 24 * HOURS), ("ranked", 10 * MINUTES)])
def test_with_nobody_present_the_table_waits_and_then_gives_up(ana, kind, patience):
    code = casual(ana, clock=30) if kind == "casual" else ranked(ana)
    time_out(code, 0)
    time_out(code, 0)
    paused = view(code)
    wait(code, patience - 10)
    assert view(code) == paused
    assert (paused["phase"], paused["seconds_left"]) == ("playing", None)
    wait(code, 10)
    assert phase(code) == "abandoned"
    assert (column(code, "rating")[0] < 1500) == (kind == "ranked")


def test_twenty_moves_made_for_a_ranked_player_are_a_forfeit(four):
    code = ranked(*four)
    time_out(code, 0)
    time_out(code, 0)
    while not column(code, "left")[0]:
        play_turn(code) if phase(code) == "playing" else wait(code, 17)
    assert MoveRow.objects.filter(seat=0, made_by="clock").count() == 20
    assert (column(code, "bot")[0], column(code, "rating_change")[0] < 0) == ("hard", True)


def test_time_while_the_site_was_down_is_charged_to_nobody(ana, ben):
    code = casual(ana, ben, clock=30)
    time_passes(code, 5 * MINUTES)
    Heartbeat.objects.update(beat_at=timezone.now() - timedelta(minutes=4, seconds=50))
    run_due(code)
    heartbeat.visitors.hear()
    heartbeat.beat()
    run_due(code)
    assert (view(code)["moves"], view(code)["seconds_left"]) == ([], full_clock(30))


def test_a_steady_heartbeat_leaves_clocks_running(ana, ben):
    code = casual(ana, ben, clock=30)
    time_passes(code, 33)
    heartbeat.beat()
    run_due(code)
    assert view(code)["moves"] == ["7D"]


@pytest.mark.parametrize("fault", [RuntimeError("holding 9H"), None], ids=["raises", "plays nonsense"])
def test_a_bot_that_fails_is_logged_and_its_seat_plays_on(ana, caplog, fault):
    code = practice(ana)
    with mock.patch("games.scheduling.bot_runner.bot_for") as bot_for:
        bot_for().choose.side_effect = fault
        play_round(code)
    assert phase(code) == "scored"
    assert f"Match {code}: the medium bot failed" in caplog.text
    assert "9H" not in caplog.text.replace(code, "")


def test_one_match_that_keeps_failing_does_not_stop_the_sweep(ana, ben, caplog):
    broken, sound = casual(ana, ben, clock=15), casual(ana, ben, clock=15)
    time_passes(broken, 60)
    time_passes(sound, 20)
    RoundRow.objects.filter(match__code=broken).update(hands=[["damaged"]])
    sweep()
    assert view(sound)["moves"] == ["7D"]
    assert f"Match {broken} failed" in caplog.text
    assert Match.objects.get(code=broken).due_at > Match.objects.get(code=sound).changed_at


def test_an_old_outage_does_not_put_off_giving_up(ana):
    code = casual(ana, clock=30)
    time_out(code, 0)
    time_out(code, 0)
    time_passes(code, 48 * HOURS)
    Heartbeat.objects.update(up_since=timezone.now() - timedelta(hours=25))
    run_due(code)
    assert phase(code) == "abandoned"


def test_somebody_just_back_between_rounds_cannot_be_marked_away(four):
    code = casual(*four[:3])
    play_round(code)
    wait(code, 2 * MINUTES)
    send(code, four[0], MarkAway(2))
    assert view(code)["stalling"] == [0, 1]
    send(code, four[2], ComeBack())
    wait(code, 0)
    assert view(code)["stalling"] == []


def test_a_clock_does_not_run_out_in_the_moments_before_an_outage_is_noticed(ana, ben):
    code = casual(ana, ben, clock=15)
    time_passes(code, 18)
    Heartbeat.objects.update(beat_at=timezone.now() - timedelta(seconds=2))
    run_due(code)
    assert view(code)["moves"] == []
    wait(code, 0)
    assert view(code)["moves"] == ["7D"]


def test_a_slow_bot_is_asked_once_and_holds_up_no_clock(ana, ben):
    def think(turn):
        if turn.table.code == slow:
            asked.append(turn.view.seat)
            # Meanwhile, in other threads and workers:
            sweep()
            scheduler.sweep_for_bots()
            run_due(slow)
            set_seat(slow, 0, timeouts=1)
        return turn.view.legal[0]

    slow, timed, asked = casual(ben), casual(ana, ben, clock=15), []
    while (table := load(slow)).to_move in table.present or len(table.seat_view(table.play.turn).legal) == 1:
        take_one_turn(slow)
    time_passes(timed, 20)
    with mock.patch.object(bot_runner, "ask_bot", think):
        run_due(slow)
    assert (asked[0], asked) == (table.play.turn, sorted(set(asked)))
    assert (view(slow)["turn"], view(timed)["moves"]) == (0, ["7D"])


def test_a_bots_claim_is_not_kept_once_it_has_moved(ben):
    code = casual(ben)
    with mock.patch.object(cache, "add", wraps=cache.add) as add:
        while not add.called:
            take_one_turn(code)
            run_due(code)
    assert cache.get(add.call_args.args[0]) is None


def test_a_lost_wake_up_is_found_by_the_bots_own_sweep(ana):
    take_one_turn(code := practice(ana))
    time_passes(code, 1)
    sweep()
    assert len(view(code)["moves"]) == 1
    scheduler.sweep_for_bots()
    assert len(view(code)["moves"]) == 4


def test_a_finished_match_names_the_weakest_level_that_played(client, ana):
    play_to_the_last_card(code := practice(ana, "easy"))
    send(code, ana, SetLevel(Level.HARD))
    play_to_the_end(code)
    record = client.get(f"/tables/{code}/record.json").json()
    assert [seat["bot"] for seat in record["seats"]] == column(code, "bot") == [None, "easy", "easy", "easy"]
