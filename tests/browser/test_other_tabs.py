"""What happens in one tab, or at one table, while the player is looking at another."""

import pytest
from playwright.sync_api import expect

from accounts.models import User
from games import seating
from games.features.rematches import actions as rematches
from games.match.terms import Presence
from harness.visitor import PASSWORD
from tests.browser.player import Player, close_page
from tests.tables import casual, finish_on, play_to_the_end, practice, ranked, room, set_seat, view


def fill_in(tab, path, button, **fields):
    tab.page.goto(path)
    for name, value in fields.items():
        tab.page.locator(f"[name={name}]").fill(value)
    tab.button(button).click()


def cards_of(player):
    expect(player.hand).to_have_count(13)
    return player.hand.evaluate_all("cards => cards.map((card) => card.dataset.card)")


@pytest.mark.parametrize("act", ["Sign up", "Sign in", "Change password"])
def test_signing_in_beside_an_open_table_keeps_the_sign_in_and_the_hand(open_browser, act):
    bill = User.objects.create_user("Bill", password=PASSWORD) if act != "Sign up" else None
    table = open_browser(bill if act == "Change password" else None)
    table.page.goto("/")
    table.button("Play now").click()
    hand, other = cards_of(table), Player(table.page.context.new_page())
    table.page.evaluate("window.isStale = true")
    new = {"password1": "queen of hearts", "password2": "queen of hearts"}
    path, fields = {
        "Sign up": ("/accounts/signup/", {"username": "Bill", **new}),
        "Sign in": ("/accounts/login/", {"login": "Bill", "password": PASSWORD}),
        "Change password": ("/accounts/password/change/", {"oldpassword": PASSWORD, **new}),
    }[act]
    fill_in(other, path, act, **fields)
    if act == "Sign in":
        other.button("Yes, that is me").click()
    table.page.wait_for_function("() => !window.isStale")
    expect(table.page.locator("body[data-signed-in]")).to_be_attached()
    assert cards_of(table) == hand
    other.page.goto("/accounts/")
    expect(other.page.get_by_role("heading", name="Bill")).to_be_visible()


def test_whoever_is_signed_out_at_their_table_is_told_and_can_come_back(open_browser):
    bill = User.objects.create_user("Bill", password=PASSWORD)
    table = open_browser(bill).visit(practice(bill))
    hand, other, form = cards_of(table), *(Player(table.page.context.new_page()) for _ in range(2))
    form.page.goto("/")
    for from_the_table in (True, False):
        fill_in(other, "/accounts/logout/", "Sign out")
        expect(table.page.get_by_role("alert").filter(has_text="You are signed out")).to_be_visible()
        if from_the_table:
            table.page.get_by_role("link", name="Sign in").click()
            fill_in(table, table.page.url, "Sign in", login="Bill", password=PASSWORD)
        else:
            fill_in(other, "/accounts/login/", "Sign in", login="Bill", password=PASSWORD)
        assert cards_of(table) == hand
    form.button("Play now").click()  # Drawn before the token was replaced.
    expect(form.hand).to_have_count(13)


@pytest.mark.parametrize("page", ["/", "/how-to-play/", "a practice match"])
def test_any_page_says_at_once_that_a_match_has_begun_or_a_seat_has_gone(open_browser, signed_in, ana, ben, page):
    starting, removing = room(ben, ana), room(ben, ana)
    player = open_browser(ana)
    player.page.goto(page if page.startswith("/") else f"/tables/{practice(ana)}/")
    calls = player.page.locator("#calls")
    signed_in(ben).post(f"/tables/{removing}/remove/", seat=1, version=view(removing)["version"])
    expect(calls.get_by_text("The host has removed you").locator("visible=true")).to_have_count(1)
    player.hide_call("The host has removed you")
    seating.start(code=starting, player=ben.pk)
    expect(calls.get_by_role("link", name="Go to the table")).to_be_in_viewport()
    if page == "/":
        expect(player.page.locator("#waiting li")).to_contain_text(["round 1"])
        expect(player.page.locator("#waiting li")).to_have_count(1)
    player.page.reload()
    calls.get_by_role("link", name="Go to the table").click()
    expect(player.page).to_have_title("Your turn · Sevens" if view(starting, ana)["legal"] else "Casual match · Sevens")
    expect(calls.locator("p")).to_have_count(0)


def test_whoever_a_rematch_starts_without_is_told_and_offered_a_new_one(open_browser, ana, ben):
    play_to_the_end(code := casual(ana, ben))
    rematch = rematches.ask(code=code, player=ana)
    player = open_browser(ben).visit(code)
    expect(player.result).to_contain_text("ana asked for a rematch")
    seating.start(code=rematch, player=ana.pk)
    player.catch_up()
    expect(player.result).to_contain_text("A rematch started without you")
    expect(player.result).not_to_contain_text("asked for")
    player.button("Rematch").click()
    expect(player.page.get_by_text("starts by itself when ana accepts")).to_be_visible()
    seating.leave(code=rematch, player=ana.pk)
    rematches.ask(code=code, player=ana)
    player.catch_up()
    expect(player.hand).to_have_count(13)
    expect(player.visit(code).result).to_be_visible()
    expect(player.result).not_to_contain_text("asked for")


def test_queueing_again_keeps_the_choice_to_wait_for_people(open_browser, ana):
    player = open_browser(ana)
    player.page.goto("/ranked/")
    player.page.get_by_label("Wait for people").check()
    player.button("Join the queue").click()
    player.button("Start now with bots").click()
    expect(player.hand).to_have_count(13)
    seating.leave(code=player.page.url.split("/")[-2], player=ana.pk)
    player.catch_up()
    player.button("Queue again").click()
    expect(player.page.get_by_text("You will be seated when there are four")).to_be_visible()
    player.button("Leave the queue").click()
    expect(player.button("Join the queue")).to_be_visible()
    expect(player.page.get_by_label("Wait for people")).to_be_checked()


def test_an_old_result_reads_the_same_after_another_match_and_a_deletion(open_browser, four):
    # The sheet is headed differently for a name as long as the one that will replace it.
    User.objects.filter(username="ben").update(username=(long_name := "Benjamin Brown"))
    finish_on(code := ranked(*four), 60, 110, 70, 90)
    player = open_browser(four[0], timezone_id="Asia/Tokyo").visit(code)
    expect(player.page.locator("#status")).to_contain_text("went out")
    before = player.page.locator("main").text_content()
    expect(player.result).to_contain_text("Your rating became 1526 (+26)")
    finish_on(ranked(*four), 110, 60, 90, 70)
    four[1].delete()
    player.page.reload()
    assert player.page.locator("main").text_content() == before.replace(long_name, "Deleted player")
    player.page.get_by_role("link", name="Match report").click()
    expect(player.page.locator("time")).not_to_contain_text("UTC")


def test_a_player_is_warned_of_the_short_clock_and_a_forfeit_and_then_told_why(open_browser, four):
    code = ranked(*four)
    player = open_browser(four[1]).visit(code)
    warning = player.page.locator("#away")
    set_seat(code, 1, timeouts=2, timeouts_in_a_row=1)
    player.page.reload()
    expect(warning).to_contain_text(
        "One more time-out cuts your clock to 10 s. If you are away at the end, you forfeit"
    )
    set_seat(code, 1, timeouts=3, timeouts_in_a_row=2, presence=Presence.AWAY)
    player.page.reload()
    expect(warning).to_contain_text("After three time-outs your clock is 10 s")
    play_to_the_end(code)
    player.catch_up()
    expect(player.result).to_contain_text("You forfeited, because you were away when the match ended")


def test_a_page_that_was_open_before_sitting_down_is_told_too(open_browser, ana, ben):
    code, player = room(ben), open_browser(ana)
    player.page.goto("/how-to-play/")
    other = Player(player.page.context.new_page()).visit(code)
    other.button("Sit down").click()
    expect(other.button("Leave")).to_be_visible()
    close_page(other.page)
    seating.start(code=code, player=ben.pk)
    expect(player.page.get_by_role("link", name="Go to the table")).to_be_visible()
