import re

import pytest
from playwright.sync_api import expect

from games.features.lesson import script as lesson
from games.features.lesson.actions import start_lesson
from games.match.terms import Presence
from games.models.hidden import RoundRow
from games.rules import PASS, Deck, parse_move
from games.store.moves import stored_moves
from games.words.cards import card_in_words
from games.words.language import ENGLISH
from harness.services import eventually
from tests.browser.player import PLAYABLE
from tests.tables import casual, play_turn, set_seat, set_totals, single_round, time_passes, view

LISTEN = """() => {
    window.heard = [];
    const hear = (changes) => changes.forEach((change) => change.addedNodes.forEach((p) => heard.push(p.textContent)));
    new MutationObserver(hear).observe(document.querySelector("[role=log]"), { childList: true });
}"""


@pytest.fixture
def player(open_browser, ana, code):
    player = open_browser(ana).visit(code)
    expect(player.playable).to_have_count(1)
    return player


def focused(page):
    return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent.slice(0, 30)")


def expected_commentary(code):
    """Every move and every turn of yours, from the stored rounds."""
    names = ["You", "Ivy", "Moss", "Fern"]
    for round_ in RoundRow.objects.filter(match__code=code):
        if round_.number > 1:
            yield f"Round {round_.number} is dealt."
        for stored in stored_moves(RoundRow.objects.filter(pk=round_.pk)):
            if stored.seat == 0:
                yield "Your turn."
            move = parse_move(stored.code)
            did = "passed" if move is PASS else f"played the {card_in_words(move, Deck.FRENCH, ENGLISH)}"
            yield f"{names[stored.seat]} {did}."
        yield from ("the result", "the score")


def test_a_match_by_keyboard_says_everything_once_and_never_loses_the_focus(player, code):
    set_totals(code, 60, 60, 60, 60)
    page, press = player.page, player.page.keyboard.press
    page.evaluate(LISTEN)
    press("ArrowRight")
    while True:
        page.locator(f"{PLAYABLE}, #curtain:not([hidden])").first.wait_for()
        assert page.evaluate("document.activeElement.matches('#hand, #hand button, #result .primary')")
        if player.button("Play again").is_visible():
            break
        if player.result.is_visible():
            press("n")
            expect(player.result).to_be_hidden()
        elif player.button("Pass").is_enabled():
            press("p")
        else:
            press("ArrowDown")
            press("Enter")
    *heard, praise, score = [re.sub(r"^(Your turn\.).*", r"\1", each) for each in page.evaluate("heard")]
    assert praise == page.locator(".moral").inner_text()
    heard.remove("Skip the taps where you have no choice?")
    heard = ["the result" if re.search("went out|win|share", each) else each for each in (*heard, score)]
    heard = ["the score" if re.match(r"You: \d+ point", each) else each for each in heard]
    expected = list(expected_commentary(code))
    assert view(code)["round"] > 1
    assert heard == expected[1:]  # The first turn was announced before we listened.


def test_keys_read_out_the_grid_the_hand_and_the_score(open_browser, server, ana):
    code = start_lesson(player=ana)
    for _ in range(2):
        play_turn(code)
    player = open_browser(ana).visit(code)
    expect(player.playable).to_have_count(1)
    for key, reading in {
        "g": "Clubs: 5 to 7. Hearts: none. Diamonds: 5 to 8. Spades: none.",
        "h": "11 cards. Clubs: none. Hearts: ace, 2, 3, 5, 6, 8. Diamonds: 4, king. Spades: 3, 4, 8. You can play 4♦.",
        "s": "You: 0 points, 11 cards. Ivy: 0 points, 11 cards. Moss: 0 points, 11 cards. Fern: 0 points, 12 cards.",
        "t": "Round 1. Ivy played the 6♣. Moss played the 5♦. Fern played the 5♣. Your turn. One card fits.",
    }.items():
        player.page.keyboard.press(key)
        expect(player.page.get_by_role("alert")).to_have_text(reading)
    expect(player.page.get_by_role("alert").get_by_role("img").first).to_have_accessible_name("6 of clubs")


def test_a_turn_is_not_announced_again_when_the_link_comes_back(player):
    player.page.evaluate(LISTEN)
    for offline in (True, False):
        player.page.context.set_offline(offline)
        expect(player.playable).to_have_count(0 if offline else 1)
    assert player.page.evaluate("heard") == []


def test_undo_and_a_bots_lead_before_the_page_opened_are_announced(player, open_browser, code, ana):
    player.playable.click()
    player.button("Undo").click()
    expect(player.page.get_by_role("log")).to_contain_text("The 7 of diamonds is back in your hand.")
    start = lesson.START
    led = single_round(ana, 1, start.play(0, parse_move("7D")), "medium")
    expect(player.visit(led).page.get_by_role("log")).to_contain_text("Reed played the 7 of diamonds.")


def test_play_is_still_announced_behind_a_dialog_and_the_focus_survives_it(open_browser, server, ana, ben):
    player = open_browser(ana).visit(code := casual(ana, ben, clock=15))
    page = player.page
    player.playable.focus()
    page.keyboard.press("?")
    time_passes(code, 20)
    log = page.get_by_role("dialog").get_by_role("log")
    expect(log).to_contain_text("You played the 7 of diamonds.")
    expect(page.get_by_role("dialog").get_by_role("log")).to_contain_text("Time ran out")
    for position in (0, 1):
        set_seat(code, position, presence=Presence.AWAY)
    player.catch_up()
    expect(log).to_contain_text("You are away")
    expect(log).to_contain_text("ben is away.")
    page.keyboard.press("Escape")
    expect(page.locator("#hand")).to_be_focused()


def test_arrows_do_not_slip_from_the_phrases_to_a_card(open_browser, server, ana, ben):
    player = open_browser(ana).visit(casual(ana, ben))
    expect(player.playable).to_have_count(1)
    player.button("Say").click()
    player.button("Hello!").press("ArrowDown")
    expect(player.button("Hello!")).to_be_focused()


def test_the_list_of_keys_opens_and_letters_can_be_turned_off(player):
    page, press = player.page, player.page.keyboard.press
    press("ArrowDown")
    press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Read out the grid")
    press("Escape")
    assert focused(page) == "7 of diamonds"
    press("o")
    page.get_by_label("Letter keys").uncheck()
    press("Escape")
    press("g")
    expect(page.locator("#notice")).to_be_empty()
    press("ArrowLeft")
    assert focused(page) != "7 of diamonds"


def test_the_focus_goes_to_the_hand_when_a_prompt_that_had_it_closes(open_browser, server, ana, ben):
    set_seat(code := casual(ben, ana), 1, presence=Presence.AWAY)
    player = open_browser(ana).visit(code)
    back = player.button("I'm back")
    back.focus()
    eventually(lambda: player.page.keyboard.press("Enter") or player.page.wait_for_timeout(200) or back.is_hidden())
    expect(player.page.locator("#hand")).to_be_focused()


@pytest.mark.parametrize("colours", ["none", "active"], ids=["greyscale", "forced colours"])
def test_what_matters_shows_in_shape_place_and_words(open_browser, ana, code, colours):
    player = open_browser(ana, forced_colors=colours).visit(code)
    expect(player.page.locator("#status")).to_have_text("Your turn. Lead the 7♦.")
    tops = player.hand.evaluate_all("cards => cards.map(card => [card.getBoundingClientRect().top, card.dataset.card])")
    (highest, card), *others = sorted(tops)
    assert card == "7D"
    assert all(top >= highest + 6 for top, _ in others)
    shapes = player.page.locator("defs path").evaluate_all("suits => suits.map(suit => suit.getAttribute('d'))")
    assert len(set(shapes)) == 4
    drawn = player.hand.evaluate_all("all => all.map(card => card.querySelector('.suit use').getAttribute('href'))")
    assert drawn == [f"#suit-{card[-1]}" for card in view(code, ana)["hand"]]
    marked = player.page.locator(".seat").evaluate_all(
        "all => all.filter(seat => getComputedStyle(seat, '::after').content !== 'none').map(seat => seat.ariaLabel)"
    )
    assert marked == ["You"]
    lit, vacant = (player.page.locator(f'[data-slot="{slot}"] .card') for slot in ("7D", "6D"))
    expect(lit).to_have_css("outline-style", "solid")
    expect(vacant).to_have_css("outline-style", "none")
