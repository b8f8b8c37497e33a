"""Several people reaching each other, each in a browser of their own."""

import json
import re

from playwright.sync_api import expect

from accounts.models import User
from games import seating
from games.features.push.models import Subscription
from games.match.terms import SLOW_CLOCK
from harness.services import eventually
from harness.visitor import code_in
from tests.friends.circle import block
from tests.push.service import Inbox
from tests.tables import (
    casual,
    finish_on,
    load,
    play_round,
    play_to_the_end,
    play_turn,
    room,
    take_one_turn,
    view,
    wait,
)

PHONE, TELEVISION = (390, 844), (1920, 1080)


def call(player, words):
    return player.page.locator(".call").filter(has_text=words)


def test_two_become_friends_after_a_match_challenge_each_other_and_part(open_browser, ana, ben):
    play_to_the_end(code := casual(ana, ben))
    hers, his = open_browser(ana, *PHONE).visit(code), open_browser(ben, *PHONE)
    hers.page.get_by_role("link", name="Add friend").click()
    for _ in range(2):
        his.page.goto("/lobby/")
        hers.button("Add friend").click()
        call(his, "ana would like to be your friend").get_by_role("button", name="Accept").click()
        expect(hers.page.get_by_role("listitem").filter(has_text="ben")).to_contain_text("Online")
        hers.button("Challenge").click()
        expect(hers.page.get_by_text("Invited")).to_be_visible()
        call(his, "ana invites you").get_by_role("button", name="Sit down").click()
        expect(hers.page.locator("#seats")).to_contain_text("ben")
        his.button("Leave").click()
        hers.button("Invite").click()
        expect(call(his, "ana invites you")).to_be_visible()
        hers.button("Leave").click()
        expect(call(his, "ana invites you")).to_have_count(0)
        hers.page.goto("/friends/")
        his.page.goto("/players/ana/")
        his.button("Unfriend").click()
    hers.button("Add friend").click()
    his.page.goto("/")
    expect(call(his, "your friend")).to_be_visible()
    ana.delete()
    his.page.reload()
    expect(his.page.locator(".call")).to_have_count(0)


def test_chat_is_text_comes_back_once_and_stops_at_a_block(open_browser, ana, ben):
    hers, his = (open_browser(each, *PHONE).visit(code) for code in [room(ana, ben)] for each in (ana, ben))

    def write(player, text):
        player.page.get_by_label("Your message").fill(text)
        player.page.keyboard.press("Enter")
        expect(player.page.locator("#lines li").last).to_contain_text(text)

    write(hers, "<img src=x> ready?")
    expect(his.page.locator("#lines li")).to_have_text(["ana <img src=x> ready?"])
    hers.button("Start").click()
    expect(his.hand).to_have_count(13)
    expect(his.page.locator("#phrases #lines")).to_have_attribute("aria-busy", "false")
    hers.button("Say").click()
    write(hers, "pass it on")
    expect(his.page.locator(".latest-line")).to_have_text("ana pass it on")
    expect(his.page.locator("body")).to_have_class(re.compile("has-unread"))
    his.button("Say").click()
    write(his, "No")
    his.page.context.set_offline(True)
    his.page.get_by_label("Your message").fill("Lost?")
    his.button("Send").click()
    expect(his.page.get_by_label("Your message")).to_have_value("Lost?")
    his.page.context.set_offline(False)
    expect(his.page.get_by_text("You are offline")).to_be_hidden()
    expect(his.page.locator("#lines li")).to_have_count(3)
    block(ben, ana)
    write(hers, "Hello?")
    his.page.reload()
    expect(his.page.locator("#lines li")).to_have_text(["You No"])
    ben.delete(), hers.catch_up()
    expect(hers.page.locator("#lines li:not(.yours)")).to_have_count(0)


def test_somebody_comes_back_to_a_slow_table_and_later_to_its_result(open_browser, ana, ben):
    User.objects.update(pace="instant")
    play_turn(code := casual(ana, ben, clock=SLOW_CLOCK))
    his = open_browser(ben, *PHONE)
    his.page.goto("/")
    his.page.get_by_role("listitem").filter(has_text="Your turn").get_by_role("link").click()
    missed = his.page.get_by_role("dialog", name="Since you last looked")
    expect(missed.get_by_role("listitem").filter(has_text="ana").get_by_role("img")).to_have_accessible_name(
        "7 of diamonds"
    )
    with his.page.expect_response("**/recap/"):
        his.button("To the table").click()
    expect(his.page.locator(".own .clock")).to_have_text("24h")
    his.page.reload()
    his.playable.first.wait_for()
    expect(missed).to_be_hidden()
    play_round(code), wait(code, 0), his.catch_up()
    expect(missed.get_by_role("row")).to_have_count(5)
    his.button("Play forced moves for me").click()
    expect(his.page.locator("#autoplay")).to_have_attribute("aria-checked", "true")
    his.page.goto("/lobby/")
    seating.leave(code=code, player=ana.pk)
    eventually(lambda: play_to_the_end(code) or True, Exception)
    his.page.reload()
    call(his, "Your match with ana has ended").get_by_role("link").click()
    with his.page.expect_response("**/recap/"):
        his.button("To the table").click()
    expect(his.result).to_be_visible()
    his.page.goto("/lobby/")
    expect(his.page.locator(".call")).to_have_count(0)


def test_the_television_follows_a_table_and_a_phone_shows_only_its_hand(open_browser, ana, ben):
    User.objects.update(pace="instant")
    screen, frames = open_browser(ana, *TELEVISION), []
    screen.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(json.loads(frame)))
    )
    screen.page.goto(f"/tables/{(code := room(ana))}/screen/")
    expect(screen.page.get_by_role("img", name="QR code")).to_be_visible()
    his = open_browser(ben, *PHONE).visit(code)
    his.button("Sit down").click()
    expect(screen.page.locator("#players")).to_contain_text("ben")
    seating.start(code=code, player=ana.pk), screen.catch_up(), his.catch_up()
    expect(screen.page.locator("#status")).to_have_text("ana to play…")
    usual = his.hand.first.bounding_box()["width"]
    his.choose("Show only my hand")
    eventually(lambda: his.hand.first.bounding_box()["width"] > 1.2 * usual)
    assert his.page.evaluate("document.documentElement.scrollHeight") == PHONE[1]
    take_one_turn(code), his.catch_up()
    his.take_turn()
    expect(screen.page.locator('[data-slot="7D"]')).to_have_attribute("data-state", "down")
    eventually(lambda: load(code).to_move.position == 0 and len(view(code)["moves"]) >= 4)
    assert screen.page.evaluate("document.documentElement.scrollHeight") == TELEVISION[1]
    eventually(lambda: finish_on(code, 70, 50, 110, 90) or True, Exception)
    screen.catch_up(), his.catch_up()
    expect(screen.page.get_by_role("heading")).to_have_text("ben wins the match")
    his.button("Rematch").click()
    expect(screen.page).to_have_url(re.compile(f"after={code}"))
    his.button("Leave").click()
    expect(screen.page).to_have_url(re.compile(f"{code}/screen/$"))
    his.visit(code).button("Rematch").click()
    his.button("Start").click()
    expect(his.page.locator("body")).to_have_class(re.compile("hand-only"))
    expect(screen.page).to_have_url(re.compile(code_in(his.page.url)))
    assert [frame for frame in frames if frame.get("hand") or frame.get("you") is not None] == []


def test_a_guest_carries_on_in_another_browser(open_browser):
    first, second = open_browser(None, *PHONE), open_browser()
    first.page.goto("/")
    first.button("Play now").click()
    expect(first.hand).to_have_count(13)
    first.page.goto("/me/")
    first.button("Carry on in another browser").click()
    second.page.goto(link := first.page.get_by_label("Your link", exact=True).input_value())
    second.button("Carry on here").click()
    second.page.get_by_role("link", name="Continue").click()
    expect(second.hand).to_have_count(13)
    second.page.goto(link)
    expect(second.page.get_by_role("heading", level=1)).to_have_text("This link no longer works")


def test_a_browser_subscribes_and_its_worker_shows_a_push(open_browser, server, ana):
    """Nothing is sent to the endpoint, since no call is true. The browser is handed the push directly."""
    player, inbox = open_browser(ana, is_new=True), Inbox("https://fcm.googleapis.com/never-used")
    page = player.page
    page.add_init_script(
        f"""Object.defineProperty(Notification, "permission", {{ value: "granted" }});
        Notification.requestPermission = async () => "granted";
        PushManager.prototype.getSubscription = async () => null;
        PushManager.prototype.subscribe = async (options) => (window.asked = options, {inbox.subscription});"""
    )
    page.goto("/options/")
    with page.context.expect_event("serviceworker") as started:
        player.button("Notify me when I am wanted").click()
    expect(player.button("Stop notifying me")).to_be_focused()
    assert (Subscription.objects.get().endpoint, len(page.evaluate("asked.applicationServerKey"))) == (
        inbox.endpoint,
        87,
    )
    message = {"title": "Seiska", "body": "On sinun vuorosi.", "url": "/tables/A/", "lang": "fi"}
    shown = started.value.evaluate(
        """(data) => new Promise((show) => {
            registration.showNotification = (title, { body, lang, data: url }) => show({ title, body, lang, url });
            dispatchEvent(Object.assign(new Event("push"), { data: { json: () => data }, waitUntil() {} }));
        })""",
        message,
    )
    assert shown == message
    page.reload()
    player.button("Stop notifying me").click()
    expect(player.button("Notify me when I am wanted")).to_be_visible()
    assert not Subscription.objects.exists()
