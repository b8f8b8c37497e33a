"""The installed Chromium, driven by Playwright."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from harness.services import NotInstalled

# For pages that last seconds, optimising scripts and talking between processes cost more than they save.
THRIFTY = (
    "--js-flags=--max-optimized-bytecode-size=0 --no-maglev --single-threaded-gc --min-semi-space-size=32",
    "--in-process-gpu",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--enable-features=NetworkServiceInProcess2",
)


def _whole_program() -> str:
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        raise NotInstalled("Chromium is not installed (on Debian: apt install chromium; or set CHROMIUM to its path)")
    return program


@contextmanager
def chromium() -> Iterator[Browser]:
    """Starts the whole browser, as a player has it."""
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=_whole_program()) as browser:
        yield browser


@contextmanager
def thrifty_chromium() -> Iterator[Browser]:
    """Starts the same engine at the least cost: as the headless shell, which has no windows, if that is installed."""
    program = os.environ.get("CHROMIUM") or "chromium-headless-shell"
    program = shutil.which(program) or _whole_program()
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=THRIFTY) as browser:
        yield browser


@contextmanager
def chromium_beside(other: Browser) -> Iterator[Browser]:
    """Starts the whole browser in a thread that already drives another."""
    with other.browser_type.launch(executable_path=_whole_program()) as browser:
        yield browser


@contextmanager
def axe_source() -> Iterator[str]:
    if not (file := Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js").is_file():
        raise NotInstalled("axe is not installed (with Node: npm ci)")
    yield file.read_text()
