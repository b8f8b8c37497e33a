"""Against a real mail server."""

import email
import email.policy
import re
from datetime import timedelta
from importlib import import_module

import pytest
from aiosmtpd.controller import Controller
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client
from django.utils import timezone
from django.utils.http import int_to_base36
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import User
from harness.services import free_port
from harness.visitor import PASSWORD
from tests.accounts.test_pages import sign_in, sign_up

pytestmark = pytest.mark.usefixtures("db")

ADDRESS = re.compile(r"[\w.]+@example\.org")
NEW = "queen of hearts"


class Inbox(list):
    answer = "250 OK"

    async def take(self, server, session, envelope):
        if self.answer.startswith("250"):
            self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.answer

    def links(self):
        found = [re.search(r"http://testserver(\S+)", mail.get_content())[1] for mail in self]
        self.clear()
        return found


@pytest.fixture
def inbox(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    inbox = Inbox()
    inbox.handle_DATA = inbox.take
    server = Controller(inbox, settings.EMAIL_HOST, settings.EMAIL_PORT, server_hostname="localhost")
    server.start()
    yield inbox
    server.stop()


def manage(client, action, address):
    return client.post("/accounts/email/", {f"action_{action}": "", "email": address}, follow=True)


def ask_for_reset(address):
    return Client().post("/accounts/password/reset/", {"email": address}, follow=True)


def reset_by(link):
    browser = Client()
    browser.post(browser.get(link).url, {"password1": NEW, "password2": NEW})


def confirmed(name, address, inbox):
    """Signs up in a new browser, and confirms the address there."""
    sign_up(browser := Client(), name, email=address)
    browser.post(inbox.links()[-1])
    return browser


def assert_shown_and_reset_by(client, inbox, *addresses, unconfirmed=()):
    client.get("/")  # Which takes any message that names an address.
    for page in ("/accounts/", "/accounts/email/"):
        text = client.get(page).text
        assert set(ADDRESS.findall(text)) == {*addresses, *unconfirmed}
        assert re.findall(r"<b>(\S+)</b> cannot reset", text) == list(unconfirmed)
        assert text.count("Send the link again") == len(unconfirmed)
    inbox.clear()
    for address in ("old@example.org", "new@example.org", "slip@example.org"):
        ask_for_reset(address)
    assert sorted(mail["To"] for mail in inbox) == sorted(addresses)


def test_each_account_that_shares_an_address_can_confirm_it_and_be_recovered(inbox):
    for name in ("Bill", "Zoë"):
        confirmed(name, "family@example.org", inbox)
    ask_for_reset(" Family@Example.org ")
    assert [name in mail["Subject"] for name, mail in zip(("Bill", "Zoë"), inbox, strict=True)] == [True, True]
    for link in inbox.links():
        reset_by(link)
    for name in ("bill", "zoë"):
        assertRedirects(sign_in(Client(), name, NEW), "/")


@pytest.mark.parametrize("has_an_account", [False, True])
def test_the_owner_of_a_mistyped_address_learns_no_name_and_cannot_confirm_or_reset(client, inbox, has_an_account):
    sign_up(client, "Bartholomew", email="slip@example.org")
    assert "Bartholomew" not in inbox[0]["Subject"] + inbox[0].get_content()
    [link], stranger = inbox.links(), Client()
    if has_an_account:
        sign_up(stranger, "Eve")
        assertContains(stranger.get(link), "for another account")
    for headers in ({}, {"accept": "application/json"}):
        for send in (stranger.get, stranger.post):
            assert "Bartholomew" not in send(link, headers=headers, follow=True).text
    assert_shown_and_reset_by(client, inbox, unconfirmed=["slip@example.org"])


def test_a_link_opened_in_another_browser_leads_through_the_sign_in(client, inbox):
    sign_up(Client(), "Bill", email="old@example.org")
    sign_up(client, "Mum")
    [link] = inbox.links()
    form = client.post("/accounts/logout/", {"next": link}, follow=True).redirect_chain[-1][0]
    assertRedirects(client.post(form, {"login": "Bill", "password": PASSWORD}), link)
    client.post(link)
    assert_shown_and_reset_by(client, inbox, "old@example.org")


def test_an_account_whose_address_cannot_reset_is_told_on_every_page_until_it_can(client, inbox):
    client.force_login(User.objects.create_superuser("Boss", "Old@example.org", PASSWORD))
    for page in ("/", "/lobby/"):
        assertContains(client.get(page), "<b>old@example.org</b> cannot reset your password")
    assert_shown_and_reset_by(client, inbox, unconfirmed=["old@example.org"])
    manage(client, "send", "old@example.org")
    client.post(*inbox.links())
    assertNotContains(client.get("/"), "cannot reset")


def test_upgrading_ends_earlier_confirmations_and_reset_links(inbox):
    browser, bill = confirmed("Bill", "old@example.org", inbox), User.objects.get()
    token = EmailAwarePasswordResetTokenGenerator().make_token(bill)
    import_module("accounts.migrations.0007_confirm_addresses_again").unconfirm(apps, connection.schema_editor())
    assertContains(Client().get(f"/accounts/password/reset/key/{int_to_base36(bill.pk)}-{token}/"), "no longer works")
    assertContains(browser.get("/"), "cannot reset your password")
    assert_shown_and_reset_by(browser, inbox, unconfirmed=["old@example.org"])


def test_a_reset_lifts_the_lock_and_leads_on_to_where_they_were_going(client, inbox):
    confirmed("Bill", "Bill@Example.org", inbox)
    for _ in range(11):
        page = client.post("/accounts/login/", {"login": "Bill", "password": "wrong", "next": "/lobby/"})
    client.post(re.search(r'href="([^"]+)">Forgot', page.text)[1], {"email": "bill@example.org"})
    done = client.post(client.get(*inbox.links()).url, {"password1": NEW, "password2": NEW}, follow=True)
    form = re.search(r'primary" href="([^"]+)">Sign in', done.text)[1]
    assertRedirects(client.post(form, {"login": "Bill", "password": NEW}), "/lobby/")


def test_the_account_shows_exactly_the_addresses_that_can_reset_it(client, inbox):
    sign_up(client, "Bill")
    assert_shown_and_reset_by(client, inbox)
    manage(client, "add", "slip@example.org")
    assert_shown_and_reset_by(client, inbox, unconfirmed=["slip@example.org"])
    manage(client, "add", "old@example.org")
    client.post(inbox.links()[-1])
    assert_shown_and_reset_by(client, inbox, "old@example.org")
    manage(client, "add", "new@example.org")
    assert_shown_and_reset_by(client, inbox, "old@example.org", unconfirmed=["new@example.org"])
    links = inbox.links()
    manage(client, "remove", "old@example.org")
    assert_shown_and_reset_by(client, inbox, unconfirmed=["new@example.org"])
    assertContains(Client().get(links[0]), "no longer works")
    manage(client, "remove", "new@example.org")
    assert_shown_and_reset_by(client, inbox)


@pytest.mark.parametrize("replacement", [["new@example.org"], []])
def test_an_address_replaced_in_the_admin_no_longer_resets(client, admin_client, inbox, replacement):
    sign_up(client, "Bill", email="old@example.org")
    client.post(*inbox.links())
    manage(client, "add", "slip@example.org")
    fields = {"username": "Bill", "is_active": "on", "email": "".join(replacement).title()}
    admin_client.post(f"/admin/accounts/user/{User.objects.get(username='Bill').pk}/change/", fields)
    assert_shown_and_reset_by(client, inbox, unconfirmed=replacement)
    assert admin_client.get("/admin/account/emailaddress/", follow=True).status_code == 404


def test_every_press_of_send_again_says_what_came_of_it(client, inbox):
    sign_up(client, "Bill", email="bill@example.org")
    assertContains(client.get("/"), "was sent to bill@example.org")
    for _ in range(9):
        assertContains(manage(client, "send", "bill@example.org"), "was sent to bill@example.org")
    over = manage(client, "send", "bill@example.org")
    assertContains(over, "ten minutes")
    assertNotContains(over, "was sent to")
    assert len(inbox) == 10


@pytest.mark.parametrize("fault", ["refuses", "is down", "is not set"])
def test_a_page_never_claims_mail_that_was_not_sent(client, inbox, settings, fault):
    inbox.answer = "554 No"
    if fault == "is down":
        settings.EMAIL_PORT = free_port()
    elif fault == "is not set":
        settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    sign_up(client, "Bill", email="old@example.org")
    pages = [client.get("/"), manage(client, "send", "old@example.org"), manage(client, "add", "new@example.org")]
    EmailAddress.objects.update(verified=True)
    for page in (*pages, ask_for_reset("new@example.org")):
        assertContains(page, "no mail server" if fault == "is not set" else "could not be sent")
        assert re.search("whoever runs", page.text, re.IGNORECASE)
        assert not re.search("was sent to|email sent|on its way|Check your email", page.text)


def test_a_link_mailed_from_the_hosts_own_machine_works_on_a_phone(client, inbox, settings):
    settings.NETWORK_ADDRESS = "192.168.1.9"
    browser = Client(headers={"host": "localhost:8000"})
    sign_up(browser, "Bill", email="bill@example.org")
    EmailAddress.objects.update(verified=True)
    browser.post("/accounts/password/reset/", {"email": "bill@example.org"})
    assert ["http://192.168.1.9:8000/accounts/" in mail.get_content() for mail in inbox] == [True, True]


def test_strangers_who_give_your_address_neither_flood_it_nor_crowd_you_out(client, inbox):
    for number in range(25):
        User.objects.create_user(f"stranger {number}", "bill@example.org")
    sign_up(client, "Bill", email="bill@example.org")
    client.post(*inbox.links())
    ask_for_reset("bill@example.org")
    assert (len(inbox), "Bill" in inbox[0]["Subject"]) == (1, True)


def test_a_parent_follows_two_childrens_links_at_once_and_stays_signed_in(client, inbox):
    for name in ("Bill", "Zoë"):
        confirmed(name, "family@example.org", inbox)
    sign_up(client, "Mum")
    ask_for_reset("family@example.org")
    forms = [client.get(link).url for link in inbox.links()]
    for name, form in zip(("Bill", "Zoë"), forms, strict=True):
        assertContains(client.get(form), f"<bdi>{name}</bdi>")
        client.post(form, {"password1": NEW, "password2": NEW})
        assertRedirects(sign_in(Client(), name, NEW), "/")
    assert get_user(client).username == "Mum"


def test_a_confirmed_address_is_sent_no_dead_link(client, inbox):
    sign_up(client, "Bill", email="bill@example.org")
    client.post(*inbox.links())
    assertContains(manage(client, "send", "bill@example.org"), "is already confirmed")
    assert not inbox


def test_an_address_may_be_typed_on_any_keyboard(client, inbox):
    typed = "\u3000\uff22ill\u30fc\u0967\u0968\uff20example\u3002org"
    assertNotContains(client.get("/accounts/signup/"), 'type="email"')
    browser = confirmed("Bill", typed, inbox)
    assertContains(manage(browser, "add", typed), "already associated")
    ask_for_reset(typed)
    assert [mail["To"] for mail in inbox] == ["bill-12@example.org"]


def test_somebody_at_a_signed_in_browser_cannot_give_the_account_their_own_address(client, inbox):
    sign_up(client, "Mum")
    User.objects.update(last_login=timezone.now() - timedelta(minutes=6))
    fields = {"action_add": "", "email": "other@example.org"}
    assertContains(client.post("/accounts/email/", fields | {"password": "a guess"}), "not your password")
    assert (client.post("/accounts/email/", fields).status_code, EmailAddress.objects.count()) == (200, 0)
    client.post("/accounts/email/", fields | {"password": PASSWORD})
    assert User.objects.get().addresses == ["other@example.org"]
