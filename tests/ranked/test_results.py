from datetime import timedelta
from importlib import import_module
from random import Random
from unittest import mock

import pytest
from django.apps import apps
from django.utils import timezone

from games import seating
from games.features.ranked import actions as queue
from games.features.ranked.models import Ticket
from games.features.ranked.queries import ranked_table_of
from games.match.ratings import HARD_BOT, Skill, rate
from games.match.terms import Presence
from games.models import Rating, RatingChange, SeatRow
from games.protocol.commands import MakeMove
from games.tasks import run_due
from tests.positions import refused
from tests.races import at_once
from tests.tables import (
    column,
    deal_next,
    finish_on,
    known_deals,
    phase,
    play_round,
    play_to_the_end,
    play_to_the_last_card,
    ranked,
    send,
    set_seat,
    set_totals,
    take_one_turn,
    time_passes,
    view,
    wait,
)


def test_a_ranked_result_moves_each_rating_by_place(four):
    code = ranked(*four)
    finish_on(code, 70, 110, 60, 90)
    assert view(code)["places"] == [2, 4, 1, 3]
    assert column(code, "rating") == [1509, 1474, 1526, 1491]
    assert column(code, "rating_change") == [9, -26, 26, -9]
    assert [ranked_table_of(player) for player in four] == [None] * 4


def test_level_on_the_lowest_total_is_joint_first_everywhere(four):
    code = ranked(*four)
    finish_on(code, 60, 110, 90, 60)
    assert view(code)["places"] == [1, 4, 3, 1]
    assert column(code, "rating_change")[0] == column(code, "rating_change")[3] > 0


def test_the_hard_bot_stays_at_1600_and_has_no_rating_of_its_own(ana):
    code = ranked(ana)
    play_to_the_end(code)
    assert column(code, "rating")[1:] == [1600] * 3
    assert [(rating.player, rating.matches) for rating in Rating.objects.all()] == [(ana, 1)]


def test_one_who_leaves_is_rated_at_once_as_last_and_may_queue_again(client, four):
    code, leaver = ranked(*four), four[0]
    seating.leave(code=code, player=leaver.pk)
    assert column(code, "rating_change") == [-26, None, None, None]
    with refused("already started"):
        seating.join(code=code, player=leaver)
    seating.leave(code=ranked(leaver), player=leaver.pk)

    finish_on(code, 50, 110, 60, 90)
    assert view(code)["places"] == [4, 3, 1, 2]
    assert column(code, "rating_change") == [-26, -17, 17, 0]
    record = client.get(f"/tables/{code}/record.json").json()
    assert [seat.get("forfeited") for seat in record["seats"]] == [True, None, None, None]


def test_being_away_at_the_end_is_a_forfeit_whatever_the_total(four):
    code = ranked(*four)
    absent = (play_to_the_last_card(code).play.turn + 1) % 4
    set_seat(code, absent, presence=Presence.AWAY)
    finish_on(code, *(50 if seat == absent else 100 for seat in range(4)))
    assert view(code)["places"] == [4 if seat == absent else 1 for seat in range(4)]
    assert column(code, "rating_change")[absent] == -26


def test_a_result_and_its_ratings_are_saved_together_or_not_at_all(four):
    code = ranked(*four)
    play_to_the_last_card(code)
    set_totals(code, 99, 99, 99, 99)
    with mock.patch.object(Rating, "save", side_effect=[None, OSError]), pytest.raises(OSError, match=r"^$"):
        take_one_turn(code)
    assert (phase(code), RatingChange.objects.count()) == ("playing", 0)


@pytest.mark.parametrize("attempt", range(3))
def test_the_last_card_a_time_out_and_a_leave_together_give_one_result(four, attempt):
    code = ranked(*four)
    table = play_to_the_last_card(code)
    set_totals(code, 99, 99, 99, 99)
    time_passes(code, 40)
    mover, card = table.to_move, table.seat_view(table.to_move.position).legal[0]
    at_once(
        lambda: send(code, four[mover.position], MakeMove(card, table.version)),
        lambda: run_due(code),
        lambda: run_due(code),
        lambda: seating.leave(code=code, player=four[(mover.position + 1) % 4].pk),
    )
    assert phase(code) == "finished"
    assert len(view(code)["moves"]) == len(table.play.moves) + 1
    assert [rating.matches for rating in Rating.objects.all()] == [1] * 4
    assert column(code, "rating") == [1500 + change for change in column(code, "rating_change")]


@pytest.mark.parametrize("leavers", [2, 3])
def test_forfeits_are_all_last_and_pay_nobody(four, leavers):
    code = ranked(*four)
    for player in four[:leavers]:
        seating.leave(code=code, player=player.pk)
    finish_on(code, 70, 80, 90, 110)
    assert view(code)["places"] == {2: [4, 4, 1, 2], 3: [4, 4, 4, 1]}[leavers]
    assert column(code, "rating_change")[leavers:] == {2: [9, -9], 3: [0]}[leavers]


def test_whoever_stays_is_still_rated_against_the_bots_that_began(ana, ben):
    for player in (ana, ben):
        queue.join(player=player, wait_for_people=False)
    Ticket.objects.update(joined_at=timezone.now() - timedelta(minutes=1))
    with known_deals(), mock.patch.object(queue, "SystemRandom", return_value=Random(0)):
        queue.seat_those_due()
    code = ranked_table_of(ana)
    own, theirs = (view(code, player)["you"] for player in (ana, ben))
    seating.leave(code=code, player=ben.pk)
    finish_on(code, *({own: 90, theirs: 120}.get(seat, 50) for seat in range(4)))
    assert column(code, "rating")[own] == round(rate([Skill(), HARD_BOT, HARD_BOT], [3, 1, 1])[0].mu) < 1500


def test_a_finished_match_keeps_the_ratings_that_it_gave(four):
    finish_on(first := ranked(*four), 70, 110, 60, 90)
    finish_on(ranked(*four), 110, 70, 90, 60)
    four[1].delete()
    assert column(first, "rating_after") == [1509, 1474, 1526, 1491]


def test_a_forfeit_keeps_its_cause(four):
    code = ranked(*four)
    seating.leave(code=code, player=four[1].pk)
    set_seat(code, 0, moves_missed=19)
    wait(code, 33)
    absent = 2 if play_to_the_last_card(code).play.turn != 2 else 3
    set_seat(code, absent, presence=Presence.AWAY)
    play_to_the_end(code)
    assert [column(code, "forfeit")[seat] for seat in (0, 1, absent)] == ["missed_moves", "left", "away_at_end"]
    set_seat(deserted := ranked(four[0]), 0, presence=Presence.AWAY)
    wait(deserted, 600)
    assert column(deserted, "forfeit") == ["nobody_present", None, None, None]


def test_results_stored_by_the_release_are_corrected(four, monkeypatch):
    monkeypatch.setattr("games.store.saving.fold", lambda match_id: None)  # The migration reads moves as rows.
    play_round(code := ranked(*four))
    for player in four[:3]:
        seating.leave(code=code, player=player.pk)
    while phase(code) != "finished":
        deal_next(code)
        play_round(code)
    fields = ("place", "bots_rounds", "bots_points", "rounds_won")
    right = list(SeatRow.objects.values_list(*fields))
    SeatRow.objects.filter(presence="forfeited").update(place=2, bots_rounds=0, bots_points=0, rounds_won=9)
    migration = import_module("games.migrations.0007_correct_stored_results")
    migration.put_forfeits_last(apps, None)
    migration.count_stand_ins_rounds(apps, None)
    assert list(SeatRow.objects.values_list(*fields)) == right
