"""The Spanish pack and the tunnel's arrows, as a browser draws them."""

from dataclasses import replace

from playwright.sync_api import expect

from accounts.models import User
from games.rules import CLASSIC, GAMES, Game
from tests.tables import play_turn, practice, view

ALL_DRAWN = """() => [...document.querySelectorAll("#hand use, .grid use")].every((it) => it.getBBox().width > 0)"""
MARKS = """(slots) => slots.map(({ dataset }) => [dataset.slot, dataset.tunnel])"""


def test_every_spanish_card_has_its_picture_and_every_suit_its_colour(open_browser, ana):
    code = practice(ana, game=Game.CINQUILLO, rules=GAMES[Game.CINQUILLO])
    page = open_browser(ana).visit(code).page
    hand = view(code, ana)["hand"]
    expect(page.locator("#hand .art")).to_have_count(len(hand))
    page.wait_for_function(ALL_DRAWN)
    pictures = page.locator("#hand .art use").evaluate_all("all => all.map((it) => it.href.baseVal.split('#')[1])")
    assert pictures == [f"card-{card[:-1]}-{card[-1]}" for card in hand]
    colours = page.locator("#hand .face").evaluate_all("all => all.map((it) => getComputedStyle(it).color)")
    assert len(set(colours)) == len({card[-1] for card in hand}) == 4


def test_a_tunnel_that_opens_is_marked_as_the_server_marks_it(open_browser, ana):
    User.objects.update(pace="instant")
    code = practice(ana, rules=replace(CLASSIC, tunnel=True))
    page = (player := open_browser(ana).visit(code)).page
    while not (shut := view(code)["shut"]):
        play_turn(code)
    player.catch_up()
    expect(player.cards_down).to_have_count(sum(move != "pass" for move in view(code)["moves"]))
    marks = page.locator("[data-tunnel]").evaluate_all(MARKS)
    assert {card[-1] for card, _ in marks} == {card[-1] for card in shut}
    assert "The tunnel is open in" in page.locator(".grid").get_attribute("aria-label")
    unscripted = open_browser(ana, java_script_enabled=False).visit(code).page
    assert unscripted.locator("[data-tunnel]").evaluate_all(MARKS) == marks
