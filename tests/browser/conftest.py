from functools import partial

import pytest
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect

from accounts.models import User
from tests.browser.player import Player
from tests.clubs.people import Person
from tests.races import at_once
from tests.tables import practice, session_of

# It only turns a hang into a failure, so it allows for a slow machine that is running other tests too.
PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def open_browser(browser, server):
    """Opens separate browsers, and fails the test if a script in any of them throws or the policy blocks anything."""
    contexts, errors = [], []

    def open_as(account=None, width=1366, height=768, **options):
        context = browser.new_context(base_url=server.url, viewport={"width": width, "height": height}, **options)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        if account:
            context.add_cookies(
                [{"name": settings.SESSION_COOKIE_NAME, "value": session_of(account), "url": server.url}]
            )
        return Player(context.new_page())

    yield open_as
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def code(server, ana):
    """A practice match of Ana's, in which she leads, at the Instant pace."""
    User.objects.update(pace="instant")
    return practice(ana)


@pytest.fixture
def founder(ana, monkeypatch):
    """Ana at Django's test client. That cannot share Playwright's thread, so each request is given its own."""
    request = Client.request
    monkeypatch.setattr(Client, "request", lambda *args, **environ: at_once(partial(request, *args, **environ))[0])
    return Person(ana)
