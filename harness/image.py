"""Builds deploy/Dockerfile with buildah, plays a match in it, replaces the container, and finds the match still there.

As root: python -m harness.image [BASE]
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.site import ROOT, Process
from harness.visitor import Visitor

IMAGE = "localhost/sevens"
URL = "http://127.0.0.1:8000"


class Buildah:
    """Needs no engine and no namespaces, and keeps its images and the one volume in a folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.volume = folder, folder / "volume"
        self.command = ["buildah", "--storage-driver=vfs", f"--root={folder}/images", f"--runroot={folder}/run"]

    def __call__(self, *arguments: str) -> str:
        return subprocess.run([*self.command, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout.strip()

    def build(self, base: str) -> None:
        if Path(base).is_file():  # A tar file of a root folder, as mmdebstrap makes.
            self("add", empty := self("from", "scratch"), base, "/")
            self("commit", "--rm", "--quiet", empty, base := "localhost/base")
        chosen = [f"--build-arg=BASE={base}"] if base else []
        # Only Docker's format has a place for a health check.
        options = ["--isolation=chroot", "--format=docker", "--file=deploy/Dockerfile", f"--tag={IMAGE}", *chosen]
        subprocess.run([*self.command, "build", *options, "."], cwd=ROOT, check=True)
        self.config = json.loads(self("inspect", "--type=image", IMAGE))["Docker"]["config"]

    @contextmanager
    def running(self) -> Iterator[None]:
        """Runs the image's own command in a new container, and removes the container afterwards."""
        container = self("from", IMAGE)
        [data] = self.config["Volumes"]
        if not self.volume.exists():  # As Docker does, start it as a copy of the image's folder, with its owner.
            subprocess.run(["cp", "--archive", self("mount", container) + data, self.volume], check=True)
        self("config", f"--volume={data}-", container)  # Or buildah mounts a new volume of its own in place of ours.
        inside = [*self.command, "run", "--isolation=chroot", f"--volume={self.volume}:{data}", container, "--"]
        check = [*inside, *self.config["Healthcheck"]["Test"][1:]]
        # It shares this machine's network, so it must not listen on all of that.
        serve = [*inside, *self.config["Entrypoint"], *self.config["Cmd"], "--host", "127.0.0.1"]
        site = Process(serve, self.folder, dict(os.environ))
        try:
            site.wait_for("is running")
            subprocess.run(check, check=True)
            yield
            next(child for child in site.children() if child.name() == "sevens").send_signal(signal.SIGTERM)
            if site.popen.wait(20) or "Traceback" in site.output:
                sys.exit(f"The site did not stop cleanly: {site.output}")
        finally:
            site.kill_with_children()
        if not subprocess.run(check, capture_output=True).returncode:
            sys.exit("The health check passes with the site stopped.")
        self("rm", container)


def main(base: str = "") -> None:
    if not shutil.which("buildah"):
        sys.exit("buildah is not installed (on Debian: apt install buildah).")
    with tempfile.TemporaryDirectory() as folder:
        buildah, guest = Buildah(Path(folder)), Visitor(URL)
        buildah.build(base)
        with buildah.running():
            with guest.socket(code := guest.play_now("hard")) as table:
                end = table.play_match()
            record = guest.record(code)
        with buildah.running(), guest.socket(code) as table:
            found = table.until()["phase"], table.view["you"], guest.record(code)
        if found != ("finished", end["you"], record):
            sys.exit("The second container does not have the guest's match.")
        if not any((buildah.volume / "backups").glob("*.sqlite3")):
            sys.exit("The site made no backup in its volume.")
    print(f"The image played a match of {end['round']} rounds, and a new container had it, and a backup of it.")


if __name__ == "__main__":
    main(*sys.argv[1:])
