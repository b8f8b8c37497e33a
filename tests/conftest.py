import gc
import os
import shutil
import signal
from contextlib import ExitStack, contextmanager
from queue import SimpleQueue
from unittest import mock
from urllib.parse import urlsplit

import hypothesis
import pytest
from django.conf import settings
from django.core.cache import caches
from django.db import connection, transaction
from django.utils import translation

from accounts.models import User
from games.store import cache as store_cache
from harness import services
from harness.services import NotInstalled
from harness.site import Site, migrated_postgresql, migrated_sqlite
from harness.visitor import Visitor
from sevens_site.celery import REVIEWS, app
from tests import made_up_language
from tests.clubs.people import Person
from tests.personal_socket import PersonalSocket
from tests.tables import session_of

hypothesis.settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
hypothesis.settings.load_profile("seeded")

# Most of what a test allocates is freed at once, and the collector would keep walking all that was imported.
gc.freeze()
gc.set_threshold(50_000)

# A shell makes its background jobs ignore Ctrl-C, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

MADE_BY_MIGRATING = {"auth_permission", "django_content_type"}
LONGEST = ("tests/secrecy/", "tests/browser/")


def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "postgres_url", "redis_url", "server", "site"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)
    # Files are handed out in this order, and a worker that began a long one last would end alone.
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: (not item.nodeid.startswith(LONGEST), item.path not in slow))


@contextmanager
def installed(program):
    with ExitStack() as stack:
        try:
            running = stack.enter_context(program)
        except NotInstalled as missing:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(missing))
        yield running


@pytest.fixture(scope="session")
def postgres_url():
    with installed(services.postgres()) as service:
        yield service.url


@pytest.fixture(scope="session")
def redis_url():
    with installed(services.redis_server()) as service:
        yield service.url


@pytest.fixture(scope="session")
def made_up_catalogues(tmp_path_factory):
    with installed(made_up_language.catalogues(tmp_path_factory.mktemp("locale"))) as folder:
        return folder


@pytest.fixture(scope="session")
def django_db_setup(request):
    """Starts from a database that is already migrated."""
    config = connection.settings_dict
    if connection.vendor == "postgresql":
        server_url = request.getfixturevalue("postgres_url")
        services.load_into_postgresql(server_url, config["NAME"], migrated_postgresql())
        config["PORT"] = urlsplit(server_url).port
        yield
        connection.close_pool()
    else:
        shutil.copy(migrated_sqlite(), config["NAME"])
        yield


@pytest.fixture(autouse=True)
def _empty_caches():
    for cache in (*caches.all(), store_cache):
        cache.clear()


@pytest.fixture(autouse=True)
def _in_english():
    """A request through the test client leaves its language active."""
    translation.deactivate()


@pytest.fixture
def db(django_db_setup, django_db_blocker):
    """Every change is really committed, cached and published, as it is in production.

    `transactional_db` would make every permission again after each test, and on PostgreSQL every table's files too.
    """
    with django_db_blocker.unblock():
        yield
        with transaction.atomic(), connection.cursor() as cursor:
            for table in sorted(set(connection.introspection.django_table_names()) - MADE_BY_MIGRATING):
                cursor.execute(f"DELETE FROM {table}")
        connection.close()


@pytest.fixture
def ana(db):
    return User.objects.create_user("ana")


@pytest.fixture
def ben(db):
    return User.objects.create_user("ben")


@pytest.fixture
def four(ana, ben):
    return [ana, ben, User.objects.create_user("cai"), User.objects.create_user("dee")]


@pytest.fixture
def site(tmp_path):
    """An empty installation, with nothing running."""
    with Site(tmp_path) as empty:
        yield empty


@pytest.fixture
def site_on_postgresql(site, postgres_url):
    """The same, with a migrated database of its own."""
    site.variables["DATABASE_URL"] = services.load_into_postgresql(postgres_url, "site", migrated_postgresql())
    return site


@pytest.fixture(scope="module")
def server_variables():
    return {}


@pytest.fixture(scope="session")
def shared_database(django_db_setup):
    """The variables that put a site on the tests' own database."""
    return {"DATABASE_URL": f"sqlite:///{connection.settings_dict['NAME']}", "SECRET_KEY": settings.SECRET_KEY}


@pytest.fixture(scope="module")
def _server(shared_database, tmp_path_factory, server_variables):
    with Site(tmp_path_factory.mktemp("server"), **shared_database, **server_variables) as shared:
        yield shared.serve()


@pytest.fixture
def server(_server, db):
    """A real `sevens serve`, whose database the test can also reach through the models."""
    said = len(_server.output)
    yield _server
    assert "Traceback" not in _server.output[said:]


@pytest.fixture
def visitor(server):
    return Visitor(server.url)


@pytest.fixture
def signed_in(server):
    return lambda player: Visitor(server.url, session_of(player))


@pytest.fixture
def run_tasks():
    """Holds back the tasks for the reviews' queue, and runs them, and any that they send, when called."""
    waiting = SimpleQueue()

    def run(most=100):
        while most and not waiting.empty():
            name, arguments, queue, *_ = waiting.get()
            if queue == REVIEWS:
                app.tasks[name].run(*arguments)
                most -= 1

    app.loader.import_default_modules()
    with mock.patch("infra.tasks._outbox", return_value=waiting):
        yield run


@pytest.fixture
def open_page():
    """Opens the personal socket of a `Visitor`'s page."""
    with ExitStack() as stack:
        yield lambda visitor, path="/": PersonalSocket(stack.enter_context(visitor.connect(f"/ws/me/?page={path}")))


@pytest.fixture
def browsers(four):
    """The test clients of Ana, Ben, Cai and Dee."""
    return [Person(account) for account in four]
