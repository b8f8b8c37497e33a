"""The other site, as one guest of it: its forms, and the way to the table's socket."""

import os
import ssl
from collections.abc import Generator
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import certifi
import requests
from websockets.exceptions import InvalidMessage, InvalidProxyStatus, InvalidStatus
from websockets.sync.client import reconnect
from websockets.typing import Origin

from games.connect.address import Address

REQUEST_TIMEOUT_SECONDS = 20
RETRY_DELAYS = (0.5, 1, 2, *[5] * 120)  # Seconds before each: about ten minutes in all.
FINAL_STATUSES = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
HEADERS = {"Accept-Language": "en"}


class CannotPlay(Exception):
    """The program cannot sit or go on playing, for the reason in the message."""


class SeatGone(CannotPlay):
    """The program has lost its seat, so there is none to give up."""


class Site:
    def __init__(self, address: Address) -> None:
        self.address, self.is_seated = address, False
        self.session = requests.Session()
        self.session.headers.update(HEADERS)
        # The two libraries would each trust a list of their own.
        self.authorities = os.environ.get("SSL_CERT_FILE") or os.environ.get("REQUESTS_CA_BUNDLE") or certifi.where()

    def close(self) -> None:
        self.session.close()

    def sit(self, name: str) -> None:
        try:
            self._find_table()
            answer = self._post("connect", name=name)
        except OSError as error:
            raise CannotPlay(f"Cannot reach {self.address.origin}: {_cause(error)}.") from error
        if answer.status_code != HTTPStatus.NO_CONTENT:
            raise CannotPlay(f"Cannot sit down. {_reason(answer)}")
        self.is_seated = True

    def leave(self) -> str:
        """Gives up the seat, and returns a sentence on how that went."""
        try:
            self._post("leave").raise_for_status()
        except OSError:
            return "The seat could not be given up. The others can remove it, or mark it as away."
        return "Left the table. In a match under way, one of the site's bots takes the seat."

    def sockets(self) -> reconnect:
        """Returns an iterator that opens a new socket each time, waiting until it can."""
        origin, code = self.address
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.session.cookies)
        return reconnect(
            f"{origin.replace('http', 'ws', 1)}/ws/tables/{code}/",
            origin=Origin(origin),
            additional_headers=HEADERS | {"Cookie": cookies},
            ssl=self._tls() if origin.startswith("https:") else None,
            max_queue=None,  # Views pile up while the bot thinks.
            reconnect_delays=self._delays,
            process_exception=_fatal_error,
        )

    def _tls(self) -> ssl.SSLContext:
        if Path(self.authorities).is_dir():
            return ssl.create_default_context(capath=self.authorities)
        return ssl.create_default_context(cafile=self.authorities)

    def _delays(self) -> Generator[float]:
        yield from RETRY_DELAYS
        raise CannotPlay(f"{self.address.origin} has not answered for ten minutes.")

    def _find_table(self) -> None:
        # The front page gives the token for forms, and may send us on to the address that the site goes by.
        front = self._get(self.address.origin)
        if not front.ok:
            raise CannotPlay(f"Cannot sit down. {_status(front)}")
        if "csrftoken" not in self.session.cookies:
            raise CannotPlay(f"{self.address.origin} does not look like a Sevens site.")
        found = urlsplit(front.url)
        host = found.netloc.removesuffix(":443" if found.scheme == "https" else ":80")
        self.address = self.address._replace(origin=f"{found.scheme}://{host}")
        if self._get(str(self.address)).status_code == HTTPStatus.NOT_FOUND:
            raise CannotPlay(f"There is no table at {self.address}. Check the link for a slip.")

    def _get(self, url: str) -> requests.Response:
        return self.session.get(url, timeout=REQUEST_TIMEOUT_SECONDS, verify=self.authorities)

    def _post(self, action: str, **fields: str) -> requests.Response:
        token = next(cookie.value for cookie in self.session.cookies if cookie.name == "csrftoken")
        return self.session.post(
            f"{self.address}{action}/",
            fields | {"csrfmiddlewaretoken": token},
            headers={"Origin": self.address.origin},
            allow_redirects=False,
            timeout=REQUEST_TIMEOUT_SECONDS,
            verify=self.authorities,
        )


def _fatal_error(error: Exception) -> Exception | None:
    """Returns the error, or None if another try may succeed."""
    if isinstance(error, InvalidStatus | InvalidProxyStatus):
        # Only the site itself turns a socket away for good. Proxies say that it is down with all sorts of statuses.
        return error if error.response.status_code in FINAL_STATUSES else None
    return None if isinstance(error, OSError | InvalidMessage) else error


def _reason(answer: requests.Response) -> str:
    if answer.headers.get("Content-Type", "").startswith("text/plain"):
        return answer.text
    if answer.status_code == HTTPStatus.TOO_MANY_REQUESTS:
        return "Too many new guests have come from your address. Try again in ten minutes."
    return _status(answer)


def _status(answer: requests.Response) -> str:
    return f"The site answered {answer.status_code} {answer.reason}."


def _cause(error: BaseException) -> str:
    """Describes the first of a chain of errors, which the libraries have wrapped in their own."""
    while earlier := error.__cause__ or error.__context__:
        error = earlier
    return str(getattr(error, "strerror", None) or error)
