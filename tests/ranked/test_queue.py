from datetime import timedelta
from unittest import mock

import pytest
from django.db import IntegrityError
from django.db.models import F

from accounts.models import User
from games import hooks
from games.features.ranked import actions as queue
from games.features.ranked.actions import seat_those_due
from games.features.ranked.models import Ticket
from games.features.ranked.queries import ranked_table_of, waiting
from games.models import Match, Rating, SeatRow
from tests.races import at_once
from tests.tables import column, practice, ranked, view


def join(*players, patient=False):
    for player in players:
        queue.join(player=player, wait_for_people=patient)


def backdate(field, seconds):
    Ticket.objects.update(**{field: F(field) - timedelta(seconds=seconds)})


def test_four_who_wait_are_seated_at_once(four):
    join(*four[:3], patient=True)
    assert (waiting().count(), Match.objects.count()) == (3, 0)
    join(four[3])
    [code] = {ranked_table_of(player) for player in four}
    assert view(code).items() >= {"kind": "ranked", "phase": "playing", "clock": 30, "level": "hard"}.items()
    assert not Ticket.objects.exists()


@pytest.mark.parametrize("is_barred", [True, False])
def test_open_pages_hear_of_a_place_lost_to_a_bar_or_a_lock(ana, is_barred):
    join(ana)
    with mock.patch.object(queue, "live") as live:
        if is_barred:
            hooks.barred.send(None, player=ana)
        else:
            ana.is_active = False
            ana.save()
    assert not Ticket.objects.exists()
    assert live.mock_calls == [mock.call.publish(queue.QUEUE_TOPIC), mock.call.refresh_calls(ana.pk)]


def test_seats_are_drawn_at_random(db):
    for number in range(20):
        queue.start_with_bots(player=User.objects.create_user(f"solo {number}"))
    assert len(set(SeatRow.objects.exclude(player=None).values_list("position", flat=True))) > 1


def test_when_more_wait_nearer_ratings_go_together(four):
    star = User.objects.create_user("star")
    Rating.objects.create(player=star, mu=1900)
    Ticket.objects.bulk_create(Ticket(player=player) for player in (star, *four))
    seat_those_due()
    assert [ticket.player for ticket in waiting()] == [star]


def test_starting_now_seats_only_you(ana, ben):
    join(ana, ben)
    queue.start_with_bots(player=ana)
    assert sorted(map(str, column(ranked_table_of(ana), "bot"))) == ["None", "hard", "hard", "hard"]
    assert [ticket.player for ticket in waiting()] == [ben]


def test_after_thirty_seconds_all_but_the_patient_are_seated_with_bots(four):
    ana, ben, cai, _ = four
    join(cai, patient=True)
    backdate("joined_at", 100)
    join(ana)
    backdate("joined_at", 20)
    join(ben)
    seat_those_due()
    assert not Match.objects.exists()
    backdate("joined_at", 10)
    seat_those_due()
    assert ranked_table_of(ana) == ranked_table_of(ben) is not None
    assert [ticket.player for ticket in waiting()] == [cai]


def test_a_ticket_lives_only_while_its_page_asks(ana, ben):
    join(ana, ben)
    backdate("seen_at", 10)
    assert queue.keep_alive(player=ana)
    backdate("seen_at", 5)
    assert not queue.keep_alive(player=ben)
    seat_those_due()
    assert [ticket.player for ticket in Ticket.objects.all()] == [ana]


def test_a_closed_page_is_not_seated_but_a_reloaded_one_keeps_its_place(four):
    join(*four[:3])
    queue.note_page_closed(player=four[0])
    join(four[3])
    assert not Match.objects.exists()
    queue.keep_alive(player=four[0])
    seat_those_due()
    assert Match.objects.count() == 1


def test_nobody_queues_while_holding_a_ranked_seat(ana):
    code = ranked(ana)
    join(ana)
    queue.start_with_bots(player=ana)
    assert (Match.objects.get().code, Ticket.objects.count()) == (code, 0)
    practice(ana)
    with pytest.raises(IntegrityError):
        SeatRow.objects.filter(player=ana).update(awaits_rating=True)


def test_many_tabs_and_workers_at_once_give_one_ranked_seat_each(four):
    joins = [lambda player=player: join(player) for player in four]
    at_once(*joins, joins[0], lambda: queue.start_with_bots(player=four[0]), seat_those_due, seat_those_due)
    for player in four:
        assert player.seats.count() + Ticket.objects.filter(player=player).count() == 1
