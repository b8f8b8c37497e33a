"""A client of the public interface: forms over HTTP, and the table's socket."""

import json
from collections.abc import Callable
from typing import Any, Self
from urllib.parse import urlsplit

import requests
from websockets.sync.client import ClientConnection, connect

Message = dict[str, Any]

PASSWORD = "seven of diamonds"
PATIENCE = 90
SESSION_COOKIE = "sessionid"  # Any site finds a session by it, whatever its version and its own cookie's name.


def is_mine_to_answer(view: Message) -> bool:
    return bool(view["legal"]) or view["phase"] != "playing"


class TableSocket:
    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection
        self.heard: list[Message] = []
        self.view: Message = {}
        self.receive()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.connection.close()

    def send(self, **message: Any) -> None:
        self.connection.send(json.dumps(message))

    def receive(self) -> Message:
        message: Message = json.loads(self.connection.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "view":
            self.view = message
        return message

    def until(self, wanted: Callable[[Message], object] = is_mine_to_answer) -> Message:
        while not wanted(self.view):
            self.receive()
        return self.view

    def command(self, **message: Any) -> Message:
        """Sends, and waits for a newer view."""
        version = self.view["version"]
        self.send(**message)
        return self.until(lambda view: view["version"] > version)

    def move(self) -> Message:
        return self.command(type="move", move=self.view["legal"][0], version=self.view["version"])

    def play_round(self) -> Message:
        while self.until()["phase"] == "playing":
            self.move()
        return self.view

    def play_match(self) -> Message:
        while self.play_round()["phase"] == "scored":
            self.command(type="next", round=self.view["round"])
        return self.view


class Visitor:
    def __init__(self, url: str, session: str = "", patience: float = PATIENCE) -> None:
        self.url, self.patience = url, patience
        self.session = requests.Session()
        self.session.trust_env = False
        if session:
            self.session.cookies.set(SESSION_COOKIE, session, domain="127.0.0.1")

    @property
    def session_key(self) -> str:
        """Is empty for a visitor whom the site has had no need to remember."""
        keys = (str(cookie.value) for cookie in self.session.cookies if cookie.name.startswith("sevens_session"))
        return next(keys, "")

    def get(self, path: str) -> requests.Response:
        return self.session.get(self.url + path, timeout=self.patience)

    def post(self, path: str, follow: bool = True, /, **fields: str) -> requests.Response:
        if "csrftoken" not in self.session.cookies:
            self.get("/")
        fields["csrfmiddlewaretoken"] = self.session.cookies["csrftoken"] or ""
        return self.session.post(self.url + path, fields, timeout=self.patience, allow_redirects=follow)

    def sign_up(self, name: str) -> Self:
        self.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD).raise_for_status()
        return self

    def play_now(self, level: str = "medium") -> str:
        return code_in(self.post("/play/", level=level).url)

    def record(self, code: str) -> Message:
        record: Message = self.get(f"/tables/{code}/record.json").json()
        return record

    def connect(self, path: str, origin: str | None = "") -> ClientConnection:
        headers = {"Cookie": "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.session.cookies)}
        if origin is not None:
            headers["Origin"] = origin or self.url
        opening = connect(
            self.url.replace("http", "ws", 1) + path, additional_headers=headers, proxy=None, max_queue=None
        )
        return opening.__enter__()

    def socket(self, code: str) -> TableSocket:
        return TableSocket(self.connect(f"/ws/tables/{code}/"))


def code_in(url: str) -> str:
    _, tables, code, *_ = urlsplit(url).path.split("/")
    if tables != "tables":
        raise ValueError(f"{url} is not a table")
    return code
