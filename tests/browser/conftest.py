"""One browser and one server last for all of these tests, because starting them costs more than most tests do."""

import signal
from collections import defaultdict
from functools import partial

import pytest
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

from accounts.models import User
from harness.browser import thrifty_chromium
from harness.site import Site
from tests.browser import relay
from tests.browser.player import Player, close_page
from tests.clubs.people import Person
from tests.conftest import installed
from tests.races import at_once
from tests.tables import practice, session_of

# It only turns a hang into a failure, so it allows for a slow machine that is running other tests too.
PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """Not for the whole run, because Django's test client cannot share a thread with Playwright's event loop."""
    with installed(thrifty_chromium()) as running:
        yield running


@pytest.fixture(scope="package")
def running_site(request, shared_database, tmp_path_factory):
    """Its parameter, if any, names its settings. Two would take each other's tasks, so a new one replaces the last."""
    name = getattr(request, "param", "usual")
    variables = shared_database | {"DJANGO_SETTINGS_MODULE": f"tests.browser.settings.{name}"}
    if name == "made_up":
        variables["MADE_UP_LOCALE"] = str(request.getfixturevalue("made_up_catalogues"))
    with Site(tmp_path_factory.mktemp("server"), **variables) as site:
        site.serve()
        yield site


@pytest.fixture
def server(running_site, db):
    """A real `sevens serve`, whose database the test can also reach through the models."""
    said = {process: len(process.output) for process in running_site.processes}
    with relay.sending_to((running := running_site.processes[-1]).url):
        yield running
    assert "Traceback" not in "".join(process.output[said.get(process) :] for process in running_site.processes)


@pytest.fixture
def crash(running_site, server):
    """Kills the server, and starts it again at the same address once the player has been told."""

    def crash_under(player):
        server.stop(signal.SIGKILL)
        try:
            expect(player.page.get_by_text("You are offline")).to_be_visible()
        finally:
            running_site.serve(server.port)

    return crash_under


@pytest.fixture(scope="package")
def spare_contexts(browser):
    """Those that earlier tests have finished with, by their options. Each has the site's files in its cache."""
    return defaultdict(list)


@pytest.fixture
def open_browser(browser, server, spare_contexts):
    """Opens separate browsers, and fails the test if a script in any of them throws or the policy blocks anything.

    One that `is_new` has an empty cache and is not used again, which a test needs if it sets the clock.
    """
    lent, errors = [], []
    listeners = {
        "weberror": lambda error: errors.append(error.error),
        "console": lambda said: "Content Security Policy" in said.text and errors.append(said.text),
    }

    def open_as(account=None, width=1366, height=768, is_new=False, **options):
        options = {"base_url": server.url, "reduced_motion": "reduce"} | options
        spares = None if is_new else spare_contexts[repr(sorted(options.items()))]
        context = spares.pop() if spares else browser.new_context(**options)
        lent.append((context, spares))
        context.set_default_timeout(PATIENCE_MS)
        for event, listener in listeners.items():
            context.on(event, listener)
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", {"origin": server.url, "storageTypes": "all"})
        if account:
            session = {"name": settings.SESSION_COOKIE_NAME, "value": session_of(account), "url": server.url}
            context.add_cookies([session])
        return Player(page)

    yield open_as
    for context, spares in reversed(lent):
        if spares is None or not all(map(close_page, context.pages)):
            context.close()
            continue
        for event, listener in listeners.items():
            context.remove_listener(event, listener)
        context.set_offline(False)
        spares.append(context)
    assert errors == []


@pytest.fixture
def code(server, ana):
    """A practice match of Ana's, in which she leads, at the Instant pace."""
    User.objects.update(pace="instant")
    return practice(ana)


@pytest.fixture
def threaded_client(monkeypatch):
    """Django's test client cannot share Playwright's thread, so this gives each of its requests another."""
    request = Client.request
    monkeypatch.setattr(Client, "request", lambda *args, **environ: at_once(partial(request, *args, **environ))[0])


@pytest.fixture
def founder(ana, threaded_client):
    return Person(ana)
