"""The main journeys, in Firefox and WebKit."""

import os
import time

import pytest
from django.conf import settings
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains, Keys

from accounts.models import User
from games.features.reviews.models import Review
from games.features.reviews.queries import replay_of
from games.models.hidden import MoveRow
from harness.browser import axe_source
from harness.other_browsers import firefox, webkit
from harness.services import eventually
from harness.visitor import PASSWORD, code_in
from tests.browser.player import PLAYABLE
from tests.browser.test_every_page import RUN_AXE, STANDARDS
from tests.conftest import installed
from tests.tables import FULL_OF_CHOICES, load, play_round, practice, session_of, view

pytestmark = [
    pytest.mark.parametrize("running_site", ["watched"], indirect=True),
    # Selenium's WebKit class calls its own deprecated code.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]

DESKTOP, PHONE = (1366, 768), (360, 640)
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
# WebKit's driver does not always wait for a page's scripts.
SHOWN = """if (document.readyState !== "complete") return [];
    return [...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility())"""
NAMED = f"{SHOWN}.filter((each) => (each.ariaLabel ?? each.textContent).trim() === arguments[1])"
RESULT = "#curtain:not([hidden]) #result"


def until(attempt):
    return eventually(attempt, *NOT_YET, pause=0.15)


def resize(driver, width, height):
    """As near as the browser allows."""
    across, down = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
    driver.set_window_size(width + across, height + down)


class Player:
    """Somebody at a browser. Unlike Playwright, Selenium waits for nothing, so each step is tried until it works."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def visit(self, path):
        self.driver.get(self.url + path)

    def shown(self, selector):
        return self.driver.execute_script(SHOWN, selector)

    def values(self, selector, path):
        return self.driver.execute_script(f"{SHOWN}.map((each) => each.{path})", selector)

    def cards_down(self):
        return set(self.values('.slot[data-state="down"]', "dataset.slot"))

    def sees(self, text, within="main"):
        until(lambda: text in "".join(self.values(within, "innerText")))

    def click(self, name, kind="button"):
        until(lambda: self.click_first(self.driver.execute_script(NAMED, kind, name)))

    def click_first(self, elements):
        if elements:
            elements[0].click()
        return bool(elements)

    def fill(self, selector, text):
        for field in until(lambda: self.shown(selector)):
            field.send_keys(text)

    def choose_instant(self):
        self.click("Options")
        # The dialog grows when the socket connects, so a click can miss.
        until(lambda: self.click("Instant", "label") or self.shown('[value="instant"]:checked'))
        self.click("Done")

    def take_turn(self):
        """If there is one to take."""
        if self.click_first(self.shown(PLAYABLE)):
            self.click_first(self.shown("#really-pass"))

    def take_errors(self):
        return (
            self.driver.execute_script("const { errors } = sessionStorage; sessionStorage.clear(); return errors") or ""
        )

    def picture(self, state):
        if folder := os.environ.get("SCREENSHOTS"):
            for size in (PHONE, DESKTOP):
                resize(self.driver, *size)
                time.sleep(1)  # For the cards to settle.
                width = self.driver.execute_script("return innerWidth")
                self.driver.save_screenshot(
                    f"{folder}/{self.driver.name.replace('MiniBrowser', 'webkit')} {state} {width}.png"
                )


@pytest.fixture(scope="module", params=[firefox, webkit])
def drivers(request):
    """Two of a kind, kept from test to test because they are slow to start."""
    with installed(request.param()) as first, installed(request.param()) as second:
        for driver in (first, second):
            resize(driver, *DESKTOP)
        yield first, second


@pytest.fixture
def players(drivers, server):
    """Fails the test if a script throws in either browser, a file does not load, or the policy blocks anything."""
    both, errors = [Player(driver, server.url) for driver in drivers], ""
    yield both
    for player in both:
        if player.driver.current_url.startswith(server.url):
            errors += player.take_errors()
            player.driver.delete_all_cookies()
            player.driver.get("about:blank")
    assert errors == ""


@pytest.fixture
def player(players):
    return players[0]


def test_errors_are_noticed_and_outlast_their_page(player):
    player.visit("/")
    player.sees("Play now")
    # Served by the site, because a page is not told of errors in what the driver runs.
    player.driver.execute_script("""
        for (const script of [{ src: "/failing.js" }, { src: "/missing.js" }, { text: "0" }]) {
            document.head.append(Object.assign(document.createElement("script"), script));
        }
    """)
    words = ("thrown", "rejected", "missing.js", "script-src")
    until(lambda: all(word in player.driver.execute_script("return `${sessionStorage.errors}`") for word in words))
    player.visit("/how-to-play/")
    assert "thrown" in player.take_errors()


def test_signing_up(player):
    player.visit("/")
    player.picture("home")
    player.click("Sign up", "a")
    player.fill('[name="username"]', "Zoë")
    player.fill('[type="password"]', PASSWORD)
    player.click("Sign up")
    player.click("Zoë", "a")
    player.sees("Zoë", "h1")
    assert User.objects.get(username="Zoë").check_password(PASSWORD)


def test_a_round_is_played_to_its_result(player):
    player.visit("/")
    player.click("Play now")
    player.choose_instant()
    code = code_in(player.driver.current_url)
    until(lambda: User.objects.get().pace == "instant")

    until(lambda: player.take_turn() or len(player.cards_down()) >= 16)
    player.picture("table")
    until(lambda: player.take_turn() or player.shown(RESULT))
    scored = view(code)
    assert scored["phase"] == "scored"
    assert MoveRow.objects.filter(made_by="player").exists()
    until(lambda: len(player.shown("#result .card")) == sum(map(len, scored["remaining"])))
    totals = [str(seat["total"]) for seat in scored["seats"]]
    until(lambda: player.values("#sheet tfoot td", "textContent.trim()") == totals)
    player.picture("result")


def test_a_friend_is_invited_and_each_sees_the_others_card(players):
    host, friend = players
    host.visit("/")
    host.click("Play with friends")
    [link] = until(lambda: host.values("#link", "value"))
    friend.driver.get(link)
    friend.fill('#room [name="name"]', "Sam")
    friend.click("Sit down")
    host.sees("Sam (guest)", "#seats")
    host.click("Start")
    for each in players:
        each.choose_instant()

    code = code_in(link)
    seats = [seat.position for seat in load(code).present]
    deal = load(code).play.deal
    hosts, friends = ({str(card) for card in deal[seat]} for seat in seats)

    def each_has_seen_a_card():
        for each in players:
            each.take_turn()
        return hosts & friend.cards_down() and friends & host.cards_down()

    until(each_has_seen_a_card)
    assert MoveRow.objects.filter(made_by="player").count() >= 2
    until(lambda: host.cards_down() == friend.cards_down() == set(map(str, load(code).play.grid.down)))


def at_practice(player, account):
    code = practice(account, secret=FULL_OF_CHOICES)
    player.visit("/")
    player.driver.add_cookie({"name": settings.SESSION_COOKIE_NAME, "value": session_of(account)})
    return code


def test_a_review_is_graded_and_stepped_through(player, ana):
    play_round(code := at_practice(player, ana))
    play = replay_of(code, 1, None).play
    assert not Review.objects.exists()
    player.visit(f"/tables/{code}/rounds/1/?turn=1")
    player.sees("cards were worth")

    def expect_turn(turn):
        until(lambda: player.cards_down() == set(map(str, play.before(turn - 1).grid.down)))
        assert player.values("#scrubber", "value") == [str(turn)]

    for turn in (2, 3):
        player.click("Next turn")
        expect_turn(turn)
    player.click("Previous turn")
    expect_turn(2)
    player.click("Next choice")
    [turn] = map(int, until(lambda: player.values(".verdict[data-turn]", "dataset.turn")))
    assert play.movers[turn - 1] == 0
    expect_turn(turn)
    player.picture("review")
    for key, reached in ((Keys.ARROW_RIGHT, turn + 1), (Keys.END, len(play.moves) + 1)):
        ActionChains(player.driver).send_keys(key).perform()
        expect_turn(reached)


def test_axe_finds_nothing_at_the_table(player, ana):
    with installed(axe_source()) as axe:
        player.visit(f"/tables/{at_practice(player, ana)}/")
        until(lambda: player.shown(PLAYABLE))
        assert player.driver.execute_script(f"{axe}; return ({RUN_AXE})(arguments[0])", STANDARDS) == []
