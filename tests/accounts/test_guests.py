"""Signing in on a browser that has a guest."""

from datetime import timedelta
from unittest import mock

import pytest
from django.conf import settings
from django.db import OperationalError
from django.test import Client
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import User
from accounts.players import player_of
from accounts.sign_ins import SignIn
from games import seating
from games.features.clubs.models import Member
from games.features.moderation.models import Sanction
from games.features.moderation.queries import sanction_of
from games.models import SeatRow
from games.player_data import adopt_guest, tidy_up
from harness.visitor import PASSWORD
from tests.accounts.test_pages import sign_in, sign_up
from tests.clubs.people import Person, founded
from tests.races import at_once
from tests.tables import casual, play_round, room

QUESTION = "/accounts/guest/"


@pytest.fixture
def mum(db):
    return User.objects.create_user("Mum", password=PASSWORD)


@pytest.fixture
def zoe(client, ana):
    """The guest of `client`, who is in a club and has played a round."""
    client.post(f"{founded(Person(ana))}join/", {"name": "Zoë"})
    play_round(client.post("/play/").url.split("/")[2])
    return who(client)


def who(client):
    return player_of(client.get("/how-to-play/").wsgi_request)


def answer(client, word, **more):
    return client.post(QUESTION, {"answer": word, **more})


def holdings(player):
    return SeatRow.objects.filter(player=player).count(), Member.objects.filter(player=player).count()


def test_signing_in_asks_and_takes_nothing_until_the_answer_is_yes(client, zoe, mum):
    page = client.post("/accounts/login/", {"login": "Mum", "password": PASSWORD, "next": "/lobby/?a=b"}, follow=True)
    assertContains(page, "This browser has been playing as <bdi>Zoë</bdi>.")
    assertContains(page, "Is that you?")
    assert (who(client), holdings(zoe), holdings(mum)) == (mum, (1, 1), (0, 0))
    assert answer(client, "perhaps").status_code == answer(client, "").status_code == 400
    for _ in range(2):
        assertRedirects(client.post(page.redirect_chain[-1][0], {"answer": "yes"}), "/lobby/?a=b")
    assert (holdings(mum), User.objects.filter(is_guest=True).exists()) == ((1, 1), False)
    client.post("/accounts/logout/")
    assert who(client) is None


@pytest.mark.parametrize("answered", [True, False])
@pytest.mark.parametrize("ending", ["signs out", "deletes here", "deleted elsewhere", "new password", "locked out"])
def test_the_guest_is_back_however_the_sign_in_ends(client, zoe, mum, ending, answered):
    sign_in(client, "Mum")
    if answered:
        answer(client, "no")
    assert who(client) == mum
    {
        "signs out": lambda: client.post("/accounts/logout/"),
        "deletes here": lambda: client.post("/me/delete/", {"password": PASSWORD}),
        "deleted elsewhere": mum.delete,
        "new password": lambda: User.objects.filter(pk=mum.pk).update(password="another"),
        "locked out": lambda: User.objects.filter(pk=mum.pk).update(is_active=False),
    }[ending]()
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    assert SignIn.behind(cookies).player == zoe
    assert (who(client), holdings(zoe)) == (zoe, (1, 1))


def test_the_guest_outlasts_two_years_a_password_change_and_a_second_account(client, zoe, mum, time_machine):
    sign_in(client, "Mum")
    answer(client, "no")
    client.post(
        "/accounts/password/change/", {"oldpassword": PASSWORD, "password1": "q of h 7", "password2": "q of h 7"}
    )
    for _ in range(3):
        time_machine.move_to(timezone.now() + timedelta(days=250))
        assert client.get("/").cookies[f"{settings.SESSION_COOKIE_NAME}_guest"]["max-age"] == 365 * 24 * 60 * 60
        tidy_up()
    client.post("/accounts/logout/")
    User.objects.create_user("Dad", password=PASSWORD)
    assert sign_in(client, "Dad").url == QUESTION
    client.post("/accounts/logout/")
    assert (who(client), holdings(zoe)) == (zoe, (1, 1))


def test_the_guests_key_never_opens_the_account_and_survives_a_lost_answer(client, zoe, mum):
    before = Client()
    before.cookies[settings.SESSION_COOKIE_NAME] = client.cookies[settings.SESSION_COOKIE_NAME].value
    sign_in(client, "Mum")
    assert who(before) == zoe


def test_an_unanswered_question_is_on_every_page_and_an_answered_one_on_the_accounts(client, zoe, mum):
    sign_in(client, "Mum")
    assertContains(client.get("/lobby/"), f'href="{QUESTION}?next=%2Flobby%2F"')
    answer(client, "no")
    assertNotContains(client.get("/lobby/"), QUESTION)
    assertContains(client.get("/accounts/"), QUESTION)


def test_a_tab_that_asked_one_account_cannot_answer_for_the_next(client, zoe, mum):
    pair = client.get(sign_in(client, "Mum").url).context["pair"]
    client.post("/accounts/logout/")
    User.objects.create_user("Dad", password=PASSWORD)
    sign_in(client, "Dad")
    assertRedirects(answer(client, "yes", pair=pair), QUESTION)
    assert holdings(zoe) == (1, 1)


def test_a_guest_with_nothing_to_keep_is_not_asked_about(client, mum):
    client.post("/options/", {"pace": "fast", "only": "pace"})
    guest = who(client)
    assertRedirects(sign_in(client, "Mum"), "/")
    assert who(client).pace == "normal"
    client.post("/accounts/logout/")
    assert who(client) == guest


def test_two_who_sat_at_one_table_are_told_why_they_stay_two(client, zoe, mum):
    casual(mum, zoe)
    sign_in(client, "Mum")
    page = client.post(QUESTION, {"answer": "yes"}, follow=True)
    assertContains(page, "so you stay two players")
    assertNotContains(page, 'value="yes"')
    assert (holdings(zoe), holdings(mum)) == ((2, 1), (1, 0))


def test_a_barred_guests_bar_is_shown_and_passes_only_with_a_yes(client, zoe, mum):
    Sanction.objects.create(player=zoe, kind="bar", reason="Stalling")
    assertContains(client.get(sign_in(client, "Mum").url), "you would be too")
    assert not sanction_of(mum, Sanction.Kind.BAR)
    answer(client, "yes")
    assert sanction_of(mum, Sanction.Kind.BAR)


def test_a_locked_out_guest_is_not_merged_and_signing_in_and_out_does_not_free_the_browser(client, zoe, mum):
    User.objects.filter(pk=zoe.pk).update(is_active=False)
    assertRedirects(sign_in(client, "Mum"), "/")
    answer(client, "yes")
    client.post("/accounts/logout/")
    assert (holdings(mum), client.post("/play/").status_code) == ((0, 0), 403)


def test_the_accounts_own_options_stand(client, zoe, mum):
    User.objects.filter(pk=zoe.pk).update(pace="fast", felt="wine", language="fi")
    User.objects.filter(pk=mum.pk).update(pace="relaxed", language="en")
    sign_in(client, "Mum")
    answer(client, "yes")
    mum.refresh_from_db()
    assert (mum.pace, mum.felt, mum.language) == ("relaxed", "wine", "en")


def test_somebody_else_can_sign_up_and_leave_the_guest_alone(client, zoe):
    assertContains(client.get("/accounts/signup/"), 'name="not_the_guest"')
    assertRedirects(sign_up(client, "Dad", not_the_guest="on"), "/")
    client.post("/accounts/logout/")
    assert (who(client), holdings(zoe)) == (zoe, (1, 1))


@pytest.mark.parametrize("name", ["Mum", "Newcomer"])
def test_a_merge_that_fails_at_its_end_changes_nothing_and_can_be_done_again(client, zoe, mum, name):
    with mock.patch(
        "games.features.drills.receivers.adopt_drills", side_effect=OperationalError("database or disk is full")
    ):
        if name == "Mum":
            sign_in(client, name)
            assert answer(client, "yes").status_code == 503
        else:
            assert sign_up(client, name).status_code == 503
    assert holdings(zoe) == (1, 1)
    sign_in(client, name)
    answer(client, "yes")
    assert holdings(User.objects.get(username=name)) == (1, 1)


def test_two_merges_at_once_give_everything_to_one_account(zoe, mum, ben):
    at_once(lambda: adopt_guest(guest=zoe, account=mum), lambda: adopt_guest(guest=zoe, account=ben))
    assert sorted([holdings(mum), holdings(ben)]) == [(0, 0), (1, 1)]


def test_a_guest_on_a_browser_whose_account_was_deleted_elsewhere_is_called_to_their_table(client, mum, ana):
    sign_in(client, "Mum")
    mum.delete()
    client.post(f"/tables/{(code := room(ana))}/join/")
    seating.start(code=code, player=ana.pk)
    assertContains(client.get("/how-to-play/"), f"/tables/{code}/")
