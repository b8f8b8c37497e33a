from unittest import mock

import pytest

from games.lobby import actions as lobby
from games.match.terms import Presence
from games.models import Rating, RatingChange
from games.protocol.commands import MakeMove
from games.ranked.queries import ranked_table_of
from games.table.tasks import attend
from tests.positions import refused
from tests.races import at_once
from tests.tables import (
    column,
    finish_on,
    phase,
    play_to_the_end,
    play_to_the_last_card,
    ranked,
    send,
    set_seat,
    set_totals,
    take_one_turn,
    time_passes,
    view,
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
    lobby.leave(code=code, player=leaver.pk)
    assert column(code, "rating_change") == [-26, None, None, None]
    with refused("already started"):
        lobby.join(code=code, player=leaver)
    lobby.leave(code=ranked(leaver), player=leaver.pk)

    finish_on(code, 50, 110, 60, 90)
    assert view(code)["places"] == [4, 3, 1, 2]
    assert column(code, "rating_change") == [-26, -9, 26, 9]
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
        lambda: attend(code),
        lambda: attend(code),
        lambda: lobby.leave(code=code, player=four[(mover.position + 1) % 4].pk),
    )
    assert phase(code) == "finished"
    assert len(view(code)["moves"]) == len(table.play.moves) + 1
    assert [rating.matches for rating in Rating.objects.all()] == [1] * 4
    assert column(code, "rating") == [1500 + change for change in column(code, "rating_change")]
