"""One process with nothing configured: how soon the turn comes back, the memory, and the weight of the table page."""

import statistics
import tempfile
import time
from pathlib import Path

import psutil

from harness.browser import chromium
from harness.site import Site
from harness.visitor import Visitor

MATCHES = 3


def waits_in_a_match(visitor: Visitor, code: str) -> list[float]:
    """Milliseconds from each move to the player's next turn, three bot moves later."""
    waits = []
    with visitor.socket(code) as table:
        while (view := table.until())["phase"] != "finished":
            if view["phase"] == "scored":
                table.command(type="next", round=view["round"])
                continue
            start = time.perf_counter()
            table.move()
            if table.until()["phase"] == "playing":
                waits.append(1000 * (time.perf_counter() - start))
    return waits


def report(what: str, visitor: Visitor, codes: list[str]) -> None:
    waits = [wait for code in codes for wait in waits_in_a_match(visitor, code)]
    median, slow = statistics.median(waits), statistics.quantiles(waits, n=100)[-1]
    print(f"{what}: your move to your next turn {median:.0f} ms, p99 {slow:.0f} ms, over {len(waits)} turns")


def play_during_grading(visitor: Visitor, finished: list[str]) -> None:
    rounds = [(code, number) for code in finished for number in range(len(visitor.record(code)["rounds"]))]
    reviews = [f"/tables/{code}/rounds/{number + 1}/grades/" for code, number in rounds]
    for review in reviews:
        visitor.get(review)
    report("hard, while rounds are being graded", visitor, [visitor.play_now("hard")])
    waiting = sum("Grading" in visitor.get(review).text for review in reviews)
    print(f"  {len(reviews) - waiting} rounds were graded meanwhile, and {waiting} were still waiting")


def time_reports(visitor: Visitor, finished: list[str]) -> None:
    for code in finished:
        start = time.perf_counter()
        while "so far" in visitor.get(f"/tables/{code}/report/").text:
            time.sleep(0.4)
        seconds, rounds = time.perf_counter() - start, len(visitor.record(code)["rounds"])
        print(f"a report on {rounds} rounds: {seconds:.1f} s")
        time.sleep(2)  # While its drills are made.


def resident_megabytes(pid: int) -> str:
    server = psutil.Process(pid)
    others = sum(child.memory_info().rss for child in server.children())
    return f"{server.memory_info().rss / 1e6:.0f} MB, and {others / 1e6:.0f} MB in other processes"


def weigh_the_table_page(url: str, visitor: Visitor) -> None:
    with chromium() as browser:
        page = browser.new_page()
        cookie = visitor.session_key
        page.context.add_cookies([{"name": "sessionid", "value": cookie, "url": url}])
        page.goto(f"{url}/tables/{visitor.play_now()}/")
        page.wait_for_selector(".hand.lit")
        loads = page.evaluate("performance.getEntries().filter(e => 'transferSize' in e).map(e => e.toJSON())")
    size, foreign = sum(load["transferSize"] for load in loads), sum(not load["name"].startswith(url) for load in loads)
    print(f"table page, empty cache: {size / 1000:.0f} kB in {len(loads)} requests, {foreign} to other hosts")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        server = site.serve()
        visitor = Visitor(server.url).sign_up("Benchmark")
        finished = []
        for level in ("easy", "medium", "hard"):
            codes = [visitor.play_now(level) for _ in range(MATCHES)]
            report(level, visitor, codes)
            finished += codes
        weigh_the_table_page(server.url, visitor)
        print(f"resident memory: {resident_megabytes(server.popen.pid)}")
        time_reports(visitor, finished[::MATCHES])
        play_during_grading(visitor, [code for code in finished if code not in finished[::MATCHES]])
        print(f"resident memory with the judge: {resident_megabytes(server.popen.pid)}")
        start = time.perf_counter()
        server.stop()
        print(f"Ctrl-C to exit: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
