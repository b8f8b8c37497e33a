import pytest
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import User
from games.features.lobby import actions as lobby
from games.features.lobby.queries import match_before
from games.protocol.commands import CallLastRound
from games.rules import GAMES, Game, Rules
from games.store.loading import load
from tests.races import at_once
from tests.tables import casual, column, deal_next, phase, play_round, play_to_the_end, practice, ranked, send, view


def yet_to_accept(rematch):
    return rematch.still_invited(match_before(rematch))


def finished(*players):
    play_to_the_end(code := casual(*players))
    return code


@pytest.mark.parametrize("is_abandoned", [False, True])
def test_whoever_a_rematch_starts_without_can_ask_for_a_new_one(ana, ben, is_abandoned):
    code = finished(ana, ben)
    lobby.start(code=(first := lobby.ask_for_rematch(code=code, player=ana)), player=ana.pk)
    if is_abandoned:
        lobby.leave(code=first, player=ana.pk)
    assert not any(column(code, "ready"))
    second = lobby.ask_for_rematch(code=code, player=ben)
    assert (view(second, ben)["you"], phase(second), column(code, "ready")[:2]) == (0, "waiting", [False, True])
    assert lobby.ask_for_rematch(code=code, player=ana) == (second if is_abandoned else first)
    assert phase(second) == ("playing" if is_abandoned else "waiting")


def test_a_rematch_accepted_by_its_link_starts(four):
    code = finished(*four)
    rematch = lobby.ask_for_rematch(code=code, player=four[0])
    lobby.join(code=rematch, player=four[1])
    assert column(code, "ready") == [True, True, False, False]
    at_once(lambda: lobby.join(code=rematch, player=four[2]), lambda: lobby.ask_for_rematch(code=code, player=four[3]))
    assert (phase(rematch), column(rematch, "bot")) == ("playing", [None] * 4)


def test_a_rematch_does_not_wait_for_somebody_who_cannot_sit(four):
    ana, ben, cai, dee = four
    code = finished(ana, ben, cai)
    rematch = lobby.ask_for_rematch(code=code, player=ana)
    lobby.ask_for_rematch(code=code, player=ben)
    lobby.remove(code=rematch, player=ana.pk, position=1, version=view(rematch)["version"])
    assert [seat.name for seat in yet_to_accept(load(rematch))] == ["cai"]
    assert view(lobby.ask_for_rematch(code=code, player=ben), ben)["removed"]
    strangers = [dee, User.objects.create_guest(), User.objects.create_guest()]
    for stranger in strangers:
        lobby.join(code=rematch, player=stranger)
    assert (phase(rematch), yet_to_accept(load(rematch))) == ("waiting", [])
    lobby.leave(code=rematch, player=dee.pk)
    lobby.ask_for_rematch(code=code, player=cai)
    assert phase(rematch) == "playing"


@pytest.mark.parametrize("typed", [None, "", "Ana"], ids=["by the button", "by the link", "typing it again"])
def test_a_guest_follows_an_account_of_the_same_name_into_a_rematch(ana, typed):
    guest = User.objects.create_guest()
    code = lobby.open_table(player=guest, level="easy", clock=0, listed=False, guest_name="Ana")
    lobby.join(code=code, player=ana)
    lobby.start(code=code, player=guest.pk)
    play_to_the_end(code)
    rematch = lobby.ask_for_rematch(code=code, player=ana)
    if typed is None:
        lobby.ask_for_rematch(code=code, player=guest)
    else:
        lobby.join(code=rematch, player=guest, guest_name=typed)
    assert (phase(rematch), column(rematch, "name")[:2]) == ("playing", ["ana", "Ana (guest)"])


def test_a_rematch_starts_when_the_last_whom_it_waits_for_is_deleted(four):
    code = finished(*four)
    [rematch] = {lobby.ask_for_rematch(code=code, player=player) for player in four[:2]}
    four[2].delete()
    assert phase(rematch) == "waiting"
    four[3].delete()
    assert phase(rematch) == "playing"


def test_a_deleted_player_is_not_asking_for_a_rematch(ana, ben):
    lobby.ask_for_rematch(code=(code := finished(ana, ben)), player=ben)
    ben.delete()
    assert not any(column(code, "ready"))


def test_a_rematch_has_the_rules_that_were_agreed_before_the_last_round_was_called(ana, ben):
    code = casual(ana, ben, game=Game.FAN_TAN, rules=GAMES[Game.FAN_TAN])
    send(code, ana, CallLastRound())
    play_round(code)
    [rematch] = {lobby.ask_for_rematch(code=code, player=player) for player in (ana, ben)}
    assert (view(code)["rules"]["rounds"], phase(rematch)) == (1, "playing")
    assert (view(rematch)["game"], view(rematch)["rules"]) == ("fan_tan", GAMES[Game.FAN_TAN].as_json())


def test_a_rematch_with_new_rules_waits_for_its_host(ana, ben):
    rematch = lobby.ask_for_rematch(code=(code := finished(ana, ben)), player=ana)
    lobby.choose_game(code=rematch, player=ana.pk, game=Game.FAN_TAN, rules=GAMES[Game.FAN_TAN])
    lobby.ask_for_rematch(code=code, player=ben)
    assert phase(rematch) == "waiting"


def test_a_spectator_who_asked_is_waited_for_and_takes_no_invited_seat(client, four):
    code = casual(*four)
    assertContains(client.get(f"/tables/{code}/"), "Deal me in next time", count=1)
    play_round(code)
    assertContains(client.get(f"/tables/{code}/"), "Deal me in next time", count=2)
    deal_next(code)
    following = client.post(f"/tables/{code}/deal-me-in/").url
    assertContains(client.get(following), "it will take you to the rematch")
    play_to_the_end(code)
    rematch = lobby.ask_for_rematch(code=code, player=four[0], may_add_seat=True)
    assertRedirects(client.get(following), f"/tables/{rematch}/")
    assertNotContains(client.get(f"/tables/{code}/"), rematch)
    client.post(f"/tables/{rematch}/join/", {"name": "Eve", "add_seat": "yes"})
    for player in four[1:]:
        lobby.ask_for_rematch(code=code, player=player)
    assert (phase(rematch), column(rematch, "name")) == ("waiting", ["ana", "Eve (guest)", "ben", "cai", "dee"])


def test_a_spectator_cannot_hold_up_a_rematch_that_a_program_opens(client, ana, ben):
    following = client.post(f"/tables/{(code := finished(ana, ben))}/deal-me-in/").url
    lobby.ask_for_rematch(code=code, player=ana)
    rematch = lobby.ask_for_rematch(code=code, player=ben, may_add_seat=True)
    assert phase(rematch) == "playing"
    assertContains(client.get(following, follow=True), "Deal me in next time")


def test_a_spectator_who_asks_too_late_waits_at_the_rematch_for_the_next(client, ana):
    rematch = lobby.ask_for_rematch(code=(code := finished(ana)), player=ana)
    assertRedirects(client.post(f"/tables/{code}/deal-me-in/"), f"/tables/{rematch}/?deal-me-in=yes")
    play_to_the_end(rematch)
    room = lobby.ask_for_rematch(code=rematch, player=ana, may_add_seat=True)
    assert phase(room) == "waiting"
    lobby.start(code=room, player=ana.pk)
    assert not view(room)["newcomer"]


def test_the_rematch_button_adds_a_seat_for_a_player_who_finds_none(client, four):
    code = finished(*four)
    [rematch] = {lobby.ask_for_rematch(code=code, player=each) for each in four[:3]}
    lobby.choose_game(code=rematch, player=four[0].pk, game=Game.CLASSIC, rules=Rules(players=3))
    client.force_login(four[3])
    client.post(f"/tables/{code}/rematch/", {"add_seat": "yes"})
    assert column(rematch, "name") == ["ana", "ben", "cai", "dee"]


def test_nobody_can_ask_their_way_into_a_practice_or_ranked_match(client, ana):
    for code in (practice(ana), ranked(ana)):
        assertContains(client.post(f"/tables/{code}/deal-me-in/", follow=True), "no rematch that you could join")
        assert not view(code)["newcomer"]
