"""Runs a commit's site on each database, fills it, and stores a dump with what the site showed."""

import json
import lzma
import tempfile
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

from harness.release import STORED, checked_out
from harness.release.features import Features
from harness.release.filling import Club
from harness.release.looking import look
from harness.release.stored import dump_of_sqlite
from harness.services import dump_of, postgres, redis_server
from harness.site import ROOT, Site
from harness.visitor import Message

SECRET_KEY = "The stored cookies are signed with this, and it guards nothing."


def fill(site: Site) -> Message:
    server = site.serve()
    club = Club(server.url)
    features = Features(site, server, club)
    features.fill()
    club.fill()
    return {
        "made": datetime.now(UTC).isoformat(timespec="seconds"),
        "secret_key": SECRET_KEY,
        "cookies": {name: person.session.cookies.get_dict() for name, person in club.people.items()},
        "tables": club.tables,
        "downloads": features.downloads,
        "shown": look(club.url, club.people, club.tables, features.downloads),
    }


def on_sqlite(folder: Path, command: tuple[str, ...]) -> tuple[str, Message]:
    with Site(folder, command, SECRET_KEY=SECRET_KEY) as site:
        notes = fill(site)
    return dump_of_sqlite(folder / "data"), notes


def on_postgresql(folder: Path, command: tuple[str, ...]) -> tuple[str, Message]:
    with postgres() as database, redis_server() as redis:
        with Site(folder, command, SECRET_KEY=SECRET_KEY, DATABASE_URL=database.url, REDIS_URL=redis.url) as site:
            site.run("migrate").check_returncode()
            site.worker()
            notes = fill(site)
        return dump_of(database.url), notes


def main() -> None:
    parser = ArgumentParser(prog="python -m harness.release", description=__doc__)
    parser.add_argument("commit", help="it runs on the packages that are installed now, and names the files")
    commit = parser.parse_args().commit
    with checked_out(commit) as command, tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        # Side by side, because much of the time goes on waiting for clocks.
        jobs = {
            name: pool.submit(make, Path(tempfile.mkdtemp(dir=folder)), command)
            for name, make in (("sqlite", on_sqlite), ("postgresql", on_postgresql))
        }
        for name, job in jobs.items():
            dump, notes = job.result()
            for suffix, text in (("sql", dump), ("json", json.dumps(notes, ensure_ascii=False))):
                file = STORED / f"{commit.replace('/', '-')}.{name}.{suffix}.xz"
                file.write_bytes(lzma.compress(text.encode()))
                print(file.relative_to(ROOT))


if __name__ == "__main__":
    main()
