from datetime import timedelta
from functools import partial

import pytest
from django.db.models import F

from accounts.models import User
from games.features.handover import actions
from games.features.handover.models import Handover
from tests.clubs.people import Person, download
from tests.races import at_once


@pytest.fixture
def guest(db):
    (person := Person()).post("/tables/new/", name="Bo")
    return person


def link_of(guest):
    return guest.post("/me/elsewhere/").context["invitation"].path


def test_a_link_works_once_and_only_after_a_tap(guest):
    link, other, third = link_of(guest), Person(), Person()
    assert "will play as <bdi>Bo</bdi>" in other.get(link).text
    assert other.get("/me/").status_code == 302
    assert download(guest)["link_to_carry_on_made_at"]
    assert other.post(link.upper().replace("CARRY-ON", "carry-on")).url == "/"
    assert other.player == guest.player
    assert other.client.session.session_key != guest.client.session.session_key
    assert third.get(link).status_code == third.post(link).status_code == 404


@pytest.mark.parametrize("why", ["late", "replaced", "signed up", "locked out", "deleted"])
def test_a_link_stops_working(guest, why):
    link = link_of(guest)
    {
        "late": lambda: Handover.objects.update(made_at=F("made_at") - timedelta(minutes=10)),
        "replaced": lambda: link_of(guest),
        "signed up": lambda: guest.post(
            "/accounts/signup/", username="Bo", password1="seven of 7s", password2="seven of 7s"
        ),
        "locked out": lambda: User.objects.update(is_active=False),
        "deleted": lambda: guest.post("/me/delete/"),
    }[why]()
    assert "no longer works" in Person().post(link).text


def test_it_never_takes_the_place_of_whoever_plays_there(guest, ana):
    link, account, other = link_of(guest), Person(ana), Person()
    other.post("/play/")
    before = other.player
    assert [each.post(link).status_code for each in (account, other, guest)] == [409] * 3
    assert (other.player, account.get("/me/").url, Handover.objects.count()) == (before, "/players/ana/", 1)


def test_an_account_is_given_no_link(browsers):
    assert (browsers[0].post("/me/elsewhere/").status_code, Handover.objects.count()) == (302, 0)


def test_of_two_who_tap_at_once_only_one_gets_in(guest):
    key = actions.make_key(guest=guest.player)
    assert sorted(at_once(*[partial(actions.use_up, key)] * 2)) == [False, True]


def test_it_works_on_a_site_that_is_by_invitation(guest, settings):
    link, other = link_of(guest), Person()
    settings.SEVENS_ACCESS = "invited"
    other.post(link)
    assert other.get("/me/").status_code == 200
