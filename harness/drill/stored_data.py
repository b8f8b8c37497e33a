"""Interrupts an upgrade, a backup and a guest's merge, by a kill or a full disk, and checks that nothing was lost."""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from subprocess import CompletedProcess

from requests import RequestException

from harness.drill.stored_site import StoredSite, lasting_data_of, stored_site
from harness.release.filling import NAMED
from harness.release.stored import people_of, stored_on
from harness.services import eventually
from harness.site import Process, Server
from harness.visitor import PASSWORD, Message, Visitor

KILL, FULL_DISK = "a kill", "a full disk"
MEGABYTE = 2**20


class Loss(Exception):
    pass


def require(is_true: object, otherwise: str) -> None:
    if not is_true:
        raise Loss(otherwise)


class Job:
    """Work on a stored site. It is done once undisturbed, to learn how long it takes and what it gives."""

    def __init__(self, site: StoredSite, rng: Random) -> None:
        self.site, self.rng, self.seconds = site, rng, 0.0

    def suffer(self, fault: str) -> bool:
        """Does the job again under that fault, and says whether the fault stopped it. Raises `Loss`."""
        raise NotImplementedError

    def kill_at_random(self, process: Process) -> None:
        """Kills it or, one time in three, the PostgreSQL under it."""
        time.sleep(self.rng.uniform(0, self.seconds))
        if self.rng.random() < 1 / 3:
            self.site.kill_postgresql()
        process.kill_with_children()

    def run_on_a_full_disk(self, most_room: float, *command: str) -> CompletedProcess[str]:
        with self.site.with_a_full_disk(int(self.rng.uniform(0, most_room))):
            ran = self.site.run(*command)
        require(not ran.returncode or ran.stderr.count("\n") == 1, f"It did not say why in one line: {ran.stderr}")
        return ran


class Upgrade(Job):
    def __init__(self, site: StoredSite, rng: Random) -> None:
        super().__init__(site, rng)
        site.reset()
        self.before = site.schema()
        migrating, start = self.begin(), time.monotonic()
        migrating.popen.wait()
        self.seconds, self.after = time.monotonic() - start, site.schema()
        self.downloads = site.downloads(site.serve().url)

    def begin(self) -> Process:
        migrating = self.site.start(*self.site.command, "migrate")
        migrating.wait_for("Upgrading")
        return migrating

    def suffer(self, fault: str) -> bool:
        self.site.reset()
        if fault == KILL:
            self.kill_at_random(self.begin())
        else:
            self.run_on_a_full_disk(2 * MEGABYTE, "migrate")
        left = self.site.schema()
        require(left in (self.before, self.after), "The database was left half upgraded")
        require(self.site.downloads(self.site.serve().url) == self.downloads, "The players' data has changed")
        copies = [file.name for file in self.site.data.glob("before-upgrade*")]
        require(len(copies) == (not self.site.services), f"The copies are {copies}")
        return left == self.before


class Backup(Job):
    def __init__(self, site: StoredSite, rng: Random) -> None:
        super().__init__(site, rng)
        self.file = site.disk / "backup"
        site.upgrade()
        self.downloads = site.downloads(site.serve().url)
        backing_up, start = self.begin(), time.monotonic()
        eventually(self.file.exists, pause=0.001)
        self.seconds, self.size = time.monotonic() - start, self.file.stat().st_size
        backing_up.popen.wait()

    def begin(self) -> Process:
        backing_up = self.site.start(*self.site.command, "backup", str(self.file))
        eventually(lambda: any(self.site.disk.glob("backup*")), pause=0.001)
        return backing_up

    def suffer(self, fault: str) -> bool:
        self.site.reset()
        self.file.unlink(missing_ok=True)
        self.site.serve()
        if fault == KILL:
            self.kill_at_random(self.begin())
        elif self.run_on_a_full_disk(self.size, "backup", str(self.file)).returncode:
            require(not any(self.site.disk.glob("backup*")), "A backup that failed left a file")
        if was_stopped := not self.file.exists():
            self.site.run("backup", str(self.file)).check_returncode()
        self.site.lose_everything()
        self.site.run("restore", str(self.file)).check_returncode()
        require(self.site.downloads(self.site.serve().url) == self.downloads, "The restored site has other data")
        return was_stopped


class Merge(Job):
    def __init__(self, site: StoredSite, rng: Random) -> None:
        super().__init__(site, rng)
        site.upgrade()
        _, guest = self.sign_in()
        self.before, start = self.data_of(guest), time.monotonic()
        self.say_yes(guest)
        self.seconds, self.after = time.monotonic() - start, self.data_of(guest)
        require(self.after["matches"], "An undisturbed merge moved no matches")

    def sign_in(self) -> tuple[Server, Visitor]:
        self.site.reset()
        server = self.site.serve()
        Visitor(server.url).sign_up("grown up")
        guest = people_of(self.site.notes, server.url)[NAMED]
        guest.post("/accounts/login/", login="grown up", password=PASSWORD)
        return server, guest

    def say_yes(self, guest: Visitor) -> None:
        with suppress(RequestException):
            guest.post("/accounts/guest/", False, answer="yes")

    def data_of(self, guest: Visitor) -> Message:
        return lasting_data_of(guest) | {"account": None}  # It has the time of signing up.

    def suffer(self, fault: str) -> bool:
        server, guest = self.sign_in()
        if fault == KILL:
            with ThreadPoolExecutor() as thread:
                thread.submit(self.say_yes, guest)
                self.kill_at_random(server)
            self.site.serve(server.port)
        else:
            with self.site.with_a_full_disk(int(self.rng.uniform(0, MEGABYTE / 10))):
                self.site.use_up_the_log()
                self.say_yes(guest)
        left = eventually(lambda: guest.get("/healthz").ok and self.data_of(guest), RequestException)
        require(left in (self.before, self.after), "The guest was left half merged")
        self.say_yes(guest)
        require(self.data_of(guest) == self.after, "A second try did not give the account all that the guest had")
        return left == self.before


def drill(release: str, times: int, seed: int, jobs: list[type[Job]]) -> Counter[tuple[str, str]]:
    """Returns, for each job and fault, how often the fault came in time to stop the job."""
    stopped, rng = Counter[tuple[str, str]](), Random(seed)
    for kind in jobs:
        with stored_site(release) as site:
            job = kind(site, rng)
            for fault in (KILL, FULL_DISK):
                stopped[kind.__name__, fault] = sum(job.suffer(fault) for _ in range(times))
    return stopped


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m harness.drill.stored_data", description=__doc__)
    parser.add_argument(
        "releases", nargs="*", help="such as ed4ea12.sqlite", default=[*stored_on("sqlite"), *stored_on("postgresql")]
    )
    parser.add_argument("--times", type=int, default=3, help="of each fault, for each job on each release")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for number, release in enumerate(options.releases):
        try:
            stopped = drill(release, options.times, options.seed + number, [Upgrade, Backup, Merge])
        except Loss as loss:
            sys.exit(f"{release}: {loss}")
        for (job, fault), count in stopped.items():
            print(f"{release}: {job}, {fault}: stopped {count} times of {options.times}", flush=True)
    print("Each time the site started by itself, with everything.")


if __name__ == "__main__":
    main()
