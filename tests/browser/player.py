import time
from contextlib import suppress

from playwright.sync_api import TimeoutError as Gone
from playwright.sync_api import expect

PLAYABLE = '#hand [aria-disabled="false"], #pass[aria-disabled="false"]'


class Player:
    """Somebody at a browser."""

    def __init__(self, page):
        self.page = page
        self.playable = page.locator(PLAYABLE)
        self.hand = page.locator("#hand button")
        self.cards_down = page.locator('.slot[data-state="down"]')
        self.result = page.get_by_role("region", name="Result")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def visit(self, code):
        self.page.goto(f"/tables/{code}/")
        return self

    def choose(self, *options, without=()):
        self.button("Options").click()
        for option in options:
            self.page.get_by_label(option).check()
        for option in without:
            self.page.get_by_label(option).uncheck()
        self.button("Done").click()

    def play_round(self):
        while True:
            self.page.locator(f"{PLAYABLE}, #curtain:not([hidden])").first.wait_for()
            if self.result.is_visible():
                return
            self.take_turn()

    def take_turn(self, **waiting):
        self.playable.first.click(**waiting)
        if (sure := self.page.locator("#really-pass")).is_visible():
            sure.click()

    def next_round(self):
        self.button("Next round").click()
        expect(self.result).to_be_hidden()


def play_together(players):
    """Each plays when their hand lights up, until all can see the round's result."""
    playing, deadline = list(players), time.monotonic() + 90
    while playing:
        assert time.monotonic() < deadline, "The table has stopped."
        player = playing.pop(0)
        if player.playable.count():
            # The server may pass for them first.
            with suppress(Gone):
                player.take_turn(timeout=2000)
                deadline = time.monotonic() + 90
        if not player.result.is_visible():
            playing.append(player)
