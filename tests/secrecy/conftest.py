from functools import cache
from queue import SimpleQueue
from random import Random
from unittest import mock

import pytest
import time_machine

from games.match.table import Table
from tests.secrecy.world import NOW, build, return_to, think_here

built_once = cache(build)


@pytest.fixture
def world(db, settings):
    """The full site, on which nothing moves but what the test moves."""
    # It serves only static files, and costs the test client an event loop for every request.
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if not name.startswith("servestatic")]
    with (
        time_machine.travel(NOW, tick=False),
        mock.patch("infra.tasks._outbox", SimpleQueue),
        mock.patch("games.bots.thinking.think", think_here),
        # A hint's luck comes from the salt, by design.
        mock.patch.object(Table, "luck", side_effect=lambda: Random(0)),
    ):
        built = built_once()
        return_to(built.saved)
        yield built
