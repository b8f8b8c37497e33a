"""Practising while waiting in the queue."""

import pytest
from pytest_django.asserts import assertContains

from games import hooks
from games.calls import calls_for
from games.features.ranked import actions as queue
from games.features.ranked.models import Ticket
from games.features.ranked.queries import ranked_table_of, waiting
from games.models import Match
from tests.ranked.test_queue import backdate, join


@pytest.fixture
def queueing(client, ana):
    client.force_login(ana)
    client.post("/ranked/join/", {"wait_for_people": "on"})
    return client


@pytest.mark.parametrize("is_swept", [False, True])
def test_a_player_whose_place_has_lapsed_is_queued_again_and_called(queueing, four, is_swept):
    backdate("seen_at", 60)
    if is_swept:
        queue.seat_those_due()
    assertContains(queueing.post("/ranked/practise/", follow=True), "You are in the ranked queue")
    assert waiting().get().wait_for_people
    join(*four[1:])
    assert [call.url for call in calls_for(four[0].pk)] == [f"/tables/{ranked_table_of(four[1])}/"]


def test_a_place_that_has_not_lapsed_is_kept(queueing):
    joined_at = Ticket.objects.get().joined_at
    queueing.post("/ranked/practise/")
    assert Ticket.objects.get().joined_at == joined_at


def test_the_fourth_to_be_queued_again_goes_straight_to_the_ranked_table(queueing, four):
    backdate("seen_at", 60)
    join(*four[1:])
    assert queueing.post("/ranked/practise/").url == f"/tables/{ranked_table_of(four[1])}/"
    assert Match.objects.count() == 1


def test_a_player_who_loses_their_place_while_practising_is_told_and_can_queue_again(queueing, ana):
    queueing.post("/ranked/practise/")
    backdate("seen_at", 60)
    queue.seat_those_due()
    [call] = calls_for(ana.pk)
    assert call.text == "You are no longer in the queue."
    queueing.post(call.action)
    assert (waiting().get().wait_for_people, calls_for(ana.pk)) == (True, [])


def test_a_page_from_earlier_practice_does_not_keep_a_later_place(queueing, ana):
    queueing.post("/ranked/closed/")
    hooks.page_open.send(None, player=ana, topics=frozenset(["practising"]))
    assert not waiting().exists()
    hooks.page_open.send(None, player=ana, topics=frozenset(["ticket"]))
    assert waiting().exists()
