import pytest

from accounts.models import User
from games.lobby import actions as lobby
from games.lobby.queries import yet_to_accept
from games.store.loading import load
from tests.races import at_once
from tests.tables import casual, column, phase, play_to_the_end, view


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
