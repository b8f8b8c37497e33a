import re
from unittest import mock

import pytest
from django.contrib.auth import get_user
from pytest_django.asserts import assertContains, assertRedirects, assertTemplateUsed

from accounts.models import User
from games.models import SeatRow
from harness.services import free_port
from harness.visitor import PASSWORD

pytestmark = pytest.mark.usefixtures("db")


@pytest.fixture(autouse=True)
def _quick_hashing(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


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


def test_the_loser_of_a_race_for_a_name_is_told(client, transactional_db):
    User.objects.create_user("Bill")
    with mock.patch.object(User, "available_name", return_value="Bill"):
        assertContains(sign_up(client, "Bill"), "took that name a moment ago")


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


def test_resetting_a_password_by_email(client, mailoutbox):
    sign_up(client, "Bill", email="bill@example.org")
    client.post("/accounts/logout/")
    client.post("/accounts/password/reset/", {"email": " Bill@Example.org "})
    form = client.get(re.search(r"http://testserver(\S+)", mailoutbox[-1].body)[1]).url
    client.post(form, {"password1": "queen of hearts", "password2": "queen of hearts"})
    assertRedirects(sign_in(client, "bill", "queen of hearts"), "/")


def test_a_broken_mail_server_does_not_break_signing_up(client, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    sign_up(client, "Bill", email="bill@example.org")
    assert get_user(client).username == "Bill"
    assertContains(client.get("/"), "could not send you an email")


@pytest.mark.parametrize("page", ["", "logout/", "email/", "password/change/", "password/reset/", "confirm-email/x/"])
def test_account_pages_have_the_sites_look(client, page):
    sign_up(client, "Bill")
    assertTemplateUsed(client.get(f"/accounts/{page}"), "base.html")


def test_options_are_kept_for_the_next_table(client):
    assert client.post("/accounts/options/", {"pace": "fast"}).status_code == 403
    table = client.post("/play/").url
    assert client.post("/accounts/options/", {"pace": "warp"}).status_code == 400
    assert client.post("/accounts/options/", {"pace": "fast", "only": "pace"}).status_code == 204
    assert client.post("/accounts/options/", {"auto_pass": "on", "only": "auto_pass"}).status_code == 204
    options = client.get(table).context["options"]
    assert (options["pace"].value(), options["auto_pass"].value()) == ("fast", True)
