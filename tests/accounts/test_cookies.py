from datetime import timedelta

import pytest
import time_machine
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from accounts.models import User
from harness.visitor import PASSWORD
from tests.accounts.test_pages import sign_in, sign_up

pytestmark = pytest.mark.usefixtures("db")

FOREIGN, ANOTHER_SITES = "0" * 32, "sevens_session_0123abcd"


def copy_of(client, *names):
    other = Client()
    other.cookies.load({name: client.cookies[name].value for name in names or client.cookies})
    return other


def seat_at(client, table):
    return client.get(table).context["view"]["you"]


def change_password(client, name):
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, "password1": "Qx" * 5, "password2": "Qx" * 5})


@pytest.mark.parametrize("act", [sign_up, sign_in, change_password])
def test_a_request_that_set_out_with_the_old_cookie_leaves_the_new_one_alone(client, act):
    if act is not sign_up:
        User.objects.create_user("Bill", password=PASSWORD)
    if act is change_password:
        sign_in(client, "Bill")
    table = client.post("/play/").url
    late = copy_of(client)
    act(client, "Bill")
    assert set(late.get(table).cookies) <= {"csrftoken"} | {name for name in late.cookies if "messages" in name}
    client.post("/accounts/guest/", {"answer": "yes"})
    assert seat_at(client, table) == 0


@pytest.mark.parametrize("theirs", [FOREIGN, ""], ids=["replaced", "deleted"])
def test_another_site_on_this_host_cannot_take_a_guests_matches(client, theirs):
    table = client.post("/play/").url
    client.cookies.load({"sessionid": theirs, "messages": "theirs"})
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        assert seat_at(client, table) == 0
    assert client.cookies["messages"].value == "theirs"
    assert not theirs or client.cookies["sessionid"].value == theirs


def test_nor_can_another_site_of_sevens(client):
    table = client.post("/play/").url
    client.cookies[ANOTHER_SITES] = FOREIGN
    assert seat_at(client, table) == 0


def test_no_other_site_is_signed_out_by_ours(client):
    assert "sessionid" not in client.post("/play/").cookies
    sign_up(client, "Bill")
    assert "sessionid" not in client.cookies


def test_a_guest_who_holds_only_djangos_usual_cookie_keeps_their_matches_and_is_given_ours(client):
    table, returning = client.post("/play/").url, Client()
    returning.cookies["sessionid"] = client.session.session_key
    assert seat_at(returning, table) == 0
    returning.cookies["sessionid"] = FOREIGN
    assert seat_at(returning, table) == 0


def test_our_own_cookie_comes_before_an_earlier_one(client):
    other = Client()
    other.post("/play/")
    table = client.post("/play/").url
    client.cookies["sessionid"] = other.session.session_key
    assert seat_at(client, table) == 0


def test_a_new_secret_key_signs_accounts_out_and_costs_no_guest_a_match(client, settings):
    table, account = client.post("/play/").url, Client()
    sign_up(account, "Bill")
    settings.SECRET_KEY, settings.SESSION_COOKIE_NAME = "a new one", ANOTHER_SITES
    client.cookies[ANOTHER_SITES] = FOREIGN  # From a visit before the backup was restored.
    assert seat_at(client, table) == 0
    assert seat_at(copy_of(client, ANOTHER_SITES), table) == 0
    assert not account.get("/").context["user"].is_authenticated


def test_a_guest_who_keeps_coming_back_is_remembered_for_over_a_year(client):
    table, start = client.post("/play/").url, timezone.now()
    for days in (300, 600):
        with time_machine.travel(start + timedelta(days=days)):
            page = client.get(table)
            assert page.context["view"]["you"] == 0
            assert [page.cookies[name]["max-age"] for name in page.cookies if "session" in name] == [365 * 86400]
            assert not [name for name in client.get(table).cookies if "session" in name]


@pytest.mark.parametrize(("failing", "status"), [("UPDATE", 200), ("", 503)], ids=["the disk is full", "all is away"])
def test_a_day_later_an_outage_is_no_fault_of_the_cookies(client, failing, status):
    def fail(execute, sql, *rest):
        if sql.startswith(failing):
            raise OperationalError("disk I/O error")
        return execute(sql, *rest)

    table = client.post("/play/").url
    client.cookies["sessionid"] = FOREIGN
    with time_machine.travel(timezone.now() + timedelta(days=1)), connection.execute_wrapper(fail):
        assert client.get(table).status_code == status
