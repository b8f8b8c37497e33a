"""Says at the start why a service will not do. Later there would be only time-outs and tracebacks."""

import sqlite3
from typing import Any

import psycopg
from django.conf import settings
from django.core import checks
from django.db import connection
from redis import AuthenticationError, Redis, RedisError, ResponseError

from sevens_site.environment import variable

# The databases' are Django's. Older Redis lacks the protocol that redis-py speaks.
MIN_VERSIONS = {"SQLite": (3, 31), "PostgreSQL": (14,), "Redis": (6,)}


def check_database(**kwargs: Any) -> list[checks.CheckMessage]:
    return _check_postgresql() if connection.vendor == "postgresql" else _check_sqlite()


def check_redis(**kwargs: Any) -> list[checks.CheckMessage]:
    if not settings.REDIS_URL:
        return []
    try:
        with Redis.from_url(settings.REDIS_URL, protocol=2, **settings.REDIS_TIMEOUTS) as redis:
            about: Any = redis.info("server")
    except AuthenticationError:
        return [checks.Error("Redis refuses the user or password in REDIS_URL.")]
    except ResponseError:
        return []  # Some hosts forbid the question.
    except RedisError as error:
        return [checks.Warning(f"Redis cannot be reached at REDIS_URL: {error}")]  # It may be starting too.
    return _check_version("Redis", tuple(map(int, str(about["redis_version"]).split(".")[:2])))


def _check_sqlite() -> list[checks.CheckMessage]:
    found = _check_version("SQLite", sqlite3.sqlite_version_info)
    if settings.REDIS_URL and not variable("DATABASE_URL"):
        file = connection.settings_dict["NAME"]
        found.append(checks.Warning(f"REDIS_URL is set and DATABASE_URL is not, so the database is {file}."))
    return found


def _check_postgresql() -> list[checks.CheckMessage]:
    try:
        with psycopg.connect(**connection.get_connection_params()) as trial:
            trial.execute("SELECT 1")  # In a transaction, which a pooler may refuse.
            return _check_version("PostgreSQL", (trial.info.server_version // 10_000,))
    except psycopg.Error as error:
        if "unsupported startup parameter" in str(error):
            return [checks.Error("DATABASE_URL leads to PgBouncer, so it must end with ?pgbouncer=true.")]
        if "statement pooling" in str(error):
            return [checks.Error("PgBouncer's pool_mode must be transaction or session, and not statement.")]
        return [checks.Warning(f"PostgreSQL cannot be reached at DATABASE_URL: {error}")]  # It may be starting too.


def _check_version(name: str, found: tuple[int, ...]) -> list[checks.CheckMessage]:
    if found >= MIN_VERSIONS[name]:
        return []
    least, present = (".".join(map(str, version)) for version in (MIN_VERSIONS[name], found))
    return [checks.Error(f"Sevens needs {name} {least} or later, and this is {present}.")]
