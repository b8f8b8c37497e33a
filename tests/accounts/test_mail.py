"""Against a real mail server."""

import email
import email.policy
import re

import pytest
from aiosmtpd.controller import Controller
from django.contrib.auth import get_user
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import User
from harness.services import free_port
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


def assert_shown_and_reset_by(client, inbox, *addresses):
    client.get("/")  # Which takes any message that names an address.
    for page in ("/accounts/", "/accounts/email/"):
        assert set(ADDRESS.findall(client.get(page).text)) == set(addresses)
    inbox.clear()
    for address in ("old@example.org", "new@example.org", "slip@example.org"):
        ask_for_reset(address)
    assert sorted(mail["To"] for mail in inbox) == sorted(addresses)


def test_each_account_that_shares_an_address_can_confirm_it_and_be_recovered(inbox):
    for name in ("Bill", "Zoë"):
        sign_up(Client(), name, email="family@example.org")
    first, _ = inbox.links()
    Client().post(first)
    ask_for_reset(" Family@Example.org ")
    assert [name in mail["Subject"] for name, mail in zip(("Bill", "Zoë"), inbox, strict=True)] == [True, True]
    for link in inbox.links():
        reset_by(link)
    for name in ("bill", "zoë"):
        assertRedirects(sign_in(Client(), name, NEW), "/")


def test_a_reset_lifts_the_lock(client, inbox):
    User.objects.create_user("Bill", "Bill@Example.org", "forgotten")
    for _ in range(11):
        sign_in(client, "Bill", "wrong")
    ask_for_reset("bill@example.org")
    reset_by(*inbox.links())
    assertRedirects(sign_in(client, "Bill", NEW), "/")


def test_the_account_shows_exactly_the_addresses_that_can_reset_it(client, inbox):
    sign_up(client, "Bill")
    assert_shown_and_reset_by(client, inbox)
    manage(client, "add", "slip@example.org")
    assert_shown_and_reset_by(client, inbox, "slip@example.org")
    manage(client, "add", "old@example.org")
    client.post(inbox.links()[-1])
    assert_shown_and_reset_by(client, inbox, "old@example.org")
    manage(client, "add", "new@example.org")
    assert_shown_and_reset_by(client, inbox, "new@example.org", "old@example.org")
    links = inbox.links()
    manage(client, "remove", "old@example.org")
    assert_shown_and_reset_by(client, inbox, "new@example.org")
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
    assert_shown_and_reset_by(client, inbox, *replacement)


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
    for page in (*pages, ask_for_reset("new@example.org")):
        assertContains(page, "no mail server" if fault == "is not set" else "could not be sent")
        assert re.search("whoever runs", page.text, re.IGNORECASE)
        assert not re.search("was sent to|email sent|on its way|Check your email", page.text)


def test_a_link_mailed_from_the_hosts_own_machine_works_on_a_phone(client, inbox, settings):
    settings.NETWORK_ADDRESS = "192.168.1.9"
    browser = Client(headers={"host": "localhost:8000"})
    sign_up(browser, "Bill", email="bill@example.org")
    browser.post("/accounts/password/reset/", {"email": "bill@example.org"})
    assert ["http://192.168.1.9:8000/accounts/" in mail.get_content() for mail in inbox] == [True, True]


def test_strangers_who_give_your_address_neither_flood_it_nor_crowd_you_out(client, inbox):
    for number in range(25):
        User.objects.create_user(f"stranger {number}", "bill@example.org")
    sign_up(client, "Bill", email="bill@example.org")
    client.post(*inbox.links())
    ask_for_reset("bill@example.org")
    assert (len(inbox), "Bill" in inbox[0]["Subject"]) == (20, True)


def test_a_parent_follows_two_childrens_links_at_once_and_stays_signed_in(client, inbox):
    for name in ("Bill", "Zoë"):
        sign_up(Client(), name, email="family@example.org")
    sign_up(client, "Mum")
    for link in inbox.links():
        client.get(link)
        client.post(link)
    ask_for_reset("family@example.org")
    forms = [client.get(link).url for link in inbox.links()]
    for name, form in zip(("Bill", "Zoë"), forms, strict=True):
        assertContains(client.get(form), f"<bdi>{name}</bdi>")
        client.post(form, {"password1": NEW, "password2": NEW})
        assertRedirects(sign_in(Client(), name, NEW), "/")
    assert get_user(client).username == "Mum"


def test_a_confirmed_address_is_sent_no_dead_link(client, inbox):
    sign_up(client, "Bill", email="bill@example.org")
    Client().post(*inbox.links())
    assertContains(manage(client, "send", "bill@example.org"), "is already confirmed")
    assert not inbox
