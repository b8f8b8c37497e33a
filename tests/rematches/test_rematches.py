import pytest
from pytest_django.asserts import assertNotContains

from accounts.models import User
from games import seating
from games.features.rematches import actions as rematches
from games.protocol.commands import CallLastRound
from games.queries import reserved_seats
from games.rules import GAMES, Game, Rules
from tests.races import at_once
from tests.tables import (
    casual,
    column,
    load,
    phase,
    play_round,
    play_to_the_end,
    send,
    view,
)


def yet_to_accept(rematch):
    return reserved_seats(rematch)


def finished(*players):
    play_to_the_end(code := casual(*players))
    return code


@pytest.mark.parametrize("is_abandoned", [False, True])
def test_whoever_a_rematch_starts_without_can_ask_for_a_new_one(ana, ben, is_abandoned):
    code = finished(ana, ben)
    seating.start(code=(first := rematches.ask(code=code, player=ana)), player=ana.pk)
    if is_abandoned:
        seating.leave(code=first, player=ana.pk)
    assert not any(column(code, "ready"))
    second = rematches.ask(code=code, player=ben)
    assert (view(second, ben)["you"], phase(second), column(code, "ready")[:2]) == (0, "waiting", [False, True])
    assert rematches.ask(code=code, player=ana) == (second if is_abandoned else first)
    assert phase(second) == ("playing" if is_abandoned else "waiting")


def test_a_rematch_accepted_by_its_link_starts(four):
    code = finished(*four)
    rematch = rematches.ask(code=code, player=four[0])
    seating.join(code=rematch, player=four[1])
    assert column(code, "ready") == [True, True, False, False]
    at_once(lambda: seating.join(code=rematch, player=four[2]), lambda: rematches.ask(code=code, player=four[3]))
    assert (phase(rematch), column(rematch, "bot")) == ("playing", [None] * 4)


def test_a_rematch_does_not_wait_for_somebody_who_cannot_sit(four):
    ana, ben, cai, dee = four
    code = finished(ana, ben, cai)
    rematch = rematches.ask(code=code, player=ana)
    rematches.ask(code=code, player=ben)
    seating.remove(code=rematch, player=ana.pk, position=1, version=view(rematch)["version"])
    assert [seat.name for seat in yet_to_accept(load(rematch))] == ["cai"]
    assert view(rematches.ask(code=code, player=ben), ben)["removed"]
    strangers = [dee, User.objects.create_guest(), User.objects.create_guest()]
    for stranger in strangers:
        seating.join(code=rematch, player=stranger)
    assert (phase(rematch), yet_to_accept(load(rematch))) == ("waiting", [])
    seating.leave(code=rematch, player=dee.pk)
    rematches.ask(code=code, player=cai)
    assert phase(rematch) == "playing"


@pytest.mark.parametrize("typed", [None, "", "Ana"], ids=["by the button", "by the link", "typing it again"])
def test_a_guest_follows_an_account_of_the_same_name_into_a_rematch(ana, typed):
    guest = User.objects.create_guest()
    code = seating.open_table(player=guest, level="easy", clock=0, listed=False, guest_name="Ana")
    seating.join(code=code, player=ana)
    seating.start(code=code, player=guest.pk)
    play_to_the_end(code)
    rematch = rematches.ask(code=code, player=ana)
    if typed is None:
        rematches.ask(code=code, player=guest)
    else:
        seating.join(code=rematch, player=guest, guest_name=typed)
    assert (phase(rematch), column(rematch, "name")[:2]) == ("playing", ["ana", "Ana (guest)"])


def test_a_rematch_starts_when_the_last_whom_it_waits_for_is_deleted(four):
    code = finished(*four)
    [rematch] = {rematches.ask(code=code, player=player) for player in four[:2]}
    four[2].delete()
    assert phase(rematch) == "waiting"
    four[3].delete()
    assert phase(rematch) == "playing"


def test_a_deleted_player_is_not_asking_for_a_rematch(ana, ben):
    rematches.ask(code=(code := finished(ana, ben)), player=ben)
    ben.delete()
    assert not any(column(code, "ready"))


def test_a_rematch_has_the_rules_that_were_agreed_before_the_last_round_was_called(ana, ben):
    code = casual(ana, ben, game=Game.FAN_TAN, rules=GAMES[Game.FAN_TAN])
    send(code, ana, CallLastRound())
    play_round(code)
    [rematch] = {rematches.ask(code=code, player=player) for player in (ana, ben)}
    assert (view(code)["rules"]["rounds"], phase(rematch)) == (1, "playing")
    assert (view(rematch)["game"], view(rematch)["rules"]) == ("fan_tan", GAMES[Game.FAN_TAN].as_json())


def test_a_rematch_with_new_rules_waits_for_its_host(ana, ben):
    rematch = rematches.ask(code=(code := finished(ana, ben)), player=ana)
    seating.choose_game(code=rematch, player=ana.pk, game=Game.FAN_TAN, rules=GAMES[Game.FAN_TAN])
    rematches.ask(code=code, player=ben)
    assert phase(rematch) == "waiting"


def test_a_spectator_joins_by_the_rematchs_link_and_takes_no_invited_seat(client, four):
    code = finished(*four)
    rematch = rematches.ask(code=code, player=four[0], may_add_seat=True)
    assertNotContains(client.get(f"/tables/{code}/"), rematch)
    client.post(f"/tables/{rematch}/join/", {"name": "Eve", "add_seat": "yes"})
    for player in four[1:]:
        rematches.ask(code=code, player=player)
    assert column(rematch, "name") == ["ana", "Eve (guest)", "ben", "cai", "dee"]


def test_the_rematch_button_adds_a_seat_for_a_player_who_finds_none(client, four):
    code = finished(*four)
    [rematch] = {rematches.ask(code=code, player=each) for each in four[:3]}
    seating.choose_game(code=rematch, player=four[0].pk, game=Game.CLASSIC, rules=Rules(players=3))
    client.force_login(four[3])
    client.post(f"/tables/{code}/rematch/", {"add_seat": "yes"})
    assert column(rematch, "name") == ["ana", "ben", "cai", "dee"]


def test_a_barred_player_who_tries_the_queue_keeps_their_place_in_a_rematch(client, ana, ben):
    rematch = rematches.ask(code=finished(ana, ben), player=ana)
    ana.sanctions.create(kind="bar", reason="Stalling")
    client.force_login(ana)
    assert [client.post(f"/ranked/{way}/").status_code for way in ("again", "start")] == [403, 403]
    assert view(rematch, ana)["you"] == 0


def test_a_rematch_is_not_counted_against_the_limit_on_open_tables(ana, ben, monkeypatch):
    code = finished(ana, ben)
    monkeypatch.setattr(seating, "MAX_OPEN_TABLES", 0)
    assert phase(rematches.ask(code=code, player=ana)) == "waiting"
