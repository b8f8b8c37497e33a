"""Nothing at the table covers or clips anything, on a phone either way up or a laptop, with text of any size."""

import json
import os
import re
from pathlib import Path

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import User
from games import seating
from games.bots import BOT_NAMES
from games.features.lesson.actions import start_lesson
from games.features.operating.models import Notice
from games.match.terms import Presence
from games.rules import DECK
from games.rules.remarks import Effect, Remark
from games.words.language import ENGLISH
from games.words.remarks import explain
from harness.services import eventually
from infra.days import A_DAY
from tests.browser.fonts import NARROW, SCRIPTS, WIDE, required
from tests.browser.player import resize
from tests.clubs.people import founded, joined, opened, play_game
from tests.conftest import installed
from tests.positions import cards
from tests.tables import (
    casual,
    deal_next,
    finish_on,
    game,
    guests,
    play_round,
    play_to_the_end,
    play_turn,
    practice,
    ranked,
    room,
    set_seat,
    set_totals,
    take_one_turn,
    time_passes,
    view,
    wait,
)

FIND_FAULTS = Path(__file__).with_name("layout.js").read_text().rstrip(";\n")
BROKEN_WORDS = Path(__file__).with_name("broken_words.js").read_text().rstrip(";\n")
SMALLEST = (320, 568)
PHONE, ON_ITS_SIDE, LAPTOP = SIZES = [(360, 640), (667, 375), (1366, 768)]
LOOKS = [(WIDE, 200), (NARROW, 150), (WIDE, 100)]
LONG_NAMES = ("Wolfeschlegelsteinhausenberger", "Maria de los Angeles Fernandez", "Bartholomew Featherstonehaugh", "Bo")
# One pixel of it may be lost to rounding.
OUT_OF_VIEW = """(found) => Promise.all(found.map((each) => new Promise((answer) => {
    new IntersectionObserver(([{ boundingClientRect: whole, intersectionRect: seen }], observer) => {
        observer.disconnect();
        const lost = whole.height - seen.height;
        answer(lost > 1 ? [`${lost} px of ${each.id || each.className || each.textContent} is out of view`] : []);
    }).observe(each);
}))).then((answers) => answers.flat())"""
LOOK = f"""async ([countsWords, inView]) => {{
    // The first frame tells the page's scripts of the new sizes, and in the second they answer.
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));
    return (await Promise.all([
        ({FIND_FAULTS})(),
        countsWords ? ({BROKEN_WORDS})() : [],
        inView ? ({OUT_OF_VIEW})([...document.querySelectorAll(inView)]) : [],
    ])).flat();
}}"""
# A phrase's timer is the only one of four seconds.
PHRASES_STAY = """() => {
    const { setTimeout: later } = window;
    window.setTimeout = (then, ms) => (ms === 4000 ? 0 : later(then, ms));
}"""
CARD_SIZES = """() => [".slot[data-end]", "#hand .card"].map((each) => document.querySelector(each))
    .flatMap((card) => [card?.offsetWidth ?? 0, card?.offsetHeight ?? 0])"""
LINES = "(each) => Math.round(each.clientHeight / parseFloat(getComputedStyle(each).lineHeight))"
PLAY = ".seat, .grid, #hand, .actions button, .prompt"
RESULT = "#result h2, .standing, #result .choices, .prompt"


def faults_in(page, state, size, font, in_view="", percent=100):
    """Redraws the page that is open, and lists what is wrong. What `in_view` selects must need no scrolling."""
    font.use(page, percent)
    if size != tuple(page.viewport_size.values()):
        page.set_viewport_size({"width": size[0], "height": size[1]})
    found = page.evaluate(LOOK, [percent == 100, in_view])
    label = f"{state}, {size[0]} by {size[1]}, {font.name}, {percent}%"
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{re.sub(r'[^A-Za-z0-9]+', '-', label)}.png", full_page=True)
    return [f"{label}: {fault}" for fault in found]


@pytest.fixture
def check():
    """What `in_view` selects must need no scrolling at the usual size of text, and larger text must shrink no card.

    Faults are gathered.
    """
    faults = []

    def check_page(player, state, in_view, sizes=SIZES):
        if PHONE in sizes:
            faults.extend(faults_in(player.page, state, SMALLEST, WIDE))
            faults.extend(faults_in(player.page, state, PHONE, NARROW, in_view))
        for size in sizes:
            cards = []
            for font, percent in LOOKS:
                faults.extend(faults_in(player.page, state, size, font, in_view if percent == 100 else "", percent))
                cards.append(player.page.evaluate(CARD_SIZES))
            *larger, usual = cards
            if any(now < before - 1 for each in larger for now, before in zip(each, usual, strict=True)):
                faults.append(f"{state}, {size}: larger text takes the cards from {usual} to {larger}")

    yield check_page
    assert not faults, "\n".join(faults)


@pytest.fixture
def people(server):
    return [User.objects.create_user(name, pace="instant") for name in LONG_NAMES]


@pytest.fixture
def sit(open_browser):
    """Opens a table whose phrases stay up, with `hears` to say one from each seat, and `is_sent` for any message."""

    def open_table(account, code):
        player, sockets = open_browser(account), []
        player.page.route_web_socket(
            "**/ws/tables/**", lambda socket: sockets.append(socket) or socket.connect_to_server()
        )
        player.visit(code).page.evaluate(PHRASES_STAY)

        def hears(*seats):
            for seat in seats:
                is_sent({"type": "said", "seat": seat, "phrase": "sorry", "text": "Well played"})
            expect(player.page.locator("#spoken").get_by_text("said: Well played")).to_have_count(len(seats))

        def is_sent(message):
            eventually(lambda: player.page.wait_for_timeout(10) or sockets)
            sockets[-1].send(json.dumps(message))

        player.hears, player.is_sent = hears, is_sent
        return player

    return open_table


def test_the_check_can_fail(sit, ana, code):
    page = (player := sit(ana, code)).page
    expect(player.playable).to_have_count(1)
    for style, fault in {
        "#hint { margin-left: -40px }": "<button undo> overlaps <button hint>",
        "#pass { translate: 2000px }": "<button pass> does not fit .table",
        "#status { width: 2em; overflow: hidden; white-space: nowrap }": "“Your turn.” does not fit .status",
        ".corner { translate: 200px }": "“Options” leaves the screen",
        "#status { width: 1em }": "“Your” is broken across lines",
        ".seat .name { width: 4px }": "“Ivy” is cut short",
        "#hand { translate: 0 100vh }": "px of hand is out of view",
    }.items():
        page.evaluate("rule => document.styleSheets[0].insertRule(rule.replace(/;| }/g, '!important$&'))", style)
        assert fault in "\n".join(faults_in(page, "broken", LAPTOP, WIDE, "#hand")), style
        page.evaluate("document.styleSheets[0].deleteRule(0)")


@pytest.mark.parametrize("font", [WIDE, NARROW, *SCRIPTS.values()], ids=lambda font: font.name)
def test_the_machine_has_each_font_that_layouts_are_checked_in(browser, font):
    """Without one, the other tests check what they can."""
    with browser.new_page() as page, installed(required(font, page)):
        pass


def test_the_guided_round_with_a_hint(check, sit, people):
    code = start_lesson(player=people[0])
    for _ in range(4):
        play_turn(code)
    player = sit(people[0], code)
    expect(player.button("Hint")).to_be_enabled()
    check(player, "coach", PLAY)
    player.button("Hint").click()
    expect(player.page.locator("#advice")).to_contain_text("♥")
    check(player, "coach and hint", f"{PLAY}, #coach, #advice")
    expect(player.page.locator("#coach")).to_be_visible()
    play_round(code)
    player.catch_up()
    expect(player.result).to_be_visible()
    check(player, "moral", "#result h2, .moral, #result .choices")


def test_the_longest_hint_takes_three_lines(check, sit, ana, code):
    card, other, *lacked = cards("10♥ 10♦ 10♣ 10♠")
    remark = Remark(Effect.KEEPS_STUCK, other, named=tuple(lacked), seat=0, is_close=True)
    text = explain(card, remark, ENGLISH, names=[max(BOT_NAMES, key=len)])
    player = sit(ana, code)
    expect(player.playable).to_have_count(1)
    player.button("Hint").click()
    expect(player.page.locator(".hinted")).to_have_count(2)
    player.page.locator("#advice").evaluate("(advice, text) => advice.replaceChildren(text)", text)
    check(player, "longest hint", f"{PLAY}, #advice")
    resize(player.page, *PHONE)
    assert 1 < player.page.locator("#advice").evaluate(LINES) <= 3


def test_practice_and_its_dialogs(check, sit, ana, code):
    set_totals(code, 99, 88, 77, 66)
    player = sit(ana, code)
    expect(player.playable).to_have_count(1)
    check(player, "practice", PLAY)
    player.page.context.set_offline(True)
    expect(player.page.get_by_text("You are offline")).to_be_visible()
    for opener in ("Options", "Leave"):
        player.button(opener).click()
        check(player, opener, "dialog[open] :is(.primary, .notice)")
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("?")
    check(player, "keys", "dialog[open] .primary")


@pytest.mark.parametrize("players", [3, 4, 6, 8])
def test_large_cards(check, sit, ana, players):
    User.objects.update(pace="instant", large_cards=True)
    code = practice(ana, **game("classic", players=players))
    for _ in range(2):
        play_turn(code)
    player = sit(ana, code)
    player.playable.first.wait_for()
    check(player, f"large cards for {players}", PLAY)


def test_ranked_play_with_clocks_passes_phrases_and_a_spectator(check, sit, people):
    code = ranked(*people)
    while view(code)["moves"][-1:] != ["pass"] or view(code, people[view(code)["turn"]])["legal"] == ["pass"]:
        play_turn(code)
    time_passes(code, -3600)  # So that the clock cannot run out.
    passed, due = view(code)["movers"][-1], view(code)["turn"]
    for account, state in ((people[due], "own turn"), (None, "watching")):
        player = sit(account, code)
        player.hears(0, 1, 2, 3)
        check(player, state, f"{PLAY}, .watching")
    passer = sit(people[passed], code)
    check(passer, "passed", PLAY)
    passer.button("Say").click()
    check(passer, "phrases", "dialog[open] button")


def test_the_away_prompts(check, sit, people):
    set_seat(code := ranked(*people), 1, presence=Presence.AWAY, timeouts=2)
    set_seat(code, 2, timeouts=2, timeouts_in_a_row=1)
    time_passes(code, -3600)
    for seat, state in ((1, "away"), (2, "late")):
        player = sit(people[seat], code)
        expect(player.page.get_by_text("you forfeit")).to_be_visible()
        check(player, state, PLAY)
    play_to_the_end(code)
    wait(code := casual(people[0], people[2]), 121)
    player = sit(people[2], code)
    expect(player.button("Mark as away")).to_be_visible()
    check(player, "stalling", PLAY)
    play_round(code)
    wait(code, 121)
    player.catch_up()
    expect(player.result).to_be_visible()
    expect(player.button("Mark as away")).to_be_visible()
    check(player, "stalling on a result", "#result h2, #result .choices, .prompt")


def test_a_ranked_result_with_a_forfeit(check, sit, people):
    seating.leave(code=(code := ranked(*people)), player=people[1].pk)
    check(sit(people[1], code), "forfeited", f"{PLAY}, .watching")
    play_to_the_end(code)
    check(sit(people[3], code), "ranked result", RESULT)
    check(sit(people[1], code), "a leaver's result", RESULT)


def test_a_long_match_with_long_names(check, sit, people):
    code = casual(*people)
    for _ in range(13):
        play_round(code)
        set_totals(code, 0, 0, 0, 0)
        deal_next(code)
    play_to_the_end(code)
    player = sit(people[3], code)
    check(player, "long match", RESULT, [PHONE, ON_ITS_SIDE])
    check(player, "long match", f"{RESULT}, #sheet tr", [LAPTOP])
    resize(player.page, *PHONE)
    player.button("Scores").click()
    check(player, "scores", "dialog[open] .primary", [PHONE, ON_ITS_SIDE])
    player.page.goto(f"/tables/{code}/report/")
    check(player, "a long report", "", [PHONE])


def test_a_phrase_said_on_a_result_is_on_the_speakers_row(check, sit, people):
    play_round(code := casual(*people))
    player = sit(people[3], code)
    player.hears(1)
    check(player, "a phrase on a result", RESULT)
    for redrawn in (False, True):
        if redrawn:
            people[0].delete()
            player.catch_up()
            expect(player.result).to_contain_text("Deleted player")
        row = player.result.get_by_role("listitem").filter(has_text="Well played")
        expect(row).to_contain_text(LONG_NAMES[1])
        expect(row.get_by_text("Well played")).to_be_visible()


def test_no_box_is_drawn_round_a_result_that_has_no_main_button(sit, people):
    page = (spectator := sit(None, code := ranked(*people))).page
    page.keyboard.press("Tab")
    page.get_by_role("link", name="Find a table").focus()
    play_to_the_end(code)
    spectator.catch_up()
    expect(page.locator("#result:focus")).to_have_css("outline-style", "none")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_spectator_sees_who_is_away_and_each_guest_marked_once(open_browser, server, ana, scripts):
    seating.join(code=(code := room(ana, listed=True)), player=User.objects.create_guest(), guest_name="Bo")
    seating.start(code=code, player=ana.pk)
    set_seat(code, 0, presence=Presence.AWAY)
    page = open_browser(java_script_enabled=scripts).visit(code).page
    expect(page.get_by_role("group", name="ana").get_by_text("Away")).to_be_visible()
    assert page.get_by_role("group", name="Bo (guest)").inner_text().lower().count("guest") == 1


def test_a_call_to_another_table_and_being_signed_out(check, sit, ana, ben, code):
    casual(ben, ana)
    player = sit(ana, code)
    check(player, "called away", f"{PLAY}, .calls")
    Session.objects.all().delete()
    player.page.reload()
    check(player, "signed out", f"{PLAY}, #signed-out")


def test_a_result_that_a_bot_finished(check, sit, people):
    seating.leave(code=(code := casual(*people)), player=people[0].pk)
    finish_on(code, 50, 70, 90, 110)
    player = sit(people[3], code)
    expect(player.result).to_contain_text(f"The bot playing for {LONG_NAMES[0]} wins the match")
    check(player, "a bot finished", "#result h2, #result .choices")


SMALL_CARDS = "cards => cards.filter((card) => Math.min(card.offsetWidth, card.offsetHeight) < 44).length"
TIGHTEST = [PHONE, (640, 360), (800, 600), (1100, 700), LAPTOP]


@pytest.mark.parametrize("players", [3, 4, 5, 6, 7, 8])
@pytest.mark.parametrize(("name", "is_solo"), [("ristiseiska", True), ("shichi_narabe", False)])
def test_every_size_of_table_fits_with_all_that_its_rules_show(check, sit, people, players, name, is_solo):
    chosen = game(name, players=players, ace_high=True, target=500, rounds=None)
    if is_solo:
        code = practice(people[0], **chosen)
    else:
        code = room(*people[:3], clock=60, **chosen)
        guests(code, *["Grandmother", "Al", "Christopher", "Mohammed", "Dee"][: players - 3])
        seating.start(code=code, player=people[0].pk)
    # Until somebody has passed, or has been knocked out.
    while view(code)["turn"] != 0 or ("pass" if is_solo else "out") not in view(code)["moves"]:
        take_one_turn(code) if view(code)["phase"] == "playing" else deal_next(code)
    time_passes(code, -3600)
    player = sit(people[0], code)
    player.playable.first.wait_for()
    for width, height in TIGHTEST:
        check(player, f"{name} for {players}", PLAY, [(width, height)])
        assert player.page.locator(".room:visible").evaluate_all(SMALL_CARDS) == 0, (width, height)
        assert player.page.evaluate("document.documentElement.scrollHeight") <= height, (width, height)
    play_round(code)
    player.catch_up()
    expect(player.result).to_be_visible()
    check(player, f"a result of {name} for {players}", "#result h2, #result .choices")
    resize(player.page, *PHONE)
    for opener in ("Scores", "Rules"):
        player.button(opener).click()
        check(player, f"{opener} of {name} for {players}", "dialog[open] .primary", [PHONE])
        player.page.keyboard.press("Escape")


@pytest.mark.parametrize("large_cards", [False, True])
def test_a_hand_that_has_grown_to_24_fits_while_it_must_give(sit, people, large_cards):
    User.objects.update(large_cards=large_cards)
    code = casual(*people[:3], **game("ristiseiska_given", players=3))
    while (seen := view(code, people[0]))["owed"] is None or not seen["legal"]:
        take_one_turn(code)
    player = sit(people[0], code)
    player.playable.first.wait_for()
    # No known deal has so many gifts.
    hand = [str(card) for card in DECK if str(card) not in " ".join(seen["moves"])][:24]
    player.is_sent(seen | {"hand": hand, "legal": [f"give:{card}" for card in hand]})
    expect(player.playable).to_have_count(24)
    player.playable.last.click()
    for size in TIGHTEST:
        assert not faults_in(player.page, f"24 cards, {large_cards=}", size, WIDE, f"{PLAY}, #part")
        assert player.page.evaluate("document.documentElement.scrollHeight") <= size[1], size


def test_discards_fit_at_a_table_of_eight_and_on_its_result_and_television(check, sit, people):
    guests(code := room(*people, **game("pai_qi", players=8)), "Grandmother", "Al", "Christopher", "Dee")
    seating.start(code=code, player=people[0].pk)
    while (seat := view(code)["turn"]) > 3 or not all(
        "drop:" in "".join(view(code, people[seat])[field]) for field in ("moves", "legal")
    ):
        take_one_turn(code)
    player, television = sit(people[seat], code), sit(None, code)
    player.playable.first.click()
    check(player, "discarding", f"{PLAY}, #part, #discards")
    television.page.goto(f"/tables/{code}/screen/")
    assert not faults_in(television.page, "a television for eight", LAPTOP, WIDE, "#players li, #status")
    play_round(code)
    player.catch_up()
    expect(player.result).to_be_visible()
    check(player, "a result of discards", "#result h2, #result .choices")


@pytest.mark.parametrize("players", [4, 6])
def test_names_in_any_script_are_upright_and_whole(check, sit, server, players):
    names = ("さくらんぼ太郎", "लक्ष्मीनारायण", "Mohammed", "Maximiliane")[: players - 1]
    people = [User.objects.create_user(name, pace="instant") for name in ("Bo", *names)]
    seating.start(code=(code := room(*people, **game("classic", players=players, target=500))), player=people[0].pk)
    play_round(code)
    set_totals(code, *[111] * players)
    deal_next(code)
    player = sit(people[0], code)
    for script in SCRIPTS.values():
        with installed(required(script, player.page)):
            pass
    check(player, f"names for {players}", PLAY, [PHONE, LAPTOP])
    resize(player.page, *PHONE)
    player.button("Scores").click()
    check(player, f"a sheet of names for {players}", "dialog[open] .primary", [PHONE])
    name = player.page.locator("#sheet .name").filter(has_text=names[0])
    box = name.bounding_box()
    assert box["width"] > 3 * box["height"]
    expect(name).to_have_css("rotate", "none")
    expect(player.page.get_by_role("columnheader", name=names[0])).to_be_visible()


def test_a_notice_covers_nothing(check, sit, ana, code):
    Notice.objects.create(text="The site restarts at nine.", until=timezone.now() + A_DAY)
    player = sit(ana, code)
    expect(player.button("Hide")).to_be_visible()
    check(player, "a notice", f"{PLAY}, .site-notice")


def test_long_names_are_whole_on_the_smallest_phone(open_browser, server, ana, founder):
    joined(night := opened(founder, club := founded(founder, "Kallio"), clock=0), "Konstantinopoulos", "Al", "Leo")
    play_game(founder, night)
    play_to_the_end(finished := ranked(other := User.objects.create_user("Featherstonehaugh"), ana))
    waiting = room(other, ana, listed=True)
    page, faults = open_browser(ana, *SMALLEST).page, []
    paths = ["/leaderboard/", "/lobby/", f"/players/{other}/", f"/tables/{waiting}/", f"/tables/{finished}/rounds/1/"]
    for path in (*paths, "/tour/", "/opponents/", club, f"{club}members/", night, f"{night}projector/"):
        page.goto(path)
        faults += faults_in(page, path, SMALLEST, WIDE)
    assert not faults, "\n".join(faults)
