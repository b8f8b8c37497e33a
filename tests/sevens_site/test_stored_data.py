"""Backing up, restoring, stopping and upgrading, as an operator does them."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import psycopg
import pytest

from harness.disks import small_disk
from harness.drill.stored_data import Backup, Merge, Upgrade, drill
from harness.release.stored import load_into_sqlite, unpack
from harness.services import load_into_postgresql
from harness.site import Site
from harness.visitor import Visitor
from tests.conftest import installed
from tests.sevens_site.test_serve import sentence

pytestmark = pytest.mark.slow

NEWER = "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_x', '2030-01-01')"
OLDEST, LATEST = "9964bf4", "ed4ea12"


def ask(file, sql):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(sql).fetchall()


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file() and file.name[0] != "."}


@pytest.fixture
def file(site, request):
    """The site's database, as a release left it."""
    load_into_sqlite(site.folder / "data", unpack(f"{getattr(request, 'param', LATEST)}.sqlite")[0])
    return site.folder / "data" / "sevens.sqlite3"


def test_a_site_is_backed_up_restored_moved_to_postgresql_and_backed_up_again(site, postgres_url):
    def resume(*people):
        """With the same cookies, at the same port."""
        running = site.serve(server.port)
        for person in people:
            code, view, record = played[person]
            with person.socket(code) as table:
                assert (table.view, person.record(code)) == (view, record)
            assert person.play_now() != code
        running.stop()

    data, server, played = site.folder / "data", site.serve(), {}
    account, guest = Visitor(server.url).sign_up("Мария"), Visitor(server.url)
    account.post("/ranked/start/").raise_for_status()
    account.post(urlsplit(account.get("/ranked/").url).path + "leave/")
    for person in (account, guest):
        with person.socket(code := person.play_now()) as table:
            table.play_round()
        with person.socket(code) as table:
            played[person] = code, table.view, person.record(code)
    assert site.run("backup", "copy").returncode == 0
    assert (site.folder / "copy").stat().st_mode & 0o077 == 0
    assert "already exists" in sentence(site.run("backup", "copy"))
    assert "stop it first" in sentence(site.run("restore", "copy"))
    server.stop(signal.SIGKILL)

    shutil.rmtree(data)
    assert site.run("restore", "copy").returncode == 0
    resume(account, guest)

    site.variables["DATABASE_URL"] = load_into_postgresql(postgres_url, "moved")
    assert "Copied" in site.run("import_sqlite", "copy").stdout
    assert "already has players" in site.run("import_sqlite", "copy").stderr
    resume(account, guest)

    assert site.run("backup", "dump").returncode == 0
    assert "is not empty" in sentence(site.run("restore", "dump"))
    site.variables["DATABASE_URL"] = load_into_postgresql(postgres_url, "restored")
    assert "no site" in sentence(site.run("backup", "nothing"))
    whole = (site.folder / "dump").read_bytes()
    (site.folder / "cut").write_bytes(whole[:-2000])
    assert "cannot restore" in sentence(site.run("restore", "cut"))
    assert site.run("restore", "dump").returncode == 0
    (data / "secret_key").unlink()  # A dump has no key, and a guest needs none.
    resume(guest)


def test_after_a_clean_stop_the_one_file_is_the_whole_site(site):
    server = site.serve()
    guest = Visitor(server.url)
    with guest.socket(code := guest.play_now()) as table:
        table.play_round()
        assert server.stop(signal.SIGTERM) == 0
    assert [file.name for file in (site.folder / "data").glob("sevens.sqlite3*")] == ["sevens.sqlite3"]
    with Site(site.folder, SEVENS_DATA_DIR=str(site.folder / "elsewhere")) as moved:
        (site.folder / "elsewhere").mkdir()
        shutil.copy(site.folder / "data" / "sevens.sqlite3", site.folder / "elsewhere")
        moved.serve(server.port)
        with guest.socket(code) as table:
            assert (table.view["you"], len(table.view["scores"])) == (0, 1)

    os.truncate(site.folder / "data" / "sevens.sqlite3", 0)
    assert "is empty, though a site has been there" in sentence(site.run("serve", "--port", "0"))


def test_a_restore_keeps_what_it_replaces_and_is_not_undone_by_the_old_log(site, file):
    site.run("backup", "old").check_returncode()
    server = site.serve()
    Visitor(server.url).sign_up("latecomer")
    server.stop(signal.SIGKILL)
    [copy] = file.parent.glob("before-upgrade-*")
    copy.write_text("It must be left alone.")
    assert site.run("restore", "old").returncode == 0
    assert copy.read_text() == "It must be left alone."
    [kept] = file.parent.glob("before-restore-*")
    latecomers = "SELECT count(*) FROM accounts_user WHERE username = 'latecomer'"
    assert (ask(file, latecomers), ask(kept / file.name, latecomers)) == ([(0,)], [(1,)])
    assert site.run("migrate", "--check").returncode == 0

    file.write_text("not a database" * 100)
    assert site.run("restore", str(kept / file.name)).returncode == 0
    assert ask(file, latecomers) == [(1,)]


@pytest.mark.parametrize("fault", ["empty", "cut short", "overwritten in the middle", "newer"])
def test_a_backup_that_is_damaged_or_newer_changes_nothing(site, file, fault):
    backup, whole = site.folder / "backup", file.read_bytes()
    middle = len(whole) // 4096 // 2 * 4096
    overwritten = whole[:middle] + b"\xff" * 40_960 + whole[middle + 40_960 :]
    backup.write_bytes({"empty": b"", "cut short": whole[:middle], "newer": whole}.get(fault, overwritten))
    if fault == "newer":
        ask(backup, NEWER)
    (file.parent / "secret_key").write_text("the site's own")
    before = files_in(file.parent) | {"lock": b""}
    assert ("newer version" if fault == "newer" else "cannot restore") in sentence(site.run("restore", "backup"))
    assert files_in(file.parent) == before
    assert not list(file.parent.glob("before-*"))


def test_one_changed_byte_within_a_value_is_damage_but_an_edit_with_sqlite_is_not(site, file):
    site.run("backup", "good").check_returncode()
    whole = (site.folder / "good").read_bytes()
    (site.folder / "bad").write_bytes(whole.replace(b"argon2$", b"argon3$", 1))
    assert "has been damaged" in sentence(site.run("restore", "bad"))
    assert "has been damaged" in sentence(site.run("import_sqlite", "bad"))
    ask(site.folder / "good", "DELETE FROM django_session")
    assert site.run("restore", "good").returncode == 0


def test_a_backup_that_cannot_be_written_is_one_sentence_and_no_file(site, file):
    site.command = "sh", "-c", 'ulimit -f 200; exec "$@"', "sh", *site.command
    assert "Sevens cannot make copy" in sentence(site.run("backup", "copy"))
    assert not list(site.folder.glob("copy*"))


def test_a_backup_does_not_go_through_pgbouncer(site, postgres_url):
    site.variables["DATABASE_URL"] = f"{postgres_url}?pgbouncer=true"
    assert "PostgreSQL itself" in sentence(site.run("backup", "copy"))
    assert not list(site.folder.glob("copy*"))


def test_an_upgrade_that_fails_changes_nothing_and_keeps_one_copy_of_the_last_few(site, file):
    applied = "SELECT count(*) FROM django_migrations"
    before = ask(file, applied)
    for day in range(1, 5):
        (file.parent / f"before-upgrade-2020-01-0{day}.sqlite3").touch()
        os.utime(file.parent / f"before-upgrade-2020-01-0{day}.sqlite3", (day, day))
    ask(file, "CREATE TABLE games_dailymatch (in_the_way)")  # A late migration makes this.
    for _ in range(2):
        assert "has left it as it was" in site.run("serve", "--port", "0").stderr
        assert (ask(file, applied), len(list(file.parent.glob("before-upgrade-*")))) == (before, 5)

    ask(file, "DROP TABLE games_dailymatch")
    server = site.serve()
    *older, copy = sorted(file.parent.glob("before-upgrade-*"), key=os.path.getmtime)
    assert [each.stem[-2:] for each in older] == ["03", "04"]
    assert (ask(copy, applied), str(copy) in server.output, copy.stat().st_mode & 0o077) == (before, True, 0)
    server.stop()
    ask(file, NEWER)
    assert "newer version" in sentence(site.run("serve", "--port", "0"))


@pytest.mark.parametrize("file", [OLDEST], indirect=True)
def test_a_database_that_was_left_between_a_migration_and_its_note_is_upgraded(site, file):
    site.run("migrate", "games", "0011").check_returncode()
    ask(file, "DELETE FROM django_migrations WHERE name = '0011_clubs'")
    assert site.run("migrate").returncode == 0


def test_processes_that_start_together_on_postgresql_upgrade_it_once(site, postgres_url, redis_url):
    url = load_into_postgresql(postgres_url, "together", unpack(f"{LATEST}.postgresql")[0])
    site.variables |= {"DATABASE_URL": url, "REDIS_URL": redis_url.rpartition("/")[0] + "/9"}
    both = [site.start(*site.command, "worker") for _ in range(2)]
    for worker in both:
        worker.wait_for("is running")
    assert sum("Upgrading" in worker.output for worker in both) == 1
    with psycopg.connect(url) as database:
        assert not database.execute("SELECT 1 FROM django_migrations GROUP BY app, name HAVING count(*) > 1").fetchall()


@pytest.mark.parametrize(("database", "job"), [("sqlite", Upgrade), ("sqlite", Merge), ("postgresql", Backup)])
def test_the_drill_in_short(database, job, postgres_url, redis_url):
    with installed(small_disk()):
        assert sum(drill(f"{OLDEST}.{database}", times=1, seed=1, jobs=[job]).values())
