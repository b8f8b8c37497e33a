"""The installed Chromium, driven by Playwright."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from harness.services import NotInstalled

UNWANTED = (
    # Each window would load its address bar's menus, which costs more than most tests' own pages.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # Playwright's own list, which Chromium forgets when it is given another.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"),
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
    *("SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning"),
)


@contextmanager
def chromium() -> Iterator[Browser]:
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        raise NotInstalled("Chromium is not installed (on Debian: apt install chromium; or set CHROMIUM to its path)")
    flags = [f"--disable-features={','.join(UNWANTED)}"]
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=flags) as browser:
        yield browser


@contextmanager
def axe_source() -> Iterator[str]:
    if not (file := Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js").is_file():
        raise NotInstalled("axe is not installed (with Node: npm ci)")
    yield file.read_text()
