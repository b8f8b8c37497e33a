import math
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from functools import partial

from playwright.sync_api import Error, expect
from playwright.sync_api import TimeoutError as Gone

from games.rules.refusals import Refused
from harness.services import eventually
from harness.visitor import code_in
from tests.tables import load, play_until_a_hand_is_nearly_empty, take_one_turn

PLAYABLE = '#hand [aria-disabled="false"], #pass[aria-disabled="false"]'
MAX_TURNS = 200  # Far more than one person has in a round.


class Player:
    """Somebody at a browser."""

    def __init__(self, page):
        self.page = page
        self.playable = page.locator(PLAYABLE)
        self.prompt = page.locator(f"{PLAYABLE}, #curtain:not([hidden])")
        self.hand = page.locator("#hand button")
        self.cards_down = page.locator('.slot[data-state="down"]')
        self.result = page.get_by_role("region", name="Result")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def visit(self, code):
        self.page.goto(f"/tables/{code}/")
        return self

    def catch_up(self):
        """Shows what the test has changed at the table, which would otherwise wait for the page's next ping."""
        # A page that is being replaced cannot be asked, and the next will be up to date.
        with suppress(Error):
            self.page.evaluate("dispatchEvent(new Event('online'))")

    def hide_call(self, words):
        """Returns once the server has noted it."""
        with self.page.expect_response(lambda response: response.request.method == "POST"):
            self.page.locator(".call").filter(has_text=words).get_by_role("button", name="Hide").click()

    def choose(self, *options, without=()):
        self.button("Options").click()
        for option in options:
            self.page.get_by_label(option).check()
        for option in without:
            self.page.get_by_label(option).uncheck()
        self.button("Done").click()

    @contextmanager
    def picking(self):
        """Opens the picker, and closes it again."""
        self.page.locator("#change-game").click()
        yield self.page.get_by_role("dialog")
        self.page.locator("#picked").click()

    def play_round(self):
        while True:
            self.prompt.first.wait_for()
            if self.result.is_visible():
                return
            self.take_turn()

    def take_turn(self, **waiting):
        self.playable.first.click(**waiting)
        if (sure := self.page.locator("#really-pass:visible, #part[aria-disabled=false]:visible")).count():
            sure.click(**waiting)

    def next_round(self):
        self.button("Next round").click()
        expect(self.result).to_be_hidden()


def close_page(page):
    """Says whether it went. A plain `close()` can wait for ever for a page that is just reloading itself."""
    try:
        with page.expect_event("close", timeout=5000):
            page.close(run_before_unload=True)
    except Error:
        return False
    return True


def resize(page, width, height):
    """Returns once the page has been drawn at that size."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")


def play_together(players, others=(), turns_each=math.inf):
    """Each plays when their hand lights up, until all can see the round's result or have had that many turns.

    `others` are the ids of people who have no browser, and whose turns are taken for them.
    """
    turns, deadline = dict.fromkeys(players, 0), time.monotonic() + 90
    while any(taken < turns_each for taken in turns.values()):
        assert time.monotonic() < deadline, "The table has stopped."
        assert max(turns.values()) < MAX_TURNS, "Somebody's taps are making no move."
        if others:
            take_turns_of(others, players)
        if not (prompted := [each for each in turns if each.prompt.count()]):
            time.sleep(0.1)
        for player in prompted:
            if player.playable.count():
                # The server may pass for them first.
                with suppress(Gone):
                    player.take_turn(timeout=2000)
                    turns[player] += 1
                    deadline = time.monotonic() + 90
            elif player.result.is_visible():
                del turns[player]


def take_turns_of(others, players):
    for code, seated in by_table(players).items():
        turns = 0
        while (seat := load(code).to_move) and seat.player in others:
            take_one_turn(code)
            turns += 1
        if turns:
            catch_up(seated)


def play_both_ends(players, others=()):
    """Everybody clicks in the round's first turns, and its last are clicked too. Drawing the rest takes too long."""
    play_together(players, others, turns_each=2)  # A second turn shows that the first was taken.
    for code in by_table(players):
        # The last click may still be on its way.
        eventually(partial(play_until_a_hand_is_nearly_empty, code), Refused)
    catch_up(players)
    play_together(players, others)


def by_table(players):
    tables = defaultdict(list)
    for player in players:
        tables[code_in(player.page.url)].append(player)
    return tables


def catch_up(players):
    for player in players:
        player.catch_up()
