"""Giving, discarding and the Spanish pack, as they are played at the table."""

import re

from playwright.sync_api import expect

from accounts.models import User
from games.match.terms import SLOW_CLOCK
from games.rules import Card
from harness.browser import axe_source
from harness.services import eventually
from tests.browser.test_every_page import RUN_AXE, STANDARDS
from tests.conftest import installed
from tests.tables import casual, game, play_round, take_one_turn, view

PHONE = (360, 640)


def play_until(code, player, is_reached):
    while not is_reached(seen := view(code, player)):
        take_one_turn(code)
    return seen


def fitting_in_hand(code, player):
    seen = view(code, player)
    return [card for card in seen["hand"] if card in seen["fits_from"] and f"give:{card}" in seen["legal"]]


def test_a_card_is_chosen_confirmed_and_seen_only_by_its_receiver(open_browser, four):
    User.objects.update(pace="instant")
    code = casual(*four, **game("ristiseiska_given"))
    due = play_until(code, None, lambda seen: seen["owed"] is not None)
    giver, receiver = (open_browser(four[due[role]], *PHONE).visit(code) for role in ("turn", "owed"))
    spectator, name = open_browser().visit(code), four[due["owed"]].username
    expect(giver.page.locator("#status")).to_contain_text(f"Give {name} a card.")

    card = giver.playable.first
    given, words = card.get_attribute("data-card"), card.get_attribute("aria-label").partition(",")[0]
    assert giver.page.locator('#hand [data-badge="Fits"]').count() == len(fitting_in_hand(code, four[due["turn"]]))
    giver.playable.last.dblclick()
    # Both presses are in one task, since a busy machine could leave any time between them.
    card.evaluate("card => { card.click(); document.activeElement.click(); }")
    expect(card).to_have_attribute("aria-pressed", "true")
    expect(giver.button(f"Give {words} to {name}")).to_be_focused()
    with installed(axe_source()) as axe:
        giver.page.evaluate(axe)
        assert giver.page.evaluate(RUN_AXE, STANDARDS) == []
    assert view(code)["moves"] == due["moves"]

    giver.page.wait_for_timeout(500)
    giver.page.keyboard.press("Enter")
    expect(receiver.page.locator(f'#hand [data-card="{given}"]')).to_have_accessible_name(f"{words}, New")
    expect(receiver.page.locator("#spoken")).to_contain_text(f"gave you the {words}.")
    expect(spectator.page.locator("#spoken")).to_contain_text(f"gave {name} a card.")
    expect(giver.page.locator(f'#hand [data-card="{given}"]')).to_have_count(0)


def test_a_discard_says_its_cost_before_and_after(open_browser, four):
    code, ana = casual(*four, **game("pai_qi")), four[0]
    due = play_until(code, ana, lambda seen: "drop" in "".join(seen["legal"]))
    player, cost = open_browser(ana, *PHONE).visit(code), Card.parse(due["hand"][-1]).rank
    player.playable.last.click()
    player.page.get_by_role("button", name=re.compile(f"Discard .* for {cost} point")).click()
    expect(player.page.locator("#discards")).to_contain_text(f"({cost} point")
    expect(player.page.locator(".own .mark")).to_contain_text("1 discard")
    eventually(lambda: view(code, ana)["moves"][-1] == f"drop:{due['hand'][-1]}")
    play_round(code)
    player.catch_up()
    expect(player.result.get_by_role("heading")).to_contain_text(re.compile("(won|share) round 1"))


def test_cinquillo_is_played_and_told_in_spanish_cards(open_browser, four):
    code = casual(*four, **game("cinquillo"))
    player = open_browser(four[view(code)["turn"]], *PHONE).visit(code)
    expect(player.page.locator("#status")).to_contain_text("Lead the 5 of coins.")
    player.button("5 of coins").click()
    eventually(lambda: view(code)["moves"] == ["5D"])
    play_round(code)
    player.catch_up()
    expect(player.result).to_be_visible()
    assert not re.search("[♣♥♦♠]|hearts|diamonds|spades|jack|queen", player.page.locator("body").aria_snapshot())


def test_a_recap_that_is_closed_during_a_fetch_stays_closed(open_browser, four):
    take_one_turn(code := casual(*four, clock=SLOW_CLOCK))
    player, held = open_browser(four[3]).visit(code), []
    expect(recap := player.page.locator("#recap")).to_be_visible()
    player.page.route(
        "**/recap/", lambda route: held.append(route) if route.request.method == "GET" else route.fulfill(status=204)
    )
    take_one_turn(code)
    player.catch_up()
    eventually(lambda: player.page.wait_for_timeout(10) or held)
    with player.page.expect_response("**/recap/"):
        player.button("To the table").click()
    held[0].continue_()
    expect(recap.locator("li")).to_have_count(2)
    assert not recap.is_visible()
