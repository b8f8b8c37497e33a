from dataclasses import replace
from datetime import timedelta
from itertools import groupby
from unittest import mock

import pytest
from django.utils import timezone

from accounts.locks import locked
from accounts.models import User
from games import seating, store
from games.features.ranked import actions as queue
from games.features.rematches import actions as rematches
from games.match.terms import Level
from games.models import Match, RatingChange
from games.player_data import TwoPeople, adopt_guest
from games.protocol.commands import SetLevel, Undo
from tests.positions import refused
from tests.races import at_once
from tests.tables import (
    casual,
    column,
    let_bots_play,
    phase,
    play_to_the_end,
    practice,
    ranked,
    room,
    send,
    time_passes,
    view,
    wait,
)

MINUTES, HOURS = 60, 3600


def test_a_waiting_room_has_four_seats_and_no_cards(ana, ben):
    waiting = view(room(ana, ben, ben), ben)
    expected = {"phase": "waiting", "you": 1, "round": 0, "leader": None, "moves": [], "turn": None, "hand": []}
    assert waiting.items() >= expected.items()
    assert [seat and seat["name"] for seat in waiting["seats"]] == ["ana", "ben", None, None]


def test_only_the_host_starts_and_starting_twice_deals_once(ana, ben):
    code = room(ana, ben)
    with refused("Only the host"):
        seating.start(code=code, player=ben.pk)
    for _ in range(2):
        seating.start(code=code, player=ana.pk)
    assert (view(code)["round"], column(code, "bot")) == (1, [None, None, "medium", "medium"])


def test_a_table_that_cannot_be_joined_says_why(four):
    late = User.objects.create_user("late")
    code = room(*four)
    with refused("is full"):
        seating.join(code=code, player=late)
    seating.start(code=code, player=four[0].pk)
    with refused("already started"):
        seating.join(code=code, player=late)
    play_to_the_end(code)
    with refused("has finished"):
        seating.join(code=code, player=late)


def test_of_those_racing_for_the_last_seat_one_sits(four):
    code = room(*four[:3])
    racers = [four[3], *(User.objects.create_user(f"racer {letter}") for letter in "abc")]
    outcomes = at_once(*[lambda racer=racer: seating.join(code=code, player=racer) for racer in racers])
    assert [outcome.why for outcome in outcomes if outcome] == ["full"] * 3
    assert column(code, "name")[3] == racers[outcomes.index(None)].username


def test_a_guests_name_is_marked_and_need_only_be_unique_at_the_table(ana, ben):
    code, guests = room(ana), [User.objects.create_guest() for _ in range(3)]
    seating.join(code=code, player=guests[0], guest_name="Ben")
    for taken in ("ANA", "ben"):
        with refused("who is at this table"):
            seating.join(code=code, player=guests[1], guest_name=taken)
    seating.join(code=code, player=guests[1])
    assert column(code, "name") == ["ana", "Ben (guest)", "Guest #3", None]
    assert column(code, "rating") == [1500, None, None, None]


def test_when_the_host_leaves_another_takes_over_and_an_empty_room_disappears(ana, ben):
    code = room(ana, ben)
    seating.leave(code=code, player=ana.pk)
    seating.join(code=code, player=ana)
    assert column(code, "host") == [False, True, None, None]
    for player in (ben, ana):
        seating.leave(code=code, player=player.pk)
    assert not Match.objects.exists()


def test_the_host_removes_somebody_who_then_stays_out(ana, ben):
    code = room(ana, ben)
    version = view(code)["version"]
    with refused("Only the host"):
        seating.remove(code=code, player=ben.pk, position=0, version=version)
    with refused("just changed"):
        seating.remove(code=code, player=ana.pk, position=1, version=version - 1)
    seating.remove(code=code, player=ana.pk, position=1, version=version)
    with refused("has removed you"):
        seating.join(code=code, player=ben)
    assert column(code, "name") == ["ana", None, None, None]


def test_somebody_whose_page_has_gone_is_marked_away_and_then_loses_the_seat(ana, ben):
    code = room(ana, ben, listed=True)
    for _ in range(2):
        seating.keep_seat(code=code, player=ben.pk)
        wait(code, 65)
    assert column(code, "away") == [True, False, None, None]
    assert column(code, "host") == [False, True, None, None]
    seating.keep_seat(code=code, player=ana.pk)
    assert column(code, "away") == [False, False, None, None]
    wait(code, 16 * MINUTES)
    assert not Match.objects.exists()


def test_a_room_by_invitation_is_kept_for_a_day(ana):
    code = room(ana)
    wait(code, 23 * HOURS)
    assert column(code, "away") == [True, None, None, None]
    wait(code, 2 * HOURS)
    assert not Match.objects.exists()


def test_a_bot_plays_for_one_who_leaves_until_they_take_the_seat_back(ana, ben):
    code = casual(ana, ben)
    seating.leave(code=code, player=ana.pk)
    assert (view(code, ana)["you"], view(code, ana)["hand"], column(code, "bot")[0]) == (None, [], "medium")
    let_bots_play(code)
    seating.join(code=code, player=ana)
    assert (view(code, ana)["you"], len(view(code, ana)["hand"]), column(code, "bot")[0]) == (0, 12, None)
    for player in (ana, ben):
        seating.leave(code=code, player=player.pk)
    assert phase(code) == "abandoned"


def test_there_is_no_undo_or_change_of_level_with_people(ana, ben):
    code = casual(ana, ben)
    with refused("Undo is only"):
        send(code, ana, Undo(view(code)["version"]))
    with refused("only in a practice match"):
        send(code, ana, SetLevel(Level.EASY))


def test_a_rematch_starts_when_all_have_asked_and_is_never_rated(four):
    code = ranked(*four)
    with refused("once this match has finished"):
        rematches.ask(code=code, player=four[0])
    play_to_the_end(code)
    [rematch] = {rematches.ask(code=code, player=player) for player in four * 2}
    assert (view(rematch)["kind"], phase(rematch), column(code, "ready")) == ("casual", "playing", [True] * 4)
    play_to_the_end(rematch)
    assert RatingChange.objects.count() == 4


@pytest.mark.parametrize("clicks_leave", [True, False])
def test_who_asks_for_a_rematch_and_goes_elsewhere_stays_there(four, clicks_leave):
    asker, *others = four
    code = casual(*four)
    play_to_the_end(code)
    asked = rematches.ask(code=code, player=asker)
    if clicks_leave:
        seating.leave(code=asked, player=asker.pk)
    elsewhere = practice(asker)
    [rematch] = set(at_once(*[lambda p=p: rematches.ask(code=code, player=p) for p in others * 2]))
    assert set(Match.objects.values_list("code", flat=True)) == {code, elsewhere, rematch}
    assert sorted(filter(None, column(rematch, "name"))) == ["ben", "cai", "dee"]


def test_open_tables_and_unfinished_matches_are_limited(ana, ben):
    for _ in range(10):
        code = room(ana)
    with refused("10 tables open"):
        room(ana)
    for _ in range(40):
        practice(ana)
    for one_more in (lambda: practice(ana), lambda: room(ben, ana)):
        with refused("50 unfinished matches"):
            one_more()
    seating.leave(code=code, player=ana.pk)
    assert practice(ana)


def test_a_burst_of_requests_does_not_beat_the_limit(ana):
    for _ in range(8):
        room(ana)
    at_once(*[lambda: seating.open_table(player=ana, level="easy", clock=0, listed=True)] * 6)
    assert Match.objects.count() == 10


def test_a_guest_who_signs_in_keeps_a_seat_but_never_holds_two(four):
    ana, ben, cai, _ = four
    guest = User.objects.create_guest()
    own, shared = casual(ben, guest), casual(ana, guest)
    with pytest.raises(TwoPeople):
        adopt_guest(guest=guest, account=ana)
    assert (view(shared, ana)["you"], view(shared, guest)["you"]) == (0, 1)
    adopt_guest(guest=guest, account=cai)
    assert view(own, cai)["you"] == 1


def test_the_others_can_finish_when_an_account_is_deleted(four):
    code = ranked(*four)
    four[0].delete()
    play_to_the_end(code)
    assert (column(code, "name")[0], view(code)["places"][0]) == ("Deleted player", 4)


def test_stepping_out_of_the_room_does_not_make_you_away_in_the_match(ana, ben):
    code = room(ana, ben)
    wait(code, 3 * MINUTES)
    seating.start(code=code, player=ana.pk)
    assert column(code, "away") == [False] * 4


@pytest.mark.parametrize("going", ["to the queue", "to a table already sat at", "as that table starts"])
def test_any_way_of_going_elsewhere_withdraws_a_rematch(ana, ben, going):
    elsewhere, code = room(ben, ana), casual(ana, ben)
    play_to_the_end(code)
    rematch = rematches.ask(code=code, player=ana)
    {
        "to the queue": lambda: queue.join(player=ana, wait_for_people=True),
        "to a table already sat at": lambda: seating.join(code=elsewhere, player=ana),
        "as that table starts": lambda: seating.start(code=elsewhere, player=ben.pk),
    }[going]()
    assert not Match.objects.filter(code=rematch).exists()
    assert not any(column(code, "ready"))


def test_a_guests_options_and_removal_follow_them_into_an_account(ana, ben):
    guest = User.objects.create_guest()
    guest.pace, ben.autoplay = "fast", True
    ben.save()
    code = room(ana, guest)
    seating.remove(code=code, player=ana.pk, position=1, version=view(code)["version"])
    adopt_guest(guest=guest, account=ben)
    assert User.objects.get(pk=ben.pk).chosen_options == {"pace": "fast", "autoplay": True, "face": guest.shown_face}
    with refused("has removed you"):
        seating.join(code=code, player=ben)


def test_a_player_is_locked_before_their_matches(ana, ben):
    """The other way round, signing in could deadlock with sitting down."""
    guest = User.objects.create_guest()
    casual(ben, guest)
    for leaving in (lambda: adopt_guest(guest=guest, account=ana), ben.delete):
        order = mock.Mock()
        with (
            mock.patch("games.player_data.locked", side_effect=locked) as lock,
            mock.patch.object(store, "change", side_effect=store.change) as locking,
            mock.patch.object(store, "change_each", side_effect=store.change_each) as locking_each,
        ):
            order.attach_mock(lock, "lock")
            order.attach_mock(locking_each, "change")
            order.attach_mock(locking, "change")
            leaving()
        assert [name for name, _ in groupby(call[0] for call in order.mock_calls)][:2] == ["lock", "change"]


def test_a_ping_that_lands_during_a_change_is_kept(ana, ben):
    def step(change):
        seating.keep_seat(code=code, player=ben.pk)
        return change.with_seat(replace(change.table.seats[1], ready=True))

    time_passes(code := room(ana, ben), 100)
    store.change(code, step)
    wait(code, 30)
    assert column(code, "away") == [True, False, None, None]


def test_a_rematch_of_an_old_match_does_not_wait_for_a_player_just_deleted(ana, ben):
    play_to_the_end(code := casual(ana, ben))
    Match.objects.update(ended_at=timezone.now() - timedelta(days=2))
    ben.delete()
    assert phase(rematches.ask(code=code, player=ana)) == "playing"
