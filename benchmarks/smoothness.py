"""Ten matches in one tab of a phone-sized Chromium slowed four times: long tasks, layout shifts and memory."""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import CDPSession, Page

from harness.browser import chromium
from harness.site import Site


def choose(page: Page, pace: str) -> None:
    page.get_by_role("button", name="Options").click()
    page.get_by_label(pace).check()
    page.get_by_role("button", name="Done").click()


def memory(session: CDPSession) -> str:
    session.send("HeapProfiler.collectGarbage")
    found = {metric["name"]: metric["value"] for metric in session.send("Performance.getMetrics")["metrics"]}
    return f"{found['JSHeapUsedSize'] / 1e6:.1f} MB of heap, {found['Nodes']:.0f} nodes"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--size", type=int, nargs=2, default=(360, 640), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--slowdown", type=float, default=4)
    options = parser.parse_args()
    width, height = options.size
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site, chromium() as browser:
        page = browser.new_page(viewport={"width": width, "height": height})
        page.add_init_script(path=Path(__file__).with_name("watching.js"))
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        page.goto(site.serve().url)
        for number in range(1, options.matches + 1):
            page.get_by_role("button", name="Play now" if number == 1 else "Play again").click()
            # Fast has every animation. Instant has none, and never lets the page rest.
            choose(page, pace := "Fast" if number <= 2 else "Instant")
            session.send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
            noted = page.evaluate("playMatch()")
            session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            answer = statistics.median(noted["answers"])
            print(f"match {number}, {pace.lower()}: {answer:.0f} ms from a click on a card to the end of its frame")
            tasks, too_long = noted["tasks"], sum(task > 100 for task in noted["tasks"])
            print(f"  {len(tasks)} tasks over 50 ms, {too_long} over 100, the longest {max(tasks, default=0):.0f} ms")
            print(f"  layout shifts outside the hand: {', '.join(noted['shifts']) or 'none'}")
            print(f"  {memory(session)}", flush=True)


if __name__ == "__main__":
    main()
