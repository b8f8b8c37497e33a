"""The taps and the time that classic matches take on a phone, with forced moves played by hand and by the site.

Each set of deals is played both ways at once, at the Normal pace, by a script that plays its first card that fits.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import Browser, Page, expect

from harness.browser import chromium
from harness.site import Site

THINKING_MS = 2000


def sit(browser: Browser, url: str, cookie: str, session: str, code: str, *, autoplay: bool) -> Page:
    context = browser.new_context(viewport={"width": 390, "height": 844})
    context.add_cookies([{"name": cookie, "value": session, "url": url}])
    page = context.new_page()
    page.add_init_script(path=Path(__file__).with_name("taps.js"))
    page.goto(f"{url}/tables/{code}/")
    page.locator('.actions [aria-disabled="false"], #hand [aria-disabled="false"]').first.wait_for()
    if autoplay:
        page.get_by_role("switch").click()
        expect(page.get_by_role("switch")).to_be_checked()
    page.evaluate("ms => startTapping(ms)", THINKING_MS)
    return page


def describe(counted: Counter[str], matches: int) -> str:
    no_choice = counted["forced"] + counted["nextRounds"]
    taps = no_choice + counted["choices"]
    return (
        f"{counted['seconds'] / matches:.0f} s and {taps / matches:.0f} taps a match, "
        f"{no_choice / taps:.1%} of them no choice "
        f"({counted['forced'] / matches:.1f} forced moves, {counted['nextRounds'] / matches:.1f} of Next round)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5)
    matches = parser.parse_args().matches
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site, chromium() as browser:
        url = site.serve().url.rstrip("/")
        cookie, twins = site.seed(f"[session_cookie(), [twin_matches() for _ in range({matches})]]")
        pages = [
            (autoplay, sit(browser, url, cookie, *seat, autoplay=autoplay))
            for pair in twins
            for autoplay, seat in zip((False, True), pair, strict=True)
        ]
        totals = {False: Counter[str](), True: Counter[str]()}
        for autoplay, page in pages:
            counted = page.wait_for_function("() => window.counted", timeout=20 * 60_000, polling=1000).json_value()
            print(f"  {'on ' if autoplay else 'off'}: {describe(Counter(counted), 1)}", flush=True)
            totals[autoplay].update(counted)
    print(f"By hand: {describe(totals[False], matches)}")
    print(f"By the site: {describe(totals[True], matches)}")
    print(f"That is {1 - totals[True]['seconds'] / totals[False]['seconds']:.0%} less time.")


if __name__ == "__main__":
    main()
