"""A stored release's site on a small disk, which can be put back as it was after each fault."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import psycopg
from redis import Redis

from harness.disks import filled, small_disk
from harness.release.looking import everything_of
from harness.release.stored import dump_of_sqlite, load_into_sqlite, people_of, unpack
from harness.services import Service, dump_of, load_into_postgresql, postgres, redis_server
from harness.site import Site
from harness.visitor import Message, Visitor

POSTGRESQL_SCHEMA = """
    SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'public'
    UNION SELECT tablename, indexname FROM pg_indexes WHERE schemaname = 'public'
"""


class StoredSite(Site):
    def __init__(self, folder: Path, disk: Path, release: str, services: tuple[Service, Service] | None) -> None:
        self.dump, self.notes = unpack(release)
        self.disk, self.data, self.services = disk, disk / "data", services
        super().__init__(folder, SEVENS_DATA_DIR=str(self.data))

    def reset(self) -> None:
        """Stops the site, and puts it back as its release left it."""
        self.kill()
        shutil.rmtree(self.data, ignore_errors=True)
        self.variables["SECRET_KEY"] = self.notes["secret_key"]
        if not self.services:
            load_into_sqlite(self.data, self.dump)
            return
        database, redis = self.services
        self.variables["DATABASE_URL"] = load_into_postgresql(database.url, "site", self.dump)
        self.variables["REDIS_URL"] = redis.url
        with Redis.from_url(redis.url) as client:
            client.flushall()

    def upgrade(self) -> None:
        """Makes `reset` put the site back already upgraded, which saves every later start from doing it."""
        self.reset()
        self.run("migrate").check_returncode()
        self.dump = dump_of(self.variables["DATABASE_URL"]) if self.services else dump_of_sqlite(self.data)

    def lose_everything(self) -> None:
        """Leaves what a new machine would have. On PostgreSQL that includes the operator's settings."""
        self.kill()
        shutil.rmtree(self.data)
        if self.services:
            self.variables["DATABASE_URL"] = load_into_postgresql(self.services[0].url, "site")
        else:
            self.variables.pop("SECRET_KEY", None)

    def kill_postgresql(self) -> None:
        if self.services:
            self.services[0].kill()
            self.services[0].start()

    @contextmanager
    def with_a_full_disk(self, room: int) -> Iterator[None]:
        with filled(self.disk, room):
            yield
        if self.services:
            # PostgreSQL gives up when it cannot write its log, and is started again as systemd would.
            if self.services[0].popen.poll() is None:
                self.services[0].kill()
            self.services[0].start()

    def use_up_the_log(self) -> None:
        """PostgreSQL makes its log's files ahead of need, and would not notice a full disk until they ran out."""
        if self.services:
            with suppress(psycopg.Error), psycopg.connect(self.services[0].url, autocommit=True) as admin:
                [(files,)] = admin.execute("SELECT count(*) FROM pg_ls_waldir()").fetchall()
                for _ in range(files):
                    admin.execute("SELECT pg_logical_emit_message(false, '', ''), pg_switch_wal()")

    def schema(self) -> set[tuple[str, str]]:
        """Returns what the database is made of, with the migrations that it says it has."""
        applied = "SELECT app, name FROM django_migrations"
        if self.services:
            with psycopg.connect(self.variables["DATABASE_URL"]) as connection:
                return set(connection.execute(f"{POSTGRESQL_SCHEMA} UNION {applied}"))
        with closing(sqlite3.connect(self.data / "sevens.sqlite3")) as database:
            columns = "SELECT it.name, field.name FROM sqlite_master it LEFT JOIN pragma_table_info(it.name) field"
            return set(database.execute(f"{columns} UNION {applied}"))

    def downloads(self, url: str) -> dict[str, Message]:
        return {name: lasting_data_of(person) for name, person in people_of(self.notes, url).items()}


def lasting_data_of(person: Visitor) -> Message:
    """Returns a player's download, less what a running clock may change."""
    everything = everything_of(person)
    everything["matches"] = [match if match["ended"] else match["code"] for match in everything["matches"]]
    return everything


@contextmanager
def stored_site(release: str) -> Iterator[StoredSite]:
    with ExitStack() as stack:
        folder, disk = Path(stack.enter_context(tempfile.TemporaryDirectory())), stack.enter_context(small_disk())
        services = None
        if release.endswith("postgresql"):
            services = stack.enter_context(postgres(within=disk)), stack.enter_context(redis_server())
        yield stack.enter_context(StoredSite(folder, disk, release, services))
