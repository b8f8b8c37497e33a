"""The second half of a double click does nothing, whatever has come under the pointer since the first."""

import json

import pytest
from playwright.sync_api import expect

from tests.tables import FULL_OF_CHOICES, casual, play_round, play_turn, practice, view

PINGS = ("ping", "roll_call")
NOTE_COMMANDS = """
    window.sent = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text); };
"""


@pytest.fixture
def player(open_browser, ana, code):
    player = open_browser(ana, 360, 640)
    player.page.add_init_script(NOTE_COMMANDS)
    return player


def click_again(player, button=None):
    if button:
        player.button(button).hover()
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)


def commands(player):
    return [kind for text in player.page.evaluate("sent") if (kind := json.loads(text)["type"]) not in PINGS]


def test_undo_takes_back_one_card_though_the_answer_comes_between_the_clicks(player, ana):
    code = practice(ana, secret=FULL_OF_CHOICES)
    for _ in range(3):
        play_turn(code)
    held = len(view(code, ana)["hand"])
    expect(player.visit(code).button("Undo")).to_be_enabled()
    player.button("Undo").click()
    expect(player.hand).to_have_count(held + 1)
    expect(player.button("Undo")).to_be_enabled()
    click_again(player)
    click_again(player, "Hint")
    assert commands(player) == ["undo"]


def test_next_round_and_a_phrase_are_sent_once(player, ana, ben):
    expect(player.visit(code := casual(ana, ben)).playable).to_have_count(1)
    play_round(code)
    player.catch_up()
    player.result.get_by_role("button", name="Say").click()
    click_again(player, "Hello!")
    player.button("Thank you").dblclick()
    player.button("Next round").dblclick()
    assert commands(player) == ["say", "next"]


def test_a_dialog_is_neither_answered_nor_closed_by_the_click_that_opened_it(player, code):
    player.visit(code).button("Scores").dblclick()
    expect(player.page.get_by_role("heading", name="Last turns")).to_be_visible()
    player.page.keyboard.press("Escape")
    player.button("Options").dblclick()
    player.button("Leave").click()
    click_again(player, "Leave the match")
    player.button("Stay").click(timeout=5000)
    assert view(code)["phase"] == "playing"


def test_a_review_opens_in_one_tab(player, ana, ben):
    play_round(code := casual(ana, ben))
    player.visit(code).page.evaluate("""() => {
        window.followed = 0;
        addEventListener("click", (event) => (followed += !event.defaultPrevented, event.preventDefault()));
    }""")
    player.page.get_by_role("link", name="Review", exact=True).dblclick()
    assert player.page.evaluate("followed") == 1
