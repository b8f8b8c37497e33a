"""When something cannot be saved or fetched, the page says so where it can be seen, and shows only what is true."""

import json

import pytest
from playwright.sync_api import expect

from accounts.models import User
from games import seating
from games.features.ranked.models import Ticket
from harness.services import eventually
from tests.tables import play_round, room, view

BEHIND = "could not be brought up to date"
FAILURES = {"no answer": lambda route: route.abort(), "an error": lambda route: route.fulfill(status=503)}
IS_ON_TOP = """(notice) => {
    const { x, y, width, height } = notice.getBoundingClientRect();
    notice.style.pointerEvents = "auto";
    return notice.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def expect_notice(page, words):
    notice = page.get_by_role("alert").filter(has_text=words)
    expect(notice).to_be_in_viewport(ratio=0.99)
    assert notice.evaluate(IS_ON_TOP)


def open_options(player, code):
    expect(player.visit(code).playable).to_have_count(1)
    player.button("Options").click()
    return player.page


@pytest.fixture
def phone(open_browser, ana):
    return open_browser(ana, 360, 640)


@pytest.mark.parametrize("failure", ["offline", *FAILURES])
def test_an_option_that_is_not_saved_goes_back_to_the_last_that_was(phone, code, failure):
    page = open_options(phone, code)
    with page.expect_response(lambda response: response.status == 204):
        page.get_by_label("Fast").click()
    if failure == "offline":
        page.context.set_offline(True)
        expect_notice(page, "You are offline")
    else:
        page.route(page.locator("#preferences").get_attribute("data-saves-to"), FAILURES[failure])
    for option in ("Relaxed", "Four colours", "Large cards", "Letter keys"):
        page.get_by_label(option).click()
        expect(page.get_by_label(option)).to_be_checked(checked=option == "Letter keys")
        expect_notice(page, "could not be saved")
    expect(page.get_by_label("Fast")).to_be_checked()
    expect(page.locator("body")).to_have_attribute("data-deck", "two")
    assert User.objects.get().chosen_options == {"pace": "fast"}
    phone.button("Done").click()
    expect(page.locator("#main #notice")).to_be_attached()
    phone.button("Scores").click()
    expect(page.locator("#notice")).to_be_empty()


def test_a_failed_save_does_not_undo_a_later_choice(phone, code):
    page, held = open_options(phone, code), []
    page.route(page.locator("#preferences").get_attribute("data-saves-to"), lambda route: held.append(route), times=1)
    for pace in ("Relaxed", "Fast"):
        page.get_by_label(pace).click()
    eventually(lambda: page.wait_for_timeout(10) or held)
    with page.expect_response(lambda response: response.status == 204):
        held[0].abort()
    expect(page.get_by_label("Fast")).to_be_checked()
    assert (User.objects.get().pace, page.locator("#notice").inner_text()) == ("fast", "")


@pytest.mark.parametrize(
    ("failure", "words"), [("offline", "that has not changed"), ("dropped", "not confirmed"), ("refused", "No seat.")]
)
def test_a_level_that_is_not_taken_goes_back(phone, code, failure, words):
    sockets, held = [], []

    def answer(socket):
        if sockets:
            return  # The link stays down, so no new view puts the control right.
        sockets.append(socket.connect_to_server())
        refusal = json.dumps({"type": "refused", "code": "not_seated", "message": words})
        fail = socket.close if failure == "dropped" else lambda: socket.send(refusal)
        socket.on_message(lambda command: '"level"' in command and held.append(fail))

    phone.page.route_web_socket("**/ws/tables/**", answer)
    page = open_options(phone, code)
    page.context.set_offline(failure == "offline")
    expect(phone.playable).to_have_count(0 if failure == "offline" else 1)
    page.get_by_label("Hard").click()
    if failure != "offline":
        eventually(lambda: page.wait_for_timeout(10) or held)[0]()
    expect_notice(page, words)
    expect(page.get_by_label("Medium")).to_be_checked()
    assert view(code)["level"] == "medium"


@pytest.mark.parametrize("failure", FAILURES)
def test_a_wish_to_wait_for_people_that_is_not_saved_goes_back(phone, failure):
    page = phone.page
    page.goto("/ranked/")
    page.get_by_label("Wait for people").check()
    phone.button("Join the queue").click()
    expect(page.get_by_text("when there are four")).to_be_visible()
    page.route(page.locator("#queue").get_attribute("action"), FAILURES[failure])
    page.get_by_label("Wait for people").click()
    expect_notice(page, "could not be saved")
    expect(page.get_by_label("Wait for people")).to_be_checked()
    assert Ticket.objects.get().wait_for_people


def fail_fetches(page, failure="an error"):
    page.route(
        "**/*", lambda route: FAILURES[failure](route) if route.request.resource_type == "fetch" else route.fallback()
    )


def expect_to_catch_up(page, news):
    expect_notice(page, BEHIND)
    page.unroute("**/*")
    expect(page.get_by_text(news).first).to_be_visible()
    expect(page.get_by_text(BEHIND)).to_be_hidden()


@pytest.mark.parametrize("failure", FAILURES)
def test_a_result_that_cannot_be_fetched(phone, code, failure):
    fail_fetches(phone.visit(code).page, failure)
    play_round(code)
    phone.catch_up()
    expect_to_catch_up(phone.page, "went out in round 1")


def test_a_waiting_room_that_cannot_be_fetched(phone, ana, ben):
    fail_fetches(phone.visit(code := room(ana)).page)
    phone.button("Copy").scroll_into_view_if_needed()
    seating.join(code=code, player=ben)
    phone.catch_up()
    expect_to_catch_up(phone.page, "Remove")


def test_a_lobby_that_cannot_be_fetched(phone, ben):
    fail_fetches(page := phone.page)
    page.goto("/lobby/")
    room(ben, listed=True)
    phone.button("Open a table").scroll_into_view_if_needed()
    expect_to_catch_up(page, "Join")


def test_grades_that_cannot_be_fetched(phone, code):
    play_round(code)
    fail_fetches(phone.page)
    phone.page.goto(f"/tables/{code}/rounds/1/")
    expect_to_catch_up(phone.page, "cards were worth")
