import re

import pytest
from playwright.sync_api import expect

from games.models import Match
from games.models.hidden import MoveRow
from games.protocol.commands import MakeMove
from games.rules import PASS, Card
from harness.services import eventually
from harness.visitor import code_in
from tests.browser.player import resize
from tests.tables import load, play_turn, send, view


@pytest.fixture
def player(open_browser, ana, code):
    return open_browser(ana).visit(code)


def play_until_a_pass_is_due(code):
    while load(code).play.view(0).legal != (PASS,):
        play_turn(code)
        assert not load(code).play.is_over


def own_moves():
    return MoveRow.objects.filter(made_by="player").count()


def test_a_visitor_clicks_through_a_whole_match(open_browser, server):
    guest = open_browser(is_new=True, reduced_motion="no-preference")
    page, requests = guest.page, []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("/")
    guest.button("Play now").click()
    guest.choose("Instant", "Hard")
    code = code_in(page.url)
    while True:
        guest.play_round()
        scored = view(code)
        expect(page.locator("#sheet tfoot td")).to_have_text([str(seat["total"]) for seat in scored["seats"]])
        if scored["phase"] == "finished":
            break
        expect(guest.result.locator(".card")).to_have_count(sum(map(len, scored["remaining"])))
        guest.next_round()
    expect(guest.result.locator(".place").first).to_have_text("1st")
    guest.button("Play again").click()
    expect(guest.hand).to_have_count(13)
    assert [match.level for match in Match.objects.all()] == ["hard", "hard"]
    expect(page.get_by_label("Instant")).to_be_checked()
    assert all(url.startswith(server.url) for url in requests)


def test_a_card_or_its_slot_plays_and_undo_brings_it_back(player, code, ana):
    expect(player.playable).to_have_accessible_name("7 of diamonds")
    expect(player.button("Pass")).to_be_disabled()
    expect(player.button("Undo")).to_be_disabled()
    player.page.locator('.slot[data-state="lit"]').click()
    expect(player.button("Undo")).to_be_enabled()
    legal = view(code, ana)["legal"]
    expect(player.playable).to_have_count(len(legal))
    expect(player.page.locator('.slot[data-state="lit"]')).to_have_count(len(legal))
    expect(player.page.locator(".west .count")).to_have_text("12 cards")
    player.button("Undo").click()
    expect(player.hand).to_have_count(13)
    expect(player.cards_down).to_have_count(0)


def test_a_card_that_does_not_fit_says_what_it_needs(player):
    player.page.get_by_role("button", name=re.compile("^(king|queen) of")).first.click(force=True)
    expect(player.page.get_by_role("alert")).to_have_text("The 7♦ must be led.")
    expect(player.hand.first).to_have_attribute("title", "The 7 of diamonds must be led.")
    player.playable.click()
    expect(player.button("Undo")).to_be_enabled()
    king = player.page.get_by_role("button", name=re.compile("^(king|queen) of")).first
    king.click(force=True)
    card = Card.parse(king.get_attribute("data-card"))
    expect(player.page.get_by_role("alert")).to_contain_text(f"The {card.label} needs the {card.needs.label} first.")


def test_a_hint_marks_a_card_and_its_slot_until_the_table_moves_on(player):
    expect(player.button("Hint")).to_be_enabled()
    player.button("Hint").click()
    expect(player.page.get_by_text("The 7♦ is the only card that you can play.")).to_be_visible()
    expect(player.page.locator(".hinted")).to_have_count(2)
    player.playable.click()
    expect(player.page.locator(".hinted")).to_have_count(0)
    expect(player.page.locator("#advice")).to_be_empty()


def test_moves_are_shown_one_at_a_time_in_flight_before_input_is_taken(open_browser, ana, code):
    player = open_browser(ana, reduced_motion="no-preference").visit(code)
    player.choose("Fast")
    player.page.evaluate("""() => {
        window.seen = [];
        new MutationObserver(() => seen.push([
            document.querySelectorAll("#turns li").length,
            document.querySelector(".hand.lit") !== null,
            document.querySelector(".slot.last .card").getAnimations().length > 0,
        ])).observe(document.querySelector("#spoken"), { childList: true });
    }""")
    player.playable.click()
    expect(player.button("Undo")).to_be_enabled()
    seen = player.page.evaluate("seen")
    assert [turns for turns, *_ in seen] == [1, 2, 3, 4]
    assert [lit for _, lit, _ in seen] == [False, False, False, True]
    assert seen[0][2]


def test_a_double_click_acts_once_even_when_the_turn_has_come_back(open_browser, ana, code):
    play_until_a_pass_is_due(code)
    player, before = open_browser(ana).visit(code), own_moves()
    expect(player.button("Pass")).to_be_enabled()
    for turn in (1, 2):
        player.playable.first.click()
        eventually(lambda turn=turn: own_moves() == before + turn)
        player.playable.first.hover()
        player.page.mouse.down(click_count=2)
        player.page.mouse.up(click_count=2)
        # A command sent after the click is answered after it.
        player.choose(level := ("Easy", "Hard")[turn - 1])
        expect(player.page.locator(".west .tag")).to_have_text(f"{level} bot")
        assert own_moves() == before + turn


def test_a_double_click_on_play_now_starts_one_match(open_browser):
    guest, held = open_browser(), []
    guest.page.goto("/")
    guest.page.route("**/play/", lambda route: held.append(route) or route.fulfill(status=204))
    for _ in range(2):
        guest.button("Play now").click()
    guest.page.goto("/how-to-play/")
    assert len(held) == 1


def test_going_offline_shows_a_notice_and_coming_back_catches_up(player, code, ana):
    expect(player.playable).to_have_count(1)
    player.page.evaluate("window.sameVisit = true")
    player.page.context.set_offline(True)
    expect(player.page.get_by_text("You are offline")).to_be_visible()
    expect(player.playable).to_have_count(0)
    send(code, ana, MakeMove(Card.parse("7D"), 1))
    eventually(lambda: view(code)["turn"] == 0)
    player.page.context.set_offline(False)
    expect(player.page.get_by_text("You are offline")).to_be_hidden()
    expect(player.hand).to_have_count(12)
    expect(player.playable).to_have_count(len(view(code, ana)["legal"]))
    assert player.page.evaluate("window.sameVisit")


def test_leaving_asks_first(player, code):
    for answer in ("Stay", "Leave the match"):
        assert view(code)["phase"] == "playing"
        player.button("Options").click()
        player.button("Leave").click()
        player.button(answer).click()
    expect(player.button("Play now")).to_be_visible()
    assert view(code)["phase"] == "abandoned"


def test_signing_out_in_another_tab_takes_the_hand_away(player):
    expect(player.playable).to_have_count(1)
    other = player.page.context.new_page()
    other.goto("/accounts/")
    other.get_by_role("button", name="Sign out").click()
    expect(player.hand).to_have_count(0)
    expect(player.page.get_by_text("You are watching")).to_be_visible()


def test_the_whole_table_is_in_view_and_large_enough_however_the_screen_is_turned(player):
    expect(player.playable).to_have_count(1)
    page, measure = player.page, "found => found.map(element => element.getBoundingClientRect().toJSON())"
    for width, height in [(360, 640), (640, 360), (844, 390), (768, 1024), (1024, 768), (2560, 1440)]:
        resize(page, width, height)
        assert page.evaluate("[document.body.scrollWidth, document.documentElement.scrollHeight]") == [width, height]
        for selector, least in {"button:visible": 44, ".slot": 24, ".seat": 24}.items():
            for box in page.locator(selector).evaluate_all(measure):
                assert round(min(box["width"], box["height"])) >= least, (width, selector)
                assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0, selector


def test_a_restart_or_a_reload_puts_you_back_where_you_were(open_browser, crash):
    guest = open_browser()
    guest.page.goto("/")
    guest.button("Play now").click()
    guest.choose("Instant")
    guest.playable.first.click()
    expect(guest.playable.first).to_be_visible()
    before = guest.page.locator("#hand").aria_snapshot(), guest.cards_down.count()
    crash(guest)
    for _ in range(2):
        expect(guest.playable.first).to_be_visible()
        assert (guest.page.locator("#hand").aria_snapshot(), guest.cards_down.count()) == before
        guest.page.reload()
