"""An account's language on a browser that others use too."""

from unittest import mock

import pytest
from django.db import OperationalError
from django.test import Client

from accounts.models import User
from harness.visitor import PASSWORD
from infra.realtime.handshake import language_in
from tests.accounts.test_pages import sign_in


@pytest.fixture
def browser(db):
    User.objects.create_user("Aino", password=PASSWORD, language="fi")
    return Client(headers={"accept-language": "es"})


def language_at(browser, path):
    return browser.get(path)["Content-Language"]


@pytest.mark.parametrize(("chosen_before", "after"), [(None, "es"), ("hi", "hi")])
def test_an_accounts_language_leaves_with_it(browser, chosen_before, after):
    if chosen_before:
        browser.post("/language/", {"language": chosen_before})
    sign_in(browser, "Aino")
    assert language_at(browser, "/") == "fi"
    browser.post("/language/", {"language": "ja"})
    assert language_at(browser, "/lobby/listing/") == "ja"
    browser.post("/accounts/logout/")
    assert [language_at(browser, path) for path in ("/", "/lobby/listing/")] == [after, after]


def test_error_pages_are_in_the_accounts_language_from_the_first_request(browser):
    for send in (lambda client: client.get("/nowhere/"), lambda client: client.post("/play/")):
        (device := Client(enforce_csrf_checks=True)).force_login(User.objects.get())
        page = send(device)
        assert (page.status_code in (403, 404), '<html lang="fi"' in page.text) == (True, True)


def test_pages_that_cannot_look_the_account_up_keep_its_language(browser):
    sign_in(browser, "Aino")
    browser.get("/")
    with mock.patch("accounts.languages.player_of", side_effect=OperationalError):
        assert language_at(browser, "/how-to-play/") == "fi"
    cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in browser.cookies.items())
    assert language_in({"headers": [(b"cookie", cookies.encode())]}) == "fi"
