"""Says at the start why PostgreSQL turns the site away. Its pool would only time out."""

from typing import Any

import psycopg
from django.core import checks
from django.db import connection


def postgresql_accepts_us(**kwargs: Any) -> list[checks.CheckMessage]:
    if connection.vendor != "postgresql":
        return []
    try:
        psycopg.connect(**connection.get_connection_params()).close()
    except psycopg.OperationalError as error:
        if "unsupported startup parameter" in str(error):
            return [checks.Error("DATABASE_URL leads to PgBouncer, so it must end with ?pgbouncer=true.")]
        return [checks.Warning(f"PostgreSQL cannot be reached at DATABASE_URL: {error}")]  # It may be starting too.
    return []
