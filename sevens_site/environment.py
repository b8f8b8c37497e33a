"""Reads the operator's variables. Each fault is one sentence that says what to change."""

import os
import re
import secrets
import tempfile
import unicodedata
from datetime import UTC, tzinfo
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.utils.encoding import punycode

from infra.zones import zone_named
from sevens_site.locks import exclusively

VARIABLES = (
    *("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "EMAIL_URL", "EMAIL_FROM"),
    *("SEVENS_ACCESS", "SEVENS_CDN", "SEVENS_CONTACT", "SEVENS_DATA_DIR", "SEVENS_DEBUG", "SEVENS_ENV_FILE"),
    *("SEVENS_NAME", "SEVENS_PROXIES", "SEVENS_PUSH_ORIGINS", "SEVENS_TIME_ZONE", "SEVENS_URL", "SEVENS_WEB"),
)
MAX_NAME_LENGTH = 40


def prepare() -> None:
    """Loads `SEVENS_ENV_FILE`, refuses a mistyped name, and drops what was exported for another program."""
    if file := variable("SEVENS_ENV_FILE"):
        for name, value in _read_env_file(Path(file).expanduser()).items():
            os.environ.setdefault(name, value)
    for name in list(os.environ):
        if name.startswith("CELERY_"):
            del os.environ[name]  # Celery would prefer these to our settings.
        elif name.upper().startswith("SEVEN") and name not in VARIABLES:
            _refuse_if_mistyped(name)


def _read_env_file(file: Path) -> dict[str, str]:
    """Reads lines of NAME=value, taking each value as written apart from a pair of quotes around it.

    django-environ would skip a file or a line that it cannot read, and a lost SEVENS_ACCESS opens the site to all.
    """
    try:
        lines = file.read_text("utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise ImproperlyConfigured(f"SEVENS_ENV_FILE must be a text file that Sevens can read ({error}).") from None
    values = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if setting := re.fullmatch(r"""(?:export +)?(\w+) *= *(["']?)(.*)\2""", line):
            values[setting[1]] = setting[3]
        elif line and not line.startswith("#"):
            raise ImproperlyConfigured(f"Line {number} of {file} must be NAME=value.")
    return values


def _refuse_if_mistyped(name: str) -> None:
    """Refuses a name that is nearly a setting's. Systems such as Kubernetes add other SEVENS_ variables."""
    unprefixed = name.upper().removeprefix("SEVENS_")
    likely = [unprefixed] if unprefixed in VARIABLES else get_close_matches(name.upper(), VARIABLES, n=1, cutoff=0.86)
    if likely and not variable(likely[0]):
        raise ImproperlyConfigured(f"Sevens has no setting {name}. Did you mean {likely[0]}?")


def variable(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def url_variable(name: str, *schemes: str) -> SplitResult | None:
    if not (text := variable(name)):
        return None
    try:
        url = urlsplit(text)
        punycode(url.hostname or "")  # Raises for what can be no host's name.
        # A password's own / ? or # would end the host early, and leave its @ behind.
        is_whole = url.scheme == "sqlite" or "@" not in url.path + url.query.partition("=")[0] + url.fragment
        if url.scheme in schemes and url.port != 0 and is_whole:
            return url
    except ValueError:
        pass
    # The value is left out because it may hold a password.
    raise ImproperlyConfigured(
        f"{name} must be a valid address that starts with {' or '.join(schemes)}, then ://. "
        "In a password, write / as %2F, ? as %3F and # as %23."
    )


def public_url() -> str:
    """Gives `SEVENS_URL` as a browser would write it in an Origin header, or nothing."""
    if not (url := url_variable("SEVENS_URL", "https", "http")):
        return ""
    if not url.hostname or url.path.strip("/") or url.username or url.query:
        raise ImproperlyConfigured("SEVENS_URL must name a host and no path, like https://cards.example.org.")
    usual_port = ":443" if url.scheme == "https" else ":80"
    host = url.netloc.lower().replace(url.hostname, punycode(url.hostname))
    return f"{url.scheme}://{host.removesuffix(usual_port)}"


def proxies(*, is_https: bool) -> int:
    """Counts the proxies in front. `serve` speaks no TLS, so https means one, as do deploy/Caddyfile's variables."""
    default = 2 if variable("SEVENS_CDN") else int(is_https or bool(variable("SEVENS_WEB")))
    if not (text := variable("SEVENS_PROXIES", str(default))).isdecimal():
        raise ImproperlyConfigured("SEVENS_PROXIES must be the number of proxies in front of the site, such as 1.")
    return int(text)


def site_name() -> str:
    """Gives `SEVENS_NAME` on one line, as a mail's subject needs it."""
    name = " ".join(variable("SEVENS_NAME").split())
    # Python reads bytes that are not UTF-8 as surrogates, which no page could be sent with.
    if len(name) > MAX_NAME_LENGTH or any(unicodedata.category(each) in ("Cc", "Cs") for each in name):
        raise ImproperlyConfigured(f"SEVENS_NAME must be text in UTF-8, of at most {MAX_NAME_LENGTH} characters.")
    return name


def access() -> str:
    if (mode := variable("SEVENS_ACCESS", "open").lower()) not in ("open", "accounts", "invited"):
        raise ImproperlyConfigured(f"SEVENS_ACCESS must be open, accounts or invited, and not {mode!r}.")
    return mode


def push_origins() -> list[str]:
    origins = [each.lower().rstrip("/") for each in variable("SEVENS_PUSH_ORIGINS").replace(",", " ").split()]
    if not all(re.fullmatch(r"https?://[\w.:\[\]-]+", each, re.ASCII) for each in origins):
        raise ImproperlyConfigured(
            "SEVENS_PUSH_ORIGINS must list addresses with no path, like https://push.example.org."
        )
    return origins


def time_zone() -> tzinfo:
    if not (name := variable("SEVENS_TIME_ZONE")):
        return UTC
    if not (zone := zone_named(name)):
        raise ImproperlyConfigured(f"SEVENS_TIME_ZONE must be a zone's name, such as Asia/Kolkata, and not {name!r}.")
    return zone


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
