"""A match on a phone: forced moves, the size of things, staying awake, and who has lost their connection."""

import re

import pytest
from playwright.sync_api import expect

from accounts.models import User
from games import seating
from harness.services import eventually
from tests.browser.test_without_sight_or_mouse import LISTEN
from tests.clubs.people import founded, opened
from tests.tables import casual, finish_on, game, guests, load, play_round, play_turn, practice, ranked, room, view

PHONE = {"width": 390, "height": 844, "has_touch": True}
WIDTH = "(card) => card.offsetWidth"
CONTROLS = """() => [...document.querySelectorAll("a:not(.skip), button, input, select, summary")]
    .filter((each) => each.checkVisibility()).length"""
WAKE_LOCKS = """
    window.locks = 0;
    const request = async () => (locks++, { release: () => locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


@pytest.fixture
def phone(open_browser, ana, code):
    return open_browser(ana, **PHONE)


def test_forced_moves_are_offered_once_and_then_shown_and_spoken(phone, ana, code):
    expect(phone.visit(code).playable).to_have_count(1)
    play_round(code)
    phone.catch_up()
    phone.result.get_by_role("button", name="Play forced moves for me").click()
    (page := phone.page).evaluate(LISTEN)
    expect(phone.result).to_contain_text("Forced moves are now played for you")
    phone.next_round()
    expect(page.get_by_role("switch", name="Play forced moves for me")).to_be_checked()
    while phone.prompt.first.wait_for() or not phone.result.is_visible():
        assert phone.playable.count() > 1
        phone.take_turn()
    expect(page.locator("#autoplay-offer")).to_have_count(0)
    play = load(code).play
    forced = [at for at in play.turns_of(0) if len(play.before(at).view(0).legal) == 1]
    assert len([said for said in page.evaluate("heard") if said.startswith("No choice: you")]) == len(forced) > 0


def test_an_offer_that_is_passed_over_does_not_come_again_and_the_switch_is_still_there(phone, ana, code):
    expect(phone.visit(code).playable).to_have_count(1)
    play_round(code)
    phone.catch_up()
    expect(phone.page.locator("#autoplay-offer")).to_be_visible()
    phone.next_round()
    eventually(lambda: User.objects.get().autoplay is False)
    phone.page.keyboard.press("a")
    expect(phone.page.get_by_role("switch")).to_be_checked()
    eventually(lambda: User.objects.get().autoplay)


def test_a_forced_move_from_before_the_page_opened_is_shown(open_browser, server, ana):
    User.objects.update(autoplay=True, pace="relaxed")
    ana.refresh_from_db()
    code = practice(ana)
    eventually(lambda: view(code, ana)["forced"] and view(code, ana)["legal"])
    page = open_browser(ana, **PHONE).visit(code).page
    expect(page.locator("#status")).to_contain_text("No choice: you played the 7♦.")
    expect(page.locator(".slot.forced")).to_have_count(1)


def test_cards_fill_the_phone_and_large_ones_are_larger_still(phone, code):
    page = phone.visit(code).page
    usual, slot = phone.hand.first.evaluate(WIDTH), page.locator('[data-slot="7D"]').evaluate(WIDTH)
    assert (phone.hand.count(), usual >= 60) == (13, True)
    phone.button("Options").click()
    expect(phone.button("Keys")).to_be_hidden()
    page.get_by_label("Large cards").check()
    phone.button("Done").click()
    end = page.locator('[data-slot="7D"]').evaluate(WIDTH)
    assert phone.hand.first.evaluate(WIDTH) > max(1.2 * usual, end) > end > 2 * slot
    for _ in range(7):
        play_turn(code)
    phone.catch_up()
    down = load(code).play.grid.down
    rows = [sorted(card for card in down if card.suit is suit) for suit in {card.suit for card in down}]
    expect(phone.cards_down).to_have_count(len(down))
    shown = phone.cards_down.locator("visible=true").evaluate_all("all => all.map((each) => each.dataset.slot)")
    assert set(shown) == {str(card) for row in rows for card in (row[0], row[-1])} != set(map(str, down))


def test_the_screen_stays_awake_until_the_match_ends(phone, code):
    phone.page.add_init_script(WAKE_LOCKS)
    phone.visit(code).page.wait_for_function("() => locks === 1")
    finish_on(code, 50, 70, 90, 110)
    phone.catch_up()
    phone.page.wait_for_function("() => locks === 0")


def test_a_friend_whose_page_closes_is_shown_as_offline_until_they_are_back(phone, open_browser, ana, ben):
    friend = open_browser(ben).visit(code := casual(ben, ana))
    expect(friend.playable).to_have_count(1)
    seat = phone.visit(code).page.get_by_role("group", name="ben")
    friend.page.goto("/how-to-play/")
    expect(seat).to_contain_text("Offline")
    expect(phone.page.locator("#status")).to_contain_text("ben is offline.")
    expect(phone.page.get_by_role("log")).to_contain_text("ben is offline.")
    expect(friend.visit(code).playable).to_have_count(1)
    phone.catch_up()
    expect(seat).not_to_contain_text("Offline")


def test_a_chosen_face_shows_at_once_to_everyone(phone, open_browser, ana, ben):
    User.objects.update(face="fox")
    friend = open_browser(ben).visit(code := casual(ana, ben))
    phone.visit(code).choose("Penguin")
    for player in (phone, friend):
        expect(player.page.locator('[data-seat="0"] .avatar use')).to_have_attribute("href", re.compile("#penguin$"))


def test_the_fullest_results_need_no_scrolling(open_browser, server, four):
    finish_on(rated := ranked(*four), 110, 70, 90, 50)
    guests(six := room(*four, **game("classic", players=6)), "Maria de los Angeles", "Jan van der Berg")
    seating.start(code=six, player=four[0].pk)
    finish_on(six, 50, 50, 50, 110, 70, 70)
    phone = open_browser(four[0], **PHONE)
    for code in (rated, six):
        scrolling = phone.visit(code).page.locator("html, #result, .result-body")
        assert scrolling.evaluate_all("all => all.map((each) => each.scrollHeight - each.clientHeight)") == [0] * 3


def test_the_home_page_stays_short_however_much_waits(open_browser, ana, founder):
    for name in ("Kallio", "Töölö"):
        opened(founder, founded(founder, name))
    for _ in range(3):
        practice(ana)
    for account in (None, ana):
        page = open_browser(account, **PHONE, locale="en-IN").page
        page.goto("/")
        assert 5 < page.evaluate(CONTROLS) <= 12
        assert page.evaluate("document.documentElement.scrollHeight") <= 1.5 * PHONE["height"]
    page.get_by_role("button", name="Show all that is waiting").click()
    expect(page.locator("#waiting li:visible")).to_have_count(5)
