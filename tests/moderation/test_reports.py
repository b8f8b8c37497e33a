"""What becomes of a report, and what the two buttons of its form do."""

import pytest

from games.features.moderation.models import Block, PlayerReport
from tests.clubs.people import Person, download, founded
from tests.tables import casual

QUEUE = "/admin/moderation/playerreport/"


def queue_as_shown(operator):
    return operator.get(QUEUE).text + operator.get(f"{QUEUE}{PlayerReport.objects.get().pk}/change/").text


@pytest.mark.parametrize("leaver", ["reporter", "accused"])
def test_an_open_report_outlives_either_person_without_their_name(operator, troll, ana, leaver):
    troll.post(f"{founded(Person(ana))}join/", name="Ogre")
    note = "ANA here: ägir is an idiot, or Ogre, eats bananas"
    Person(ana).post(f"{troll.tables[0]}nuisance/", player=troll.player.pk, about="stalling", note=note)
    gone = ana if leaver == "reporter" else troll.player
    assert operator.post(f"/admin/accounts/user/{gone.pk}/delete/", post="yes").status_code == 302
    shown = queue_as_shown(operator)
    assert ("eats bananas" in shown, "Deleted player" in shown) == (True, True)
    assert ("ANA here" in shown, "idiot" in shown, "Ogre" in shown) == (gone != ana, gone == ana, gone == ana)
    assert ("Rename, bar or lock" in shown) == (leaver == "reporter")
    operator.post(QUEUE, action="close", _selected_action=PlayerReport.objects.get().pk)
    assert PlayerReport.objects.get().note == ""


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_closed_report_goes_with_either_person(operator, ana, ben, leaver):
    Person(ana).post("/nuisances/ben/", player=ben.pk, about="name")
    operator.post(QUEUE, action="close", _selected_action=PlayerReport.objects.get().pk)
    (ana, ben)[leaver].delete()
    assert not PlayerReport.objects.exists()


def test_blocking_also_sends_a_report_that_was_filled_in(ana, ben):
    told = Person(ana).is_told("/nuisances/ben/", player=ben.pk, about="cheating", note="Twice", block="yes")
    assert ("You have blocked ben" in told, "Your report has gone" in told) == (True, True)
    assert (PlayerReport.objects.get().note, download(Person(ana))["blocked"]) == ("Twice", ["ben"])


def test_blocking_asks_for_the_rest_of_a_report_that_was_half_filled_in(ana, ben):
    page = Person(ana).post("/nuisances/ben/", player=ben.pk, note="Twice", block="yes")
    assert (page.status_code, 'value="Twice"' in page.text, Block.objects.count()) == (400, True, 0)


def test_blocking_is_not_offered_for_somebody_who_is_blocked(ana, ben, four):
    blocker, at_table = Person(ana), f"/tables/{casual(ana, ben, four[2])}/nuisance/"
    blocker.post(at_table, player=ben.pk, block="yes")
    assert "Block this player" not in blocker.get("/nuisances/ben/").text
    assert "Report or unblock" in blocker.get("/players/ben/").text
    choices = blocker.get(at_table).context["form"].fields["player"].choices
    assert choices == [(four[2].pk, "cai"), ("Blocked players", [(ben.pk, "ben")])]
    assert "has gone to" in blocker.is_told(at_table, player=ben.pk, about="name")
