"""Django's settings for a PostgreSQL address, which libpq itself reads."""

import re
from typing import Any
from urllib.parse import quote, unquote, unquote_plus

import psycopg
from django.core.exceptions import ImproperlyConfigured
from psycopg.conninfo import conninfo_to_dict

# A frozen process must not keep a match locked.
TIMEOUTS = "-c lock_timeout=5s -c idle_in_transaction_session_timeout=30s"
# Hosts add these to an address for Django's sake. The site has its own pool and its own transactions.
IGNORED = ("conn_max_age", "conn_health_checks", "atomic_requests", "autocommit", "disable_server_side_cursors")
ADDRESS = re.compile(
    r"postgres(?:ql)?://(?:(?P<sign_in>[^/?#]*)@)?(?P<place>[^@?#]*)(?:\?(?P<query>[^@=]*(?:=.*)?))?", re.IGNORECASE
)
# The value is left out because it may hold a password.
MALFORMED = (
    "DATABASE_URL must be like postgres://user:password@host/name. "
    "In a password, write / as %2F, ? as %3F and # as %23."
)


def database(address: str) -> dict[str, Any]:
    if not (parts := ADDRESS.fullmatch(address)):
        raise ImproperlyConfigured(MALFORMED)
    options = _options(parts["query"] or "")
    has_pooler = options.pop("pgbouncer", "").lower() in ("true", "1")
    # Only `infra.prepared` can prepare a statement; Django's own cursors never do.
    threshold = options.pop("prepare_threshold", "" if has_pooler else "1")
    given = _read_by_libpq(parts["sign_in"] or "", parts["place"], options)
    if not has_pooler:
        given["options"] = f"{TIMEOUTS} {given.get('options', '')}".strip()
    named = {name.upper(): given.pop(name, "") for name in ("user", "password", "host", "port")}
    # A pool that kept trying would wait longer each time, and be slow to notice that PostgreSQL is back.
    pool = {"min_size": 2, "max_size": 20, "timeout": 5, "reconnect_timeout": 1}
    patience = {"connect_timeout": 5, "tcp_user_timeout": 10_000}  # A vanished host must not keep us waiting.
    name = given.pop("dbname", "" if "service" in given else named["USER"])
    if not name and "service" not in given:
        raise ImproperlyConfigured(MALFORMED)
    ours = {"pool": pool, "prepare_threshold": int(threshold) if threshold.isdecimal() else None}
    return named | {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": name,
        "OPTIONS": {**patience, **given, **ours},
        "CONN_MAX_AGE": 0,  # The pool keeps them.
        "CONN_HEALTH_CHECKS": True,  # Or pooled connections stay broken after PostgreSQL restarts.
        "DISABLE_SERVER_SIDE_CURSORS": has_pooler,
    }


def _options(query: str) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in query.split("&") if pair)
    # libpq takes + as itself, but among the server's options it can only be meant as a space.
    decoded = {name: (unquote_plus if name == "options" else unquote)(value) for name, _, value in pairs}
    return {name: value for name, value in decoded.items() if name.lower() not in IGNORED}


def _read_by_libpq(sign_in: str, place: str, options: dict[str, str]) -> dict[str, Any]:
    # libpq would stop at a password's own @, and refuse its %.
    sign_in = ":".join(quote(unquote(part), safe="") for part in sign_in.split(":", 1))
    if unknown := options.keys() - {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}:
        raise ImproperlyConfigured(f"DATABASE_URL must have only PostgreSQL's options, which ?{min(unknown)}= is not.")
    try:
        given = conninfo_to_dict(f"postgresql://{sign_in}@{place}", **options)
    except psycopg.ProgrammingError:
        raise ImproperlyConfigured(MALFORMED) from None
    if not re.fullmatch(r"[\d,]*", str(given.get("port", ""))):
        raise ImproperlyConfigured(MALFORMED)
    return given
