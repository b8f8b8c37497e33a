"""200 phones open a night's page at once, while its 50 tables are playing, beside another commit."""

import argparse
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from harness.release import checked_out
from harness.site import CHECKOUT, serving
from harness.visitor import Visitor

PHONES = 200


def seconds_to_open(url: str) -> list[float]:
    organiser, phones = Visitor(url).sign_up("ana"), [Visitor(url, patience=300) for _ in range(PHONES)]
    club = urlsplit(organiser.post("/clubs/new/", name="The hall").url).path
    night = urlsplit(organiser.post(f"{club}nights/new/", games="2", clock="0").url).path
    for number, phone in enumerate(phones):
        phone.session.cookies.set("csrftoken", "t" * 32, domain="127.0.0.1")
        phone.post(f"{night}join/", False, name=f"player {number}").raise_for_status()
    organiser.post(f"{night}next/").raise_for_status()
    start = time.monotonic()

    def open_it(phone: Visitor) -> float:
        if "Table 50" not in phone.get(night).text:
            raise RuntimeError("The page does not show the last table.")
        return time.monotonic() - start

    with ThreadPoolExecutor(PHONES) as everybody:
        return list(everybody.map(open_it, phones))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default="ed4ea12", metavar="COMMIT", help="it runs on the installed packages")
    commit = parser.parse_args().beside
    with checked_out(commit) as other:
        for name, command in {"this checkout": CHECKOUT, commit: other}.items():
            with serving(command, on_postgresql=False) as (_, server):
                seconds = seconds_to_open(server.url)
            print(f"{name}: {statistics.median(seconds):.1f} s at the median, {max(seconds):.1f} s for the last")


if __name__ == "__main__":
    main()
