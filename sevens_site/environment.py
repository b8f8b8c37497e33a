"""Reads the operator's variables. Each fault is one sentence that says what to change."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from environ import Env

from sevens_site.locks import exclusively


def variable(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def url_variable(name: str, *schemes: str) -> SplitResult | None:
    if not (text := variable(name)):
        return None
    try:
        url = urlsplit(text)
        if url.scheme in schemes and url.port != 0:
            return url
    except ValueError:
        pass
    # The value is left out because it may hold a password.
    raise ImproperlyConfigured(f"{name} must be a valid address that starts with {' or '.join(schemes)}, then ://.")


def public_url() -> str:
    """`SEVENS_URL` as a browser would write it in an Origin header, or nothing."""
    if not (url := url_variable("SEVENS_URL", "https", "http")):
        return ""
    if not url.hostname or url.path.strip("/"):
        raise ImproperlyConfigured("SEVENS_URL must name a host and no path, like https://cards.example.org.")
    usual_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.lower().removesuffix(usual_port)}"


def proxies(default: int) -> int:
    if not (text := variable("SEVENS_PROXIES", str(default))).isdecimal():
        raise ImproperlyConfigured("SEVENS_PROXIES must be the number of proxies in front of the site, such as 1.")
    return int(text)


def data_folder() -> Path:
    folder = Path(variable("SEVENS_DATA_DIR") or platformdirs.user_data_dir("sevens", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unwritable(folder, error) from None
    return folder


def generated_secret_key(folder: Path) -> str:
    file = folder / "secret_key"
    try:
        with exclusively(folder):
            file.touch(mode=0o600)
            if not file.read_text().strip():
                file.write_text(secrets.token_urlsafe(50))
            return file.read_text().strip()
    except OSError as error:
        raise _unwritable(folder, error) from None


def _unwritable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Sevens cannot write to {folder} ({error.strerror}): set SEVENS_DATA_DIR to a folder that it can."
    )


def database(folder: Path) -> dict[str, Any]:
    url = url_variable("DATABASE_URL", "postgres", "postgresql", "sqlite")
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "sevens.sqlite3"}
    if url:
        config = Env.db_url_config(variable("DATABASE_URL"))
    if url and url.scheme != "sqlite":
        # A pool that kept trying would wait longer each time, and be slow to notice that PostgreSQL is back.
        pool = {"min_size": 2, "max_size": 20, "timeout": 5, "reconnect_timeout": 1}
        # A frozen process must not keep a match locked, nor a vanished host keep us waiting.
        patience = {"connect_timeout": 5, "tcp_user_timeout": 10_000}
        timeouts = "-c lock_timeout=5s -c idle_in_transaction_session_timeout=30s"
        # Only `infra.prepared` can prepare a statement; Django's own cursors never do.
        options = {"pool": pool, **patience, "options": timeouts, "prepare_threshold": 1}
        # Without health checks, pooled connections stay broken after PostgreSQL restarts.
        return config | {"CONN_HEALTH_CHECKS": True, "OPTIONS": options | config.get("OPTIONS", {})}
    # SQLite has no row locks. An IMMEDIATE transaction takes the whole file's lock in their place.
    pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
    options = {"transaction_mode": "IMMEDIATE", "timeout": 10, "init_command": pragmas}
    return config | {"CONN_MAX_AGE": None, "OPTIONS": options}


def mail() -> dict[str, Any]:
    if not url_variable("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl"):
        return {"EMAIL_BACKEND": "django.core.mail.backends.console.EmailBackend"}
    config: dict[str, Any] = Env.email_url_config(variable("EMAIL_URL"))
    return config
