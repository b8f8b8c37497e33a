"""When a notice or a sanction ends, and how open pages hear of a notice."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.utils import timezone

from accounts.models import User
from games.features.moderation.models import Sanction
from games.features.operating.models import Notice
from tests.clubs.people import Person


@pytest.fixture
def operator(db, settings):
    """At half past five in the afternoon of 10 March 2030, on a site in India."""
    settings.SEVENS_TIME_ZONE = ZoneInfo("Asia/Kolkata")
    with time_machine.travel(datetime(2030, 3, 10, 12, tzinfo=UTC)):
        yield Person(User.objects.create_superuser("Boss"))


def add_both(operator, player, until):
    return [
        operator.post("/admin/operating/notice/add/", text="Down", until=until),
        operator.post("/admin/moderation/sanction/add/", player=player.pk, kind="bar", reason="x", until=until),
    ]


@pytest.mark.parametrize(
    ("typed", "in_utc"),
    [
        ("2030-03-10", "10 18:30"),
        ("२०३०-०३-१०", "10 18:30"),
        ("2030-03-11 00:00", "10 18:30"),
        ("2030-03-10 21:00", "10 15:30"),
        ("\uff12\uff10\uff13\uff10ー\uff13ー\uff11\uff10\u3000\uff12\uff11\uff1a\uff10\uff10", "10 15:30"),
    ],
)
def test_an_end_is_in_the_sites_zone_and_a_date_alone_is_the_end_of_that_day(operator, ana, typed, in_utc):
    add_both(operator, ana, typed)
    assert [f"{kind.objects.get().until:%d %H:%M}" for kind in (Notice, Sanction)] == [in_utc, in_utc]
    assert "Down" in Person().get("/").text


def test_a_notice_is_shown_for_editing_as_it_was_typed(operator, ana):
    add_both(operator, ana, "2030-03-10 21:00")
    assert (
        'value="2030-03-10 21:00:00"' in operator.get(f"/admin/operating/notice/{Notice.objects.get().pk}/change/").text
    )


@pytest.mark.parametrize("typed", ["2030-03-09", "2030-03-10 17:00"])
def test_an_end_in_the_past_is_refused(operator, ana, typed):
    assert all("in the past" in page.text for page in add_both(operator, ana, typed))
    assert (Notice.objects.count(), Sanction.objects.count()) == (0, 0)


def test_any_open_page_can_ask_for_the_notice(client, db, settings):
    settings.SEVENS_ACCESS = "invited"
    assert client.get("/notice.json").json()["text"] == ""
    Notice.objects.create(text="Down", until=timezone.now() + timedelta(hours=1))
    assert client.get("/notice.json").json()["text"] == "Down"
