from unittest import mock

import pytest

from games.actions import tables, turns
from games.models import Rating, RatingChange, Seat
from games.queries.queue import ranked_table_of
from games.queries.reading import read_table
from games.queries.record import record_of
from games.rules import Refused
from games.tasks import attend
from tests.races import at_once
from tests.tables import (
    column,
    phase,
    play_to_the_end,
    play_to_the_last_card,
    ranked,
    set_totals,
    take_one_turn,
    time_passes,
    view,
)


def finish_on(code, *totals):
    table = play_to_the_last_card(code)
    last = table.play.play(table.play.turn, table.seat_view(table.to_move).legal[0])
    set_totals(code, *(total - penalty for total, penalty in zip(totals, last.penalties, strict=True)))
    take_one_turn(code)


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


def test_one_who_leaves_is_rated_at_once_as_last_and_may_queue_again(four):
    code, leaver = ranked(*four), four[0]
    tables.leave(code=code, player=leaver)
    assert column(code, "rating_change") == [-26, None, None, None]
    with pytest.raises(Refused, match="already started"):
        tables.join(code=code, player=leaver)
    tables.leave(code=ranked(leaver), player=leaver)

    finish_on(code, 50, 110, 60, 90)
    assert view(code)["places"] == [4, 3, 1, 2]
    assert column(code, "rating_change") == [-26, -9, 26, 9]
    record = record_of(read_table(code).match)
    assert [seat.get("forfeited") for seat in record["seats"]] == [True, None, None, None]


def test_being_away_at_the_end_is_a_forfeit_whatever_the_total(four):
    code = ranked(*four)
    absent = (play_to_the_last_card(code).play.turn + 1) % 4
    Seat.objects.filter(position=absent).update(away=True)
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
def test_the_last_card_a_time_out_and_a_leave_together_give_one_result(transactional_db, four, attempt):
    code = ranked(*four)
    table = play_to_the_last_card(code)
    set_totals(code, 99, 99, 99, 99)
    time_passes(code, 40)
    mover, card = table.to_move, table.seat_view(table.to_move).legal[0]
    at_once(
        lambda: turns.make_move(code=code, player=mover.player, move=card, version=table.match.version),
        lambda: attend(code),
        lambda: attend(code),
        lambda: tables.leave(code=code, player=four[(mover.position + 1) % 4]),
    )
    assert phase(code) == "finished"
    assert len(view(code)["moves"]) == len(table.play.moves) + 1
    assert [rating.matches for rating in Rating.objects.all()] == [1] * 4
    assert column(code, "rating") == [1500 + change for change in column(code, "rating_change")]
