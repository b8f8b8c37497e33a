"""Chromium without what Safari 16.0 lacks, by MDN's compatibility data. Biome checks CSS properties."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from accounts.models import User
from harness.services import NotInstalled
from tests.conftest import installed
from tests.tables import casual, play_round, room

ROOT = Path(__file__).parents[2]
OLDEST = (16, 0)
# A browser that does not know these loses nothing that play needs.
HARMLESS = {"autofocus", "blocking", "autocapitalize", "spellcheck"}
# What has no name to look up in the data.
TOO_NEW = {
    "css": {
        "alternative text": r"content:[^;]*[\")]\s*/",
        "a range in a query": r"@media[^{]*[<>]",
        "nesting": r"&|^[.#a-z:\[][^{}\n]*\{[^{}]*\{",
        "a unit": r"\d(r?lh|rex|rch|r?cap|ric)\b",
        "no prefix": r"^  (user-select|backdrop-filter|text-size-adjust|hyphens):(?![^}]*-webkit-\1)",
    },
    "js": {
        "lookbehind": r"\(\?<[=!]",
        "import attributes": r"^import .* (with|assert) \{",
        "a static block": r"\bstatic \{",
    },
}
REMOVE = """(paths) => {
    for (const [owner, member] of paths) {
        if (!member) delete window[owner];
        else if (member.endsWith("_static")) delete window[owner]?.[member.replace("_static", "")];
        else for (const holder of [window[owner], window[owner]?.prototype]) delete holder?.[member];
        if (owner === "Window") delete window[member];
    }
}"""
# iOS lets sound start only from inside the handler of a tap or a key.
STRICT_AUDIO = """
    const isInTap = () => ["click", "touchend", "keydown"].includes(window.event?.type);
    window.AudioContext = class extends AudioContext {
        allowed = isInTap();
        constructor() { super(); window.audio = this; }
        get state() { return this.allowed ? super.state : "interrupted"; }
        resume() { this.allowed ||= isInTap(); return super.resume(); }
    };
"""
MARKUP = """() => [...document.querySelectorAll("*")]
    .flatMap((each) => ["", ...each.getAttributeNames()].map((name) => [each.localName, name]))"""


@contextmanager
def compatibility_data():
    if not (file := ROOT / "node_modules" / "@mdn" / "browser-compat-data" / "data.json").is_file():
        raise NotInstalled("MDN's compatibility data is not installed (with Node: npm ci)")
    yield json.loads(file.read_bytes())


def is_too_new(feature):
    support = feature.get("__compat", {}).get("support", {}).get("safari_ios", {"version_added": "1"})
    entries = support if isinstance(support, list) else [support]
    plain = [each["version_added"] for each in entries if not each.keys() & {"prefix", "alternative_name", "flags"}]
    versions = [tuple(map(int, re.findall(r"\d+", added))) for added in plain if added and added != "preview"]
    return not any(version <= OLDEST for version in versions)


def lacking(features):
    """Pairs such as ("HTMLElement", "showPopover"), with "" for the whole of something."""
    return {
        (owner, "" if member == "__compat" else member)
        for owner, members in features.items()
        for member, feature in members.items()
        if is_too_new(members if member == "__compat" else feature)
    }


def names_lacking(features):
    return {name for pair in lacking(features) if re.fullmatch("[a-z][a-z-]+", name := pair[1] or pair[0])}


@pytest.fixture(scope="module")
def lacks():
    with installed(compatibility_data()) as data:
        return {
            "scripts": lacking(data["api"]) | lacking(data["javascript"]["builtins"]),
            "styles": {
                form % name
                for kind, form in {"types": r"\b%s\(", "selectors": r"\S:%s\b(?!-)"}.items()
                for name in names_lacking(data["css"][kind])
            },
            "markup": lacking(data["html"]["elements"] | {"*": data["html"]["global_attributes"]}),
        }


@pytest.fixture
def open_old(open_browser, lacks):
    def without_new_rules(route):
        response = route.fetch()
        route.fulfill(response=response, body=re.sub(r"@property[^}]*}", "", response.text()))

    def open_as(account=None):
        player = open_browser(account, 360, 640, has_touch=True)
        player.page.add_init_script(f"({REMOVE})({json.dumps(sorted(lacks['scripts']))}); {STRICT_AUDIO}")
        player.page.route("**/*.css", without_new_rules)
        return player

    return open_as


def new_markup(page, lacks):
    used = {(owner, name) for tag, name in page.evaluate(MARKUP) for owner in (tag, "*") if name not in HARMLESS}
    return used & lacks["markup"]


def test_the_check_can_fail(open_old, lacks):
    page = open_old().page
    page.goto("/")
    gone = "[document.body.showPopover, navigator.userActivation, Object.groupBy, URL.canParse, window.CloseWatcher]"
    assert page.evaluate(f"{gone}.map(Boolean)") == [False] * 5
    page.evaluate("document.body.innerHTML = '<dialog closedby=any popover><search>'")
    assert new_markup(page, lacks) == {("dialog", "closedby"), ("*", "popover"), ("search", "")}


def newer_syntax(text, kind, lacks):
    patterns = TOO_NEW[kind] | ({each: each for each in lacks["styles"]} if kind == "css" else {})
    return [what for what, pattern in patterns.items() if re.search(pattern, text, re.MULTILINE)]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("css", 'a::before { content: "★" / ""; }'),
        ("css", "a { color: color-mix(in srgb, red, blue); }"),
        ("css", "a { color: light-dark(red, blue); }"),
        ("css", "a:user-invalid { color: red; }"),
        ("css", "a { height: 2lh; }"),
        ("css", "a { b { color: red; } }"),
        ("css", "a {\n  user-select: none;\n}"),
        ("css", "@media (width < 30em) {}"),
        ("js", "/(?<=a)b/"),
    ],
)
def test_newer_syntax_is_found(lacks, kind, text):
    assert newer_syntax(text, kind, lacks)


@pytest.mark.parametrize("kind", TOO_NEW)
def test_no_source_has_newer_syntax(lacks, kind):
    found = {file: newer_syntax(file.read_text(), kind, lacks) for file in (ROOT / "static").rglob(f"*.{kind}")}
    assert found
    assert {file: what for file, what in found.items() if what} == {}


def test_a_round_with_its_scores_phrases_keys_and_review(open_old, lacks, server, ana, ben):
    User.objects.update(pace="instant")
    player = open_old(ana).visit(code := casual(ana, ben, clock=60))
    page, turns = player.page, player.page.get_by_role("heading", name="Last turns")
    assert new_markup(page, lacks) == set()
    expect(page.locator(".slot .face").first).to_have_css("font-weight", "700")
    for close in (player.button("Close").tap, lambda: page.mouse.click(3, 3), lambda: page.keyboard.press("Escape")):
        expect(turns).to_be_hidden()
        player.button("Scores").click()
        expect(turns).to_be_visible()
        close()
    expect(player.playable).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(player.cards_down).to_have_count(1)
    player.choose("Four colours")
    play_round(code)
    player.catch_up()
    player.result.get_by_role("button", name="Say").click()
    player.button("Well played").click()
    expect(player.result.get_by_text("Well played")).to_be_visible()
    expect(player.button("Well played")).to_be_hidden()
    page.goto(f"/tables/{code}/rounds/1/?turn=1")
    player.button("Next turn").tap()
    expect(player.cards_down).to_have_count(1)
    expect(page.get_by_text("cards were worth")).to_be_visible()
    assert new_markup(page, lacks) == set()


def test_the_other_pages(open_old, lacks, ana):
    page = open_old(ana).page
    for path in ("/", "/how-to-play/", "/lobby/", "/ranked/", "/players/ana/", "/accounts/", f"/tables/{room(ana)}/"):
        page.goto(path)
        assert new_markup(page, lacks) == set(), path
    page.get_by_role("button", name="Copy").tap()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()


def test_sound_starts_in_a_tap_and_again_after_an_interruption(open_old, server, ana, ben):
    player = open_old(ben).visit(casual(ana, ben))
    for tapped in (".west", ".grid"):
        player.page.locator(tapped).tap()
        assert player.page.evaluate("window.audio?.allowed")
        player.page.evaluate("audio.allowed = false")
