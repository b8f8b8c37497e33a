"""The daily deal, the report, drills, and being called while you look elsewhere."""

import re

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from games import seating
from games.features.daily.models import Attempt
from games.features.ranked import actions as queue
from games.features.ranked.models import Ticket
from games.features.ranked.queries import ranked_table_of, waiting
from harness.services import eventually
from harness.visitor import PASSWORD, Visitor, code_in
from tests.daily.tries import most_generous, play, tried
from tests.tables import casual, room, take_one_turn, view

# Playwright's tabs are never hidden, and it can see no notification or sound.
ELSEWHERE = """
    let hidden = false;
    Object.defineProperty(document, "hidden", { get: () => hidden });
    window.hide = (wanted) => { hidden = wanted; document.dispatchEvent(new Event("visibilitychange")); };
    [window.notified, window.tones] = [[], 0];
    window.Notification = class {
        static permission = sessionStorage.permission ?? "default";
        static async requestPermission() { return this.permission = sessionStorage.permission = "granted"; }
        constructor(title) { notified.push(title); }
        close() {}
    };
    PushManager.prototype.getSubscription = () => Promise.reject(new Error('There is no push service here.'));
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++;
"""


@pytest.fixture
def player(open_browser, ana):
    player = open_browser(ana, width=360, height=640)
    player.page.add_init_script(ELSEWHERE)
    return player


def expect_a_call(page, news, notified):
    expect(page).to_have_title(f"{news} · Sevens")
    assert page.evaluate("[notified, tones > 0]") == [notified, True]


def test_a_guest_plays_the_daily_deal_shares_it_and_signs_up_to_the_board(open_browser):
    player = open_browser(width=360, height=640, permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    page.goto("/")
    player.button("Menu").click()
    page.get_by_role("link", name="Daily", exact=True).click()
    expect(page.get_by_text("is par")).to_be_visible()
    player.button("Play today's deal").click()
    expect(player.hand).to_have_count(13)
    expect(player.button("Hint").or_(player.button("Undo"))).to_have_count(0)
    player.choose("Instant")
    player.play_round()
    play(code_in(page.url), rounds=4)
    player.catch_up()
    page.get_by_role("link", name="Par and the day's board").click()
    attempt = Attempt.objects.get()
    player.button("Copy").click()
    expect(player.button("Copied")).to_be_visible()
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (lines[0], len(lines[2]), lines[3]) == (f"Sevens daily deal {attempt.day}", 5, page.url)
    assert re.fullmatch(rf"{attempt.total} points? · (\d+ (under|over)|level with) par", lines[1])

    page.get_by_role("main").get_by_role("link", name="Sign up").click()
    for name, value in {"username": "Bill", "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name={name}]").fill(value)
    player.button("Sign up").click()
    expect(page.get_by_text("You are 1st of 1 on the board")).to_be_visible()


def test_anothers_daily_table_closes_its_socket_on_whoever_has_not_finished(server, signed_in, ana, ben):
    code = tried(ana)
    for visitor in (Visitor(server.url), signed_in(ben)):
        with pytest.raises(ConnectionClosed, match="4404"):
            visitor.socket(code)
    tried(ben)
    with signed_in(ben).socket(code) as table:
        assert table.until()["phase"] == "finished"


def test_from_a_report_to_its_costliest_moment_and_on_to_a_drill(player, ana):
    page = player.visit(code := tried(ana, most_generous)).page
    page.get_by_role("link", name="Match report").click()
    expect(page.locator(".percent")).to_be_in_viewport()
    expect(page.locator(".costliest li")).to_have_count(3)
    said = page.locator("#costliest-1").inner_text().splitlines()[-1]
    page.locator("#costliest-1").click()
    expect(page.locator(".gist:visible")).to_have_text(said)
    expect(page.locator(".gist:visible")).to_be_in_viewport(ratio=1)

    page.goto(f"/tables/{code}/report/")
    page.get_by_role("link", name="Go to your drills").click()
    expect(page.locator("#start")).to_be_visible()
    page.goto("/")
    page.get_by_role("link", name="Start", exact=True).click()
    page.locator(".own-hand :enabled.card").first.focus()
    page.keyboard.press("Enter")
    expect(page.get_by_text("It comes back")).to_be_in_viewport()
    expect(page.get_by_role("link", name="See it in your match")).to_have_attribute("href", re.compile(code))


def test_a_review_goes_to_the_worst_choice_once_it_is_graded_unless_a_turn_was_picked(player, ana):
    code, page = tried(ana, most_generous), player.page
    page.goto(f"/tables/{code}/rounds/1/")
    expect(page.locator(".gist:visible")).to_be_in_viewport(ratio=1)
    expect(page).to_have_url(re.compile(f"turn={page.locator('#grades').get_attribute('data-worst')}$"))
    page.goto(f"/tables/{code}/rounds/2/?turn=1")
    expect(page.get_by_text("cards were worth")).to_be_visible()
    expect(page.get_by_label("Turn", exact=True)).to_have_value("1")


def test_a_player_practises_in_the_queue_and_is_called_from_a_hidden_tab(player, four):
    page = player.page
    page.goto("/ranked/")
    player.button("Notify me when I am wanted").click()
    expect(page.get_by_text("only while the site is open")).to_be_visible()
    page.get_by_label("Wait for people").check()
    player.button("Join the queue").click()
    player.button("Practise while you wait").click()
    expect(page.get_by_text("You are in the ranked queue")).to_be_in_viewport()
    player.playable.first.wait_for()
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    page.evaluate("hide(true); tones = 0")
    seen_at = Ticket.objects.get().seen_at
    eventually(lambda: player.catch_up() or Ticket.objects.get().seen_at > seen_at, pause=0.5)
    assert waiting().count() == 1
    for other in four[1:]:
        queue.join(player=other, wait_for_people=True)
    expect_a_call(page, "Your table is ready", ["Your table is ready"])
    page.get_by_role("link", name="Go to the table").click()
    expect(page).to_have_url(re.compile(ranked_table_of(four[0])))
    expect(page.locator(".call, form.on-closing")).to_have_count(0)


def test_a_call_shows_over_an_open_sheet_and_stays_away_once_dismissed(player, ana):
    queue.join(player=ana, wait_for_people=True)
    page = player.visit(queue.practise_meanwhile(player=ana)).page
    player.button("Scores").click()
    queue.start_with_bots(player=ana)
    call = page.get_by_role("link", name="Go to the table")
    call.click(trial=True)  # Which waits until nothing covers it.
    player.button("Close").click()
    player.button("Options").click()
    call.click(trial=True)
    player.hide_call("Go to the table")
    expect(call).to_be_hidden()
    expect(page.get_by_role("dialog").locator(":focus")).to_be_visible()
    expect(page).not_to_have_title("Your table is ready · Sevens")
    page.goto("/leaderboard/")
    expect(page.locator("#calls")).to_be_attached()
    expect(page.locator(".call")).to_have_count(0)


@pytest.mark.parametrize("where", ["queue", "room"])
def test_a_hidden_waiting_page_calls_and_goes_to_the_table_once_it_is_seen(player, ana, ben, where):
    page, code = player.page, room(ben, ana) if where == "room" else None
    if not code:
        queue.join(player=ana, wait_for_people=True)
    page.goto(f"/tables/{code}/" if code else "/ranked/")
    page.evaluate("hide(true)")
    seating.start(code=code, player=ben.pk) if code else queue.start_with_bots(player=ana)
    player.catch_up()
    expect_a_call(page, "Your table is ready", [])
    page.evaluate("hide(false)")
    expect(player.hand).to_have_count(13)


def test_a_turn_in_a_hidden_tab_calls_once(player, ana, ben):
    page = player.visit(code := casual(ben, ana)).page
    player.button("Options").click()
    player.button("Notify me when I am wanted").click()
    page.evaluate("hide(true)")
    assert view(code, ana)["turn"] == 0
    take_one_turn(code)
    player.catch_up()
    expect_a_call(page, "Your turn", ["Your turn"])
