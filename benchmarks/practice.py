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


def waits_in_a_match(visitor: Visitor, level: str) -> list[float]:
    """Milliseconds from each move to the player's next turn, three bot moves later."""
    waits = []
    with visitor.socket(visitor.play_now(level)) as table:
        while (view := table.until())["phase"] != "finished":
            if view["phase"] == "scored":
                table.command(type="next", round=view["round"])
                continue
            start = time.perf_counter()
            table.move()
            if table.until()["phase"] == "playing":
                waits.append(1000 * (time.perf_counter() - start))
    return waits


def weigh_the_table_page(url: str, visitor: Visitor) -> None:
    with chromium() as browser:
        page = browser.new_page()
        cookie = visitor.session.cookies["sessionid"] or ""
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
        for level in ("easy", "medium", "hard"):
            waits = [wait for _ in range(MATCHES) for wait in waits_in_a_match(visitor, level)]
            median, slow = statistics.median(waits), statistics.quantiles(waits, n=100)[-1]
            print(f"{level}: your move to your next turn {median:.0f} ms, p99 {slow:.0f} ms, over {len(waits)} turns")
        weigh_the_table_page(server.url, visitor)
        print(f"resident memory: {psutil.Process(server.popen.pid).memory_info().rss / 1e6:.0f} MB")
        start = time.perf_counter()
        server.stop()
        print(f"Ctrl-C to exit: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
