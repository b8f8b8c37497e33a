"""The installed Firefox and WebKitGTK, driven by Selenium. Playwright can drive only its own builds of them."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from harness.services import NotInstalled

# Beyond what geckodriver switches off.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.downloads.remote.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
}


def _program(advice: str, *names: str | Path) -> str:
    if not (found := next(filter(None, map(shutil.which, map(str, names))), None)):
        raise NotInstalled(advice)
    return found


@contextmanager
def _confined() -> Iterator[tuple[dict[str, str], str]]:
    """Variables for a home of its own, and the address of a proxy that refuses every connection."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, socket.socket() as proxy:
        proxy.bind(("127.0.0.1", 0))
        variables = {"PATH": os.environ["PATH"], "HOME": home, "TMPDIR": home, "LANG": "C.UTF-8"}
        yield variables, f"127.0.0.1:{proxy.getsockname()[1]}"


@contextmanager
def _display() -> Iterator[str]:
    program = _program("Xvfb is not installed (on Debian: apt install xvfb)", "Xvfb")
    command = [program, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    advice = "Firefox is not installed (on Debian: apt install firefox-esr)"
    options.binary_location = _program(advice, "firefox-esr", "firefox")
    advice = "geckodriver is not installed (micromamba create -p .venv/geckodriver -c conda-forge geckodriver)"
    program = _program(advice, Path(sys.prefix, "geckodriver", "bin", "geckodriver"), "geckodriver")
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with _confined() as (variables, proxy):
        options.proxy = webdriver.Proxy({"httpProxy": proxy, "sslProxy": proxy})
        # Given no path, Selenium would go online for a driver.
        service = webdriver.FirefoxService(program, env=variables)
        with webdriver.Firefox(options, service) as driver:
            yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    advice = "WebKit's driver is not installed (on Debian: apt install webkit2gtk-driver)"
    program = _program(advice, "WebKitWebDriver")
    options.binary_location = _program(advice, *Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), "MiniBrowser")
    with _confined() as (variables, proxy), _display() as display:
        options.proxy = webdriver.Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]})
        options.add_argument("--automation")
        variables["DISPLAY"] = display
        # Compositing without a graphics card is slow, but a screenshot can hang without it.
        if not os.environ.get("SCREENSHOTS"):
            variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = webdriver.WebKitGTKService(program, env=variables)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver
