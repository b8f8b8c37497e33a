import re
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection

from accounts.models import User
from games.features.operating.models import StatusEvent
from games.models import Heartbeat
from harness.services import eventually
from harness.site import Site
from harness.visitor import Visitor
from sevens_site.management import daily_backups
from sevens_site.management.daily_backups import DailyBackups


class Calendar:
    """Looks for a backup to make, on a day of the test's choosing."""

    def __init__(self, folder):
        self.folder, self.day, self.job = folder, date(2030, 1, 1), DailyBackups()

    def look(self, days_later=1):
        self.day += timedelta(days_later)
        self.job.back_up_if_due()
        return [int(file.name.removesuffix(".sqlite3")[-2:]) for file in self.files()]

    def files(self):
        return sorted(self.folder.glob("*"))


@pytest.fixture
def calendar(db, settings, tmp_path, monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("Only a site on SQLite backs itself up")
    settings.BACKUP_DIR = tmp_path / "back ups?#"
    calendar = Calendar(settings.BACKUP_DIR)
    monkeypatch.setattr(daily_backups, "today", lambda: calendar.day)
    return calendar


def change(number):
    User.objects.update(email=f"{number}@example.org")


def test_there_is_one_backup_for_each_day_that_anything_changed(calendar):
    assert calendar.look(0) == []  # An empty site would use up its first day's.
    User.objects.create_user("ana")
    assert calendar.look(0) == [1]
    change(1)
    assert calendar.look(0) == [1]
    calendar.job = DailyBackups()  # The laptop was off overnight.
    assert calendar.look() == [1, 2]
    assert calendar.look() == [1, 2]
    User.objects.all().delete()
    assert calendar.look(0) == [1, 2, 3]
    assert StatusEvent.objects.get().kind == StatusEvent.Kind.BACKUP


def test_housekeeping_is_no_change_and_looking_writes_nothing(calendar, ana):
    def stamps():
        live = connection.settings_dict["NAME"]
        files = [calendar.folder, *calendar.files(), *live.parent.glob(f"{live.name}*")]
        return {file: file.stat().st_mtime_ns for file in files if not file.name.endswith("-shm")}

    calendar.look(0)
    Heartbeat.objects.create()
    StatusEvent.objects.create(kind=StatusEvent.Kind.ERROR)
    SessionStore().create()
    before = stamps()
    assert (calendar.look(), calendar.look(), stamps()) == ([1], [1], before)


def test_the_last_seven_are_kept_and_other_files_are_left_alone(calendar, ana):
    calendar.look(0)
    [first] = calendar.files()
    first.with_name(f"{first.name}.partial").write_text("A kill cut this short.")
    (mine := first.with_name("mine-2020-01-30.sqlite3")).write_text("The operator's own.")
    for number in range(8):
        change(number)
        calendar.look()
    assert mine.exists()
    mine.unlink()
    assert calendar.look() == [3, 4, 5, 6, 7, 8, 9]
    change("late")
    assert calendar.look(-9) == [1, 4, 5, 6, 7, 8, 9]  # The clock has been put back.
    assert calendar.look() == [1, 4, 5, 6, 7, 8, 9]


def test_a_backup_that_has_been_damaged_is_followed_by_a_new_one(calendar, ana):
    calendar.look(0)
    calendar.files()[0].write_text("not a database" * 100)
    assert calendar.look() == [1, 2]


@pytest.mark.parametrize("fault", ["free on the disk", "damaged"])
def test_a_backup_that_fails_is_logged_once_and_replaces_none(calendar, ana, settings, monkeypatch, caplog, fault):
    settings.BACKUPS_KEPT = 2
    calendar.look(0), change(1), calendar.look(), change(2)
    good = [file.read_bytes() for file in calendar.files()]
    if fault == "damaged":
        source = calendar.folder.parent / connection.settings_dict["NAME"].name
        shutil.copy(calendar.files()[0], source)
        with closing(sqlite3.connect(source)) as damaged, damaged:
            damaged.execute("PRAGMA writable_schema=ON")
            damaged.execute(
                "UPDATE sqlite_master SET sql = replace(sql, '\"last_login\" datetime', '\"last_login\" datetime NOT') "
                "WHERE name = 'accounts_user'"
            )
        monkeypatch.setattr(daily_backups.database, "sqlite_file", lambda: source)
    else:
        monkeypatch.setattr(daily_backups, "ROOM_FOR_PLAY", shutil.disk_usage(calendar.folder).total)
    calendar.look(), calendar.look(0)
    assert [file.read_bytes() for file in calendar.files()] == good
    [error] = caplog.messages
    assert fault in error


def test_players_are_told_how_long_backups_hold_what_they_delete(client, calendar, settings):
    assert "each of the last 7 days on which anything changed" in client.get("/privacy/").text
    settings.BACKUP_DIR = None
    assert "each of the last" not in client.get("/privacy/").text


def test_a_site_backs_up_as_it_starts_and_that_file_alone_gives_a_guest_their_match(site, tmp_path_factory):
    server = site.serve()
    guest = Visitor(server.url)
    code = guest.play_now()
    server.stop()
    server, folder = site.serve(), site.folder / "data" / "backups"
    [backup] = eventually(lambda: list(folder.glob("*.sqlite3")))
    server.wait_for(f"backups in {re.escape(str(folder))}")
    assert "is running" in site.run("restore", str(backup)).stderr
    server.stop()
    with Site(tmp_path_factory.mktemp("elsewhere")) as elsewhere:
        elsewhere.run("restore", str(backup)).check_returncode()
        guest.url = elsewhere.serve().url
        with guest.socket(code) as table:
            assert table.until()["you"] == 0


def test_backups_dated_in_the_future_do_not_keep_their_places(calendar, ana):
    for number, days_later in enumerate([3653, 1, 1, 1, 1, 1, -3650, *[1] * 6]):
        change(number)
        calendar.look(days_later)
    assert [file.stem[-10:] for file in calendar.files()] == [f"2030-01-{day:02}" for day in range(9, 16)]
