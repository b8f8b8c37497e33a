"""axe, the size of every button and the source of every word, on each page and in each state, at two sizes."""

import os
import re

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import User
from games import seating
from games.features.chat import actions as chat
from games.features.friends import actions as friends
from games.features.handover import actions as handover
from games.features.lesson.actions import start_lesson
from games.features.moderation.models import Sanction
from games.features.operating.models import Notice
from games.features.ranked import actions as queue
from games.features.reviews.models import Report
from games.match.terms import SLOW_CLOCK, Presence
from games.rules import Game
from harness.browser import axe_source
from infra.days import A_DAY, today
from tests.browser.player import resize
from tests.clubs.people import founded, joined, link_for, opened, play_game, play_match, sit, tables_at
from tests.conftest import installed
from tests.daily.tries import as_hard, most_generous, tried
from tests.friends.circle import befriend
from tests.made_up_language import CODE, unmarked_words
from tests.tables import (
    FULL_OF_CHOICES,
    casual,
    game,
    guests,
    play_round,
    play_to_the_end,
    play_turn,
    practice,
    ranked,
    room,
    set_seat,
    take_one_turn,
    time_passes,
    view,
    wait,
)
from tests.tour import travels

pytestmark = pytest.mark.parametrize("running_site", ["made_up"], indirect=True)

SIZES = [{"width": 360, "height": 640}, {"width": 1366, "height": 768}]
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# axe gives up on contrast over a gradient, so it is shown the gradient's lightest colour.
RUN_AXE = """async (tags) => {
    document.body.style.background = "var(--felt-light)";
    // Until it is scrolled, a long dialog's buttons lie over whatever is next.
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.scrollTop = dialog.scrollHeight;
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
TOO_SMALL = """() => [...document.querySelectorAll("button, .button, summary, .rounds li a, .tick, .segments label")]
    .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => `too small: ${each.outerHTML}`)"""
# Dates are the browser's own.
WORDS = """() => {
    const page = document.documentElement.cloneNode(true);
    for (const other of page.querySelectorAll("script, noscript, style, time, code, [translate=no]")) other.remove();
    const spoken = [...page.querySelectorAll("*")].flatMap((each) => [
        ...["aria-label", "aria-description", "title", "alt", "placeholder"].map((name) => each.getAttribute(name)),
        each.matches("meta[name=description], meta[property$=title], meta[property$=description]") ? each.content : "",
        ...[...each.childNodes].map((node) => node.nodeValue),
    ]);
    return spoken.join(" ");
}"""


@pytest.fixture
def check(open_browser, request):
    """Faults are gathered, so that one run shows them all."""
    faults = []

    def check_page(player, state):
        page = player.page
        if words := unmarked_words(page.evaluate(WORDS)):
            faults.append(f"{state}: not through gettext: {' '.join(words)}")
        # The size that it has already comes first, to save a change.
        for size in sorted(SIZES, key=lambda size: size != page.viewport_size):
            resize(page, **size)
            if folder := os.environ.get("SCREENSHOTS"):
                name = re.sub(r"\W+", "-", f"{request.node.name} {state}")
                page.screenshot(path=f"{folder}/{name}-{size['width']}.png", full_page=True)
            found = page.evaluate(RUN_AXE, STANDARDS) + page.evaluate(TOO_SMALL)
            if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
                found.append("scrolls sideways")
            faults.extend(f"{state} at {size['width']}: {fault}" for fault in found)

    yield check_page
    assert not faults, "\n".join(faults)


@pytest.fixture
def open_audited(open_browser):
    def open_with_axe(account=None):
        player = open_browser(account, locale=CODE)
        player.page.add_init_script(axe)  # Which is compiled once, unlike what is evaluated.
        return player

    with installed(axe_source()) as axe:
        yield open_with_axe


def walk(check, player, *paths):
    for path in paths:
        player.page.goto(path)
        check(player, path)


def test_the_check_can_fail(open_audited):
    page = open_audited().page
    page.goto("/")
    page.locator(".lead").evaluate("lead => lead.style.color = '#4a7a66'")
    assert [fault.partition(":")[0] for fault in page.evaluate(RUN_AXE, STANDARDS)] == ["color-contrast"]


def test_a_strangers_pages(check, open_audited, ana, ben):
    stranger, waiting = open_audited(), room(ana, listed=True)
    watched = casual(ben, listed=True)
    walk(
        check,
        stranger,
        "/",
        "/how-to-play/",
        *(f"/how-to-play/{name}/" for name in list(Game)[1:]),
        "/lobby/",
        "/ranked/",
        "/nowhere/",
        "/options/",
        "/translations/",
    )
    resize(stranger.page, 360, 640)
    stranger.button("Menu").click()
    check(stranger, "the menu")
    stranger.page.get_by_role("dialog").get_by_role("button", name="Language").click()
    check(stranger, "the languages")
    walk(check, stranger, f"/tables/{waiting}/", f"/tables/{watched}/", f"/tables/{watched}/rounds/1/")
    walk(check, stranger, "/accounts/password/reset/", "/accounts/password/reset/done/", "/accounts/login/")
    key = f"{user_pk_to_url_str(ana)}-{default_token_generator.make_token(ana)}"
    walk(check, stranger, f"/accounts/password/reset/key/{key}/")
    expect(stranger.page.get_by_label("Password").first).to_be_visible()
    walk(check, stranger, "/accounts/password/reset/key/1-spent/", "/accounts/signup/")
    stranger.page.get_by_label("Name").fill("ANA")
    for field in stranger.page.get_by_label("Password").all():
        field.fill("short")
    stranger.button("Sign up").click()
    expect(stranger.page.get_by_text("That name is taken")).to_be_visible()
    check(stranger, "a refused sign-up")


def test_an_accounts_pages(check, open_audited, ana, ben):
    play_to_the_end(finished := ranked(ana))
    practice(ana)
    address = ana.emailaddress_set.create(email=f"{'7' * 60}@7.77")
    player = open_audited(ana)
    walk(check, player, f"/accounts/confirm-email/{EmailConfirmationHMAC(address).key}/", "/accounts/confirm-email/x/")
    walk(check, player, "/", "/leaderboard/", "/players/ana/", "/players/ben/", f"/tables/{room(ana, ben)}/")
    walk(check, player, "/accounts/", "/accounts/email/", "/accounts/password/change/", "/accounts/logout/")
    walk(check, player, "/me/delete/", f"/tables/{finished}/")
    full = room(ben, ana, User.objects.create_guest(), User.objects.create_guest())
    walk(check, open_audited(), f"/tables/{full}/")
    seating.remove(code=full, player=ben.pk, position=1, version=view(full)["version"])
    walk(check, player, f"/tables/{full}/")
    queue.join(player=ana, wait_for_people=True)
    walk(check, player, "/ranked/")


def test_a_practice_table_and_its_review(check, open_audited, ana):
    User.objects.update(pace="instant", deck="four", felt="blue")
    play_turn(code := practice(ana, secret=FULL_OF_CHOICES))
    player = open_audited(ana).visit(code)
    expect(player.button("Hint")).to_be_enabled()
    player.button("Hint").click()
    expect(player.page.locator(".hinted")).to_have_count(2)
    player.page.keyboard.press("g")
    check(player, "your turn, with a hint and a notice")
    for opener in ("Options", "Leave"):
        player.button(opener).click()
        check(player, opener)
    player.button("Stay").click()
    player.page.keyboard.press("?")
    check(player, "the keys")
    player.button("Close").click()
    resize(player.page, 360, 640)
    player.button("Scores").click()
    check(player, "the scores")
    player.button("Close").click()
    player.button("Options").click()
    player.page.get_by_label("Large cards").check()
    player.button("Fair deal").click()
    check(player, "the fair deal")
    player.page.keyboard.press("Escape")
    check(player, "large cards")
    play_round(code)
    player.catch_up()
    expect(player.result).to_be_visible()
    check(player, "between rounds")
    player.page.goto(f"/tables/{code}/rounds/1/")
    expect(player.page.get_by_text("cards were worth")).to_be_visible()
    check(player, "a review")


def test_the_daily_deal_a_report_and_drills(check, open_audited, ana, ben):
    walk(check, open_audited(), "/daily/", "/daily/2020-01-01/", "/drills/", "/drills/next/")
    tried(ben, as_hard)
    player = open_audited(ana).visit(tried(ana, most_generous))
    player.page.get_by_role("link", name="Match report").click()
    expect(player.page.locator(".percent")).to_be_visible()
    check(player, "a report")
    mistake = {"round": 1, "turn": 5, "played": "7H", "best": "6D", "habit": "early_seven", "severity": 1}
    for days_ago in (1, 2, 3):
        seat = ana.seats.get(match__code=tried(ana, when=today() - days_ago * A_DAY))
        Report.objects.create(seat=seat, accuracy=70 + days_ago, mistakes=[mistake] * 2)
    walk(check, player, "/daily/", "/", "/players/ana/", "/drills/", "/drills/next/")
    player.page.locator(".own-hand :enabled.card").first.click()
    expect(player.page.locator(".answer")).to_be_visible()
    check(player, "a drill's answer")
    queue.join(player=ana, wait_for_people=True)
    walk(check, player, f"/tables/{queue.practise_meanwhile(player=ana)}/")


def test_the_tour_and_its_opponents(check, open_audited, ana):
    travels.reach(ana, 2)
    lost = travels.finish(travels.begin(ana, 2), 110, 100, 120)
    walk(check, open_audited(ana), "/tour/", f"/tables/{lost}/", "/opponents/", "/opponents/pip/")


def test_the_guided_round(check, open_audited, ana):
    player = open_audited(ana).visit(code := start_lesson(player=ana))
    expect(player.playable).to_have_count(1)
    check(player, "the first lesson")
    play_round(code)
    walk(check, player, f"/tables/{code}/")


def test_a_table_with_company(check, open_audited, ana, ben):
    User.objects.filter(username="ana").update(felt="wine")
    User.objects.filter(username="ben").update(felt="slate")
    player = open_audited(ana).visit(code := casual(ana, ben, clock=60))
    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"\d"))
    player.button("Say").click()
    check(player, "a clock and the phrases")
    player.button("Hello!").click()
    play_round(other := casual(ana, ben))
    wait(other, 121)
    beside = open_audited(ben).visit(other)
    expect(beside.button("Mark as away")).to_be_visible()
    check(beside, "between rounds, with somebody stalling")
    set_seat(code, 0, presence=Presence.AWAY)
    player.catch_up()
    expect(player.button("I'm back")).to_be_visible()
    player.page.context.set_offline(True)
    expect(player.page.get_by_text("You are offline")).to_be_visible()
    check(player, "away and offline")
    player.page.context.set_offline(False)
    for person in (ana, ben):
        seating.leave(code=code, player=person.pk)
    walk(check, open_audited(ana), f"/tables/{code}/")


def test_another_game_from_its_choice_to_its_result(check, open_audited, ana):
    User.objects.update(pace="instant")
    player = open_audited(ana)
    player.page.goto("/")
    with player.picking() as picker:
        picker.locator("summary").click()
        picker.locator("#id_ace_high").select_option("yes")
        expect(picker.locator(".house")).to_be_visible()
        check(player, "the picker")
    walk(check, player, f"/tables/{room(ana, **game('fan_tan', six_first=True))}/")
    player.visit(code := practice(ana, **game("shichi_narabe", players=6, play_again=True)))
    while len(view(code, ana)["legal"]) < 2:
        take_one_turn(code)
    player.catch_up()
    for opener in ("#pass[aria-disabled=false]", ".show-rules"):
        player.page.locator(opener).click()
        check(player, opener)
        player.page.keyboard.press("Escape")
    check(player, "six seats")
    play_round(code)
    player.catch_up()
    expect(player.result).to_be_visible()
    check(player, "places")
    player.button("End here").click()
    check(player, "the last round")
    player.page.locator("#really-end").click()
    expect(player.button("Play again")).to_be_visible()
    play_round(fan_tan := practice(ana, **game("fan_tan", players=3, rounds=1)))
    walk(
        check,
        player,
        f"/tables/{code}/rounds/1/",
        f"/tables/{fan_tan}/",
        f"/tables/{fan_tan}/rounds/1/",
        "/players/ana/",
    )


def test_a_clubs_pages(check, open_audited, ana, founder):
    stranger, player = open_audited(), open_audited(ana)
    walk(check, stranger, "/clubs/", "/clubs/22222/")
    walk(check, player, "/clubs/")
    walk(check, player, club := founded(founder, "7" * 60))
    guests = joined(club, "1" * 30, "22")
    play_match(club, [founder, *guests], (50, 70, 70, 120))
    founder.post(f"{joined(club, '33')[0].page_in(club)}remove/")
    walk(check, stranger, club, link_for(guests[0], club, founder))
    walk(check, player, f"{club}members/", guests[0].page_in(club), f"{club}settings/")
    player.button("Delete the club").click()
    check(player, "deleting it")
    room = sit(club, guests[0])
    player.page.goto("/")
    expect(player.button("Join them")).to_be_visible()
    check(player, "somebody is waiting")
    walk(check, player, club, room)


def test_a_nights_pages(check, open_audited, ana, founder):
    stranger, player = open_audited(), open_audited(ana)
    club = founded(founder, "7777")
    walk(check, player, f"{club}nights/new/")
    night = opened(founder, club, clock=0)
    joined(night, "1" * 30, *(f"{number}00" for number in range(12)))

    def look(state):
        for who, path in ((stranger, night), (player, night), (player, f"{night}projector/")):
            who.page.goto(path)
            check(who, f"{state} {who is player} {path[18:]}")

    look("gathering")
    play_game(founder, night)
    founder.post(f"{night}games/", games=3)
    founder.post(f"{night}next/")
    first, second, third = tables_at(night)
    play_round(first)
    time_passes(second, 30)
    look("playing")
    walk(check, player, f"/tables/{first}/", f"/tables/{second}/")
    founder.post(f"{night}end/")
    play_round(second)
    play_round(third)
    look("over")


def test_reporting_blocking_and_what_the_operator_says(check, open_audited, ana, ben):
    code, player = casual(ana, ben), open_audited(ana)
    walk(check, player, "/privacy/", "/me/blocked/", "/nuisances/ben/", f"/tables/{code}/nuisance/")
    player.button("Send the report").click()
    check(player, "a report with no cause")
    player.button("Block this player").click()
    expect(player.page.get_by_text("You have blocked")).to_be_visible()
    Notice.objects.create(text="7 " * 50, until=timezone.now() + A_DAY)
    Sanction.objects.create(player=ana, kind="bar", reason="777", until=timezone.now() + A_DAY)
    walk(check, player, "/me/blocked/", f"/tables/{code}/")


def test_friends_chat_a_slow_table_and_the_television(check, open_audited, four):
    ana, ben, cai, dee = four
    play_to_the_end(finished := casual(ana, cai))
    befriend(ana, ben)
    friends.befriend(player=dee, other=ana)
    player, waiting, slow = open_audited(ana), room(ana, cai), casual(ana, ben, clock=SLOW_CLOCK)
    friends.invite(code=room(ben), player=ben, invitee=ana)
    walk(check, player, "/", "/friends/", "/friends/find/?name=cai2", "/players/ben/", "/players/dee/")
    play_round(slow), wait(slow, 0), play_turn(slow)
    for code in (waiting, slow):
        chat.say(code=code, player_id=ana.pk, text="7")
        expect(player.visit(code).page.locator("#lines li")).to_have_count(1)
        check(player, "with chat")
    # The bots may still be moving, and their news can bring the dialog back.
    player.page.add_locator_handler(player.page.locator("#recap"), lambda: player.page.keyboard.press("Escape"))
    player.page.locator('.actions [data-opens="phrases"]').click()
    check(player, "chat")
    walk(check, player, *(f"/tables/{code}/screen/" for code in (waiting, slow, finished)))
    [guest], stranger = guests(waiting, "7"), open_audited()
    walk(check, stranger, "/carry-on/wrong/", f"/carry-on/{handover.make_key(guest=guest)}/")
    stranger.page.locator("main button").click()
    stranger.page.goto("/me/")
    stranger.page.locator('[action="/me/elsewhere/"] button').click()
    stranger.page.locator("#link").wait_for()
    check(stranger, "a link for another browser")
