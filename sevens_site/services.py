"""Settings for the database, Redis and the mail server, from their addresses. One that will not work is refused."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlencode

from django.core.exceptions import ImproperlyConfigured
from environ import Env

from sevens_site import postgresql
from sevens_site.environment import url_variable, variable

REDIS_TLS_OPTIONS = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_cert_reqs", "ssl_check_hostname"}
MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


def database(folder: Path) -> dict[str, Any]:
    if variable("DATABASE_URL").lower().startswith("postgres"):
        return postgresql.database(variable("DATABASE_URL"))
    if not (url := url_variable("DATABASE_URL", "postgres", "postgresql", "sqlite")):
        file = folder / "sevens.sqlite3"
        if variable("REDIS_URL") and not file.exists():
            raise ImproperlyConfigured(
                "DATABASE_URL must be set when REDIS_URL is, or this would be a new, empty site. "
                f"If you want one on SQLite, set it to sqlite:///{file.as_posix()}"
            )
        return _sqlite(file)
    if url.netloc or url.path.strip("/") in ("", ":memory:"):
        raise ImproperlyConfigured("DATABASE_URL must name a file: sqlite:///file.db, or sqlite:////whole/path.db.")
    return _sqlite(Env.db_url_config(variable("DATABASE_URL"))["NAME"])


def _sqlite(file: Path | str) -> dict[str, Any]:
    # SQLite has no row locks. An IMMEDIATE transaction takes the whole file's lock in their place.
    pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL"
    options = {"transaction_mode": "IMMEDIATE", "timeout": 10, "init_command": pragmas}
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": options}


def redis_url() -> str:
    """Gives `REDIS_URL` in the one form that the cache, the channel layer and the broker all read alike."""
    if not (url := url_variable("REDIS_URL", "redis", "rediss")):
        return ""
    options = dict(parse_qsl(url.query))
    number = options.pop("db", url.path.strip("/") or "0")
    user, password = (options.pop(part, unquote(getattr(url, part) or "")) for part in ("username", "password"))
    if not number.isdecimal() or options.keys() - (REDIS_TLS_OPTIONS if url.scheme == "rediss" else set()):
        raise ImproperlyConfigured(
            "REDIS_URL must be like redis://:password@host:6379/0. "
            f"Only rediss:// takes options, which are {', '.join(sorted(REDIS_TLS_OPTIONS))}."
        )
    if url.scheme == "rediss":  # The broker would check no certificate unless told to.
        checks = options["ssl_cert_reqs"] = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
        options.setdefault("ssl_check_hostname", str(checks != "none").lower())
    sign_in = f"{quote(user, safe='')}:{quote(password, safe='')}@" if user or password else ""
    return f"{url.scheme}://{sign_in}{url.netloc.rpartition('@')[2]}/{int(number)}?{urlencode(options)}".rstrip("?")


def mail() -> dict[str, Any]:
    if not (url := url_variable("EMAIL_URL", *MAIL_PORTS)):
        return {"EMAIL_BACKEND": "django.core.mail.backends.console.EmailBackend"}
    config: dict[str, Any] = Env.email_url_config(variable("EMAIL_URL"))
    if not url.hostname or config.pop("OPTIONS", None):  # To ignore a ?tls= would send the password in the clear.
        raise ImproperlyConfigured("EMAIL_URL must be like smtp+tls://user:password@host:587, with no options.")
    return config | {"EMAIL_PORT": url.port or MAIL_PORTS[url.scheme]}
