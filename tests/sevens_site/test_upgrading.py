"""`stored/` has a dump of a small site for each form that the database has had, with what that site showed."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from harness.visitor import PASSWORD, Visitor

DUMPS = pytest.mark.parametrize("dump", sorted(Path(__file__).with_name("stored").glob("*.sql")), ids=lambda d: d.stem)


def restore(dump, file):
    file.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(file)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
        return dict(database.execute("SELECT app, max(name) FROM django_migrations GROUP BY app"))


def assert_whole(site, dump):
    shown = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    visitor, code = Visitor(site.serve().url), shown["unfinished"]
    visitor.post("/accounts/login/", login="Мария", password=PASSWORD)
    assert {code: visitor.record(code) for code in shown["records"]} == shown["records"]
    assert "Мария" in visitor.get("/leaderboard/").text
    assert "Good play averages" in visitor.get(f"/tables/{code}/rounds/1/").text
    assert site.seed("User.objects.values_list('pace', 'auto_pass').get()") == ["fast", True]
    with visitor.socket(code) as table:
        assert {field: table.view[field] for field in shown["view"]} == shown["view"]
        assert len(table.play_round()["scores"]) == 2


@DUMPS
def test_one_process_opens_what_an_earlier_version_stored(site, dump):
    restore(dump, site.folder / "data" / "sevens.sqlite3")
    assert_whole(site, dump)


@DUMPS
def test_migrate_brings_postgresql_up_from_an_earlier_version(site, dump, postgres_url):
    applied = restore(dump, site.folder / "earlier.sqlite3")
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {dump.stem}")
    site.variables["DATABASE_URL"] = "sqlite:///earlier.sqlite3"
    site.run("migrate").check_returncode()
    site.variables["DATABASE_URL"] = f"{postgres_url.rpartition('/')[0]}/{dump.stem}"
    site.run("import_sqlite", "earlier.sqlite3").check_returncode()
    for app in ("games", "accounts"):
        site.run("migrate", app, applied[app]).check_returncode()
    site.run("migrate").check_returncode()
    assert_whole(site, dump)
