"""Plays two rounds in Chromium, and notes all that the browser asks of the site, for many visitors to copy."""

import json
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Request, WebSocket

from harness.visitor import code_in

CODE = "{code}"
PLAY_A_ROUND = """async () => {
  const wait = () => new Promise((resolve) => setTimeout(resolve, 30));
  while (document.querySelector("#curtain").hidden) {
    document.querySelector(':is(#hand button, #pass)[aria-disabled="false"]')?.click();
    await wait();
  }
}"""
SETTLING_MS = 500


@dataclass
class Moment:
    """The addresses that a browser asked for at one point of a visit."""

    pages: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)  # Which it needs only while its cache is empty.
    sockets: list[str] = field(default_factory=list)


@dataclass
class Recording:
    home: Moment = field(default_factory=Moment)
    table: Moment = field(default_factory=Moment)
    result: Moment = field(default_factory=Moment)
    next_deal: Moment = field(default_factory=Moment)
    end: Moment = field(default_factory=Moment)
    report: Moment = field(default_factory=Moment)
    ping: str = ""  # What it sends on the table's socket to show that it is still there.


class Recorder:
    def __init__(self, page: Page) -> None:
        self.page, self.recording, self.moment = page, Recording(), Moment()
        self.code = CODE
        page.on("request", self.note_request)
        page.on("websocket", self.note_socket)

    def note_request(self, request: Request) -> None:
        path = self.general(request.url)
        if request.method == "GET":
            is_file = request.resource_type not in ("document", "fetch")
            (self.moment.files if is_file else self.moment.pages).append(path)

    def note_socket(self, socket: WebSocket) -> None:
        self.moment.sockets.append(path := self.general(socket.url))
        if path == f"/ws/tables/{CODE}/":
            socket.on("framesent", self.note_frame)

    def note_frame(self, text: str | bytes) -> None:
        if list(message := json.loads(text)) == ["type"]:
            self.recording.ping = message["type"]

    def general(self, url: str) -> str:
        return urlsplit(url)._replace(scheme="", netloc="").geturl().replace(self.code, CODE)

    def go_on_to(self, moment: Moment) -> None:
        self.page.wait_for_timeout(SETTLING_MS)
        self.moment = moment


def record(browser: Browser, url: str, *, is_alone: bool) -> Recording:
    """Records a match against bots, or else one at a table that other people could have joined."""
    with browser.new_context(base_url=url) as context:
        recorder = Recorder(page := context.new_page())
        recording = recorder.recording
        recorder.go_on_to(recording.home)
        page.goto("/")
        form = {"csrfmiddlewaretoken": page.locator("[name=csrfmiddlewaretoken]").first.input_value(), "rounds": "2"}
        recorder.code = code_in(page.request.post("/play/" if is_alone else "/tables/new/", form={**form}).url)
        if not is_alone:
            page.request.post(f"/tables/{recorder.code}/start/", form={**form})
        recorder.go_on_to(recording.table)
        page.goto(f"/tables/{recorder.code}/")
        page.get_by_role("button", name="Options").click()
        page.get_by_label("Instant").check()
        page.get_by_role("button", name="Done").click()
        while not recording.ping:
            page.wait_for_timeout(100)
        recorder.go_on_to(recording.result)
        page.evaluate(PLAY_A_ROUND)
        recorder.go_on_to(recording.next_deal)
        page.locator("#next").click()
        recorder.go_on_to(recording.end)
        page.evaluate(PLAY_A_ROUND)
        recorder.go_on_to(recording.report)
        # A version that shows the report within the result has no link to it.
        for link in page.locator('a[href$="/report/"]').all():
            link.click()
        recorder.go_on_to(Moment())
    for moment in vars(recording).values():
        if isinstance(moment, Moment):
            # How often a report is fetched again depends on the judge, so the copies work that out for themselves.
            moment.pages = [path for path in moment.pages if "/report/" not in path]
            moment.sockets = [path for path in moment.sockets if "/grades/" not in path]
    return recording
