import re
from contextlib import suppress
from threading import Barrier, BrokenBarrierError
from unittest import mock
from urllib.parse import urlencode

import pytest
from django.contrib.auth import get_user
from django.test import Client
from pytest_django.asserts import assertContains, assertRedirects, assertTemplateUsed

from accounts import names
from accounts.models import User
from games.models import SeatRow
from harness.visitor import PASSWORD
from tests.races import at_once
from tests.tables import casual

pytestmark = pytest.mark.usefixtures("db")


def sign_up(client, name, **more):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, "password2": PASSWORD, **more})


def sign_in(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})


def test_bill_cannot_sign_up_twice_and_signs_in_however_he_types(client):
    assertRedirects(sign_up(client, "Bill"), "/")
    client.post("/accounts/logout/")
    assertContains(sign_up(client, "bill"), "That name is taken")
    assertContains(sign_in(client, "Bill", "wrong"), "do not match")
    assertRedirects(sign_in(client, " BILL "), "/")
    assert get_user(client).username == "Bill"


@pytest.mark.parametrize("name", ["Bill", "BiII"])
@pytest.mark.parametrize("rival", ["signs up", "is renamed"])
def test_of_two_who_take_one_name_or_its_like_at_once_the_second_is_told(admin_client, ana, name, rival):
    checked, real = Barrier(2, timeout=1), User.save

    def save_once_both_have_checked(user, **options):
        with suppress(BrokenBarrierError):  # The other is waiting for this one's lock.
            checked.wait()
        real(user, **options)

    def take_it():
        if rival == "signs up":
            return sign_up(Client(), name)
        return admin_client.post(f"/admin/accounts/user/{ana.pk}/change/", {"username": name, "is_active": "on"})

    with mock.patch.object(User, "save", save_once_both_have_checked):
        answers = at_once(lambda: sign_up(Client(), "Bill"), take_it)
    [refused] = [each for each in answers if each.status_code != 302]
    assertContains(refused, "That name")
    assert User.objects.filter(name_look=names.look_of("Bill")).count() == 1


def test_a_name_and_a_password_may_be_typed_on_any_keyboard(client):
    password = "\uff51ueen\u3000of n\u0303 \u0967\u0968"
    sign_up(Client(), "O\u00b4Neil\u3000\uff2a\u3002\uff17", password1=password, password2=password)
    assert User.objects.get().username == "O'Neil J.7"
    assertRedirects(sign_in(Client(), "o'neil j.7", "queen of ñ 12"), "/")
    assertRedirects(sign_in(Client(), "o'neil j\u0964\u096d", password), "/")
    sign_up(Client(), name := "राम\u0964 \u0967")
    assertRedirects(sign_in(Client(), name), "/")
    User.objects.create_user("Stored as typed", password=password)
    assertRedirects(sign_in(Client(), "Stored as typed", password), "/")
    common = "\uff50assword\u0967"
    assertContains(sign_up(client, "Bill", password1=common, password2=common), "too common")


def test_other_digits_do_not_buy_more_guesses(client):
    User.objects.create_user("Bill7", password=PASSWORD)
    for _ in range(10):
        sign_in(client, "Bill\u096d", "wrong")
    assertContains(sign_in(client, "Bill7"), "Too many failed")


@pytest.mark.parametrize("form", ["/accounts/login/", "/accounts/signup/", "/accounts/password/reset/"])
def test_the_destination_outlasts_failed_forms_and_a_change_of_language(client, form):
    destination = "/leaderboard/?page=1"
    assertContains(client.get(destination), f"/accounts/login/?{urlencode({'next': destination})}")
    failed = client.post(form, {"next": destination}, headers={"referer": f"http://testserver{form}"})
    menu = re.search(r'action="(/language/[^"]*)"', failed.text)[1]
    assertContains(client.post(menu, {"language": "fi"}, follow=True), f'name="next" value="{destination}"')


def test_respelling_a_name_does_not_buy_more_guesses(client):
    User.objects.create_user("Bill", password=PASSWORD)
    for attempt in range(10):
        sign_in(client, "Bi" + "\u200b" * attempt + "ll", "wrong")
    assertContains(sign_in(client, "Bill"), "Too many failed")


@pytest.mark.parametrize("enter", [sign_up, sign_in])
def test_a_guest_keeps_their_matches_on_signing_up_or_in(client, enter):
    if enter is sign_in:
        User.objects.create_user("Bill", password=PASSWORD)
    table = client.post("/play/").url
    assert client.get("/accounts/signup/").status_code == client.get("/accounts/login/").status_code == 200
    enter(client, "Bill")
    if enter is sign_in:
        client.post("/accounts/guest/", {"answer": "yes"})
    assert [user.username for user in User.objects.all()] == ["Bill"]
    assert SeatRow.objects.get(presence="present").player.username == "Bill"
    assertContains(client.get("/"), table)
    assert client.get(table).context["view"]["you"] == 0


def test_a_guest_has_no_account_to_manage_or_sign_in_to(client):
    client.post("/play/")
    assertRedirects(client.get("/accounts/password/set/"), "/accounts/login/?next=/accounts/password/set/")
    with pytest.raises(User.DoesNotExist):
        User.objects.get_by_natural_key(User.objects.get().username)


def test_changing_a_password(client):
    sign_up(client, "Bill")
    new = {"oldpassword": PASSWORD, "password1": "queen of hearts", "password2": "queen of hearts"}
    client.post("/accounts/password/change/", new)
    assert User.objects.get().check_password("queen of hearts")


@pytest.mark.parametrize("page", ["", "logout/", "email/", "password/change/", "password/reset/", "confirm-email/x/"])
def test_account_pages_have_the_sites_look(client, page):
    sign_up(client, "Bill")
    assertTemplateUsed(client.get(f"/accounts/{page}"), "base.html")


def test_a_visitor_who_only_watches_keeps_their_options(client, ana, ben):
    table = f"/tables/{casual(ana, ben)}/"
    assertContains(client.get(table), 'data-saves-to="/accounts/options/"')
    assert client.post("/accounts/options/", {"pace": "warp", "only": "pace"}).status_code == 400
    assert not User.objects.filter(is_guest=True).exists()
    assert client.post("/accounts/options/", {"deck": "four", "only": "deck"}).status_code == 204
    assertContains(client.get(table), 'data-deck="four"')


def test_options_are_kept_for_the_next_table(client):
    table = client.post("/play/").url
    assert client.post("/accounts/options/", {"pace": "warp"}).status_code == 400
    assert client.post("/accounts/options/", {"pace": "fast", "only": "pace"}).status_code == 204
    assert client.post("/accounts/options/", {"large_cards": "on", "only": "large_cards"}).status_code == 204
    options = client.get(table).context["options"]
    assert (options["pace"].value(), options["large_cards"].value()) == ("fast", True)


def test_a_lock_says_how_long_it_lasts_and_any_new_password_lifts_it(client):
    bill = User.objects.create_user("Bill", password=PASSWORD)
    for _ in range(10):
        sign_in(client, "Bill", "wrong")
    assertContains(sign_in(client, "Bill"), "in five minutes")
    bill.set_password("set by the operator")
    bill.save()
    assertRedirects(sign_in(client, "Bill", "set by the operator"), "/")


def test_a_refused_sign_in_names_its_cause(client):
    User.objects.create_user("Bill", "bill@example.org", PASSWORD)
    User.objects.create_user("Eve", password=PASSWORD, is_active=False)
    User.objects.create_user("made@shell", password=PASSWORD)
    assertContains(sign_in(client, "bill@example.org"), "your name, not your email address")
    assertContains(sign_in(client, "Eve", "wrong"), "do not match")
    assertContains(sign_in(client, "Eve"), "has locked this account")
    assertRedirects(sign_in(client, "made@shell"), "/")


@pytest.mark.parametrize("password", ["Bartholomew Q", "bartholomew q1", "barty.quill@example.org"])
def test_a_name_or_address_will_not_do_as_a_password(client, password):
    twice = {"password1": password, "password2": password}
    assertContains(sign_up(client, "Bartholomew Q", email="barty.quill@example.org", **twice), "too similar")
    sign_up(client, "Bartholomew Q", email="barty.quill@example.org")
    assertContains(client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice}), "too similar")


@pytest.mark.parametrize("page", ["confirm-email", "inactive", "reauthenticate", "login/code/confirm"])
def test_allauths_pages_for_what_the_site_does_not_do_are_gone(client, page):
    assert client.get(f"/accounts/{page}/").status_code == 404


@pytest.mark.parametrize("path", ["/me/", "/me/delete/", "/me/history.csv?zone=Asia/Tokyo", "/me/everything.json"])
def test_a_page_of_your_own_asks_you_to_sign_in_and_then_returns(client, path):
    User.objects.create_user("Bill", password=PASSWORD)
    form = client.get(path, follow=True)
    assertContains(form, "You are not signed in")
    fields = {"login": "Bill", "password": PASSWORD, "next": form.context["redirect_field_value"]}
    assert client.post("/accounts/login/", fields).url == path


def test_signing_in_from_a_refused_form_returns_to_the_page_that_held_it(client):
    table = Client().post("/play/").url
    refused = client.post(f"{table}rematch/", headers={"host": "localhost", "referer": f"http://localhost{table}"})
    assertContains(refused, f'/accounts/login/?{urlencode({"next": table})}"', status_code=403)
