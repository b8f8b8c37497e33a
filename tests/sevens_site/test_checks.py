import pytest
from django.db.backends.postgresql.base import DatabaseWrapper
from django.db.utils import ConnectionHandler

from harness import services
from sevens_site import checks, postgresql
from tests.conftest import installed


@pytest.fixture
def faults(monkeypatch):
    def with_database(address=None):
        if address:
            config = ConnectionHandler({"default": postgresql.database(address)}).settings["default"]
            monkeypatch.setattr(checks, "connection", DatabaseWrapper(config))
        return [fault.msg for fault in (*checks.check_database(), *checks.check_redis()) if fault.is_serious()]

    return with_database


def test_too_old_a_sqlite_is_refused(faults, monkeypatch):
    assert faults() == []
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 26, 0))
    assert faults() == ["Sevens needs SQLite 3.31 or later, and this is 3.26.0."]


def test_too_old_a_postgresql_or_redis_is_refused(faults, monkeypatch, settings, postgres_url, redis_url):
    settings.REDIS_URL = redis_url
    assert faults(postgres_url) == []
    monkeypatch.setattr(checks, "MIN_VERSIONS", {"PostgreSQL": (99,), "Redis": (99,)})
    assert [fault.partition(" or later")[0] for fault in faults(postgres_url)] == [
        "Sevens needs PostgreSQL 99",
        "Sevens needs Redis 99",
    ]


@pytest.mark.parametrize(("mode", "is_refused"), [("session", False), ("statement", True)])
def test_pgbouncer_must_allow_transactions(faults, postgres_url, mode, is_refused):
    with installed(services.pgbouncer(postgres_url, mode)) as pooler:
        assert ["pool_mode must be" in fault for fault in faults(f"{pooler.url}?pgbouncer=true")] == [True] * is_refused
