import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from games.features.reviews.models import Review
from games.features.reviews.queries import replay_of
from games.models import SeatRow
from games.protocol.commands import MakeMove
from games.rules import GAMES, OUT, PASS
from tests.reviews.games import played
from tests.tables import FULL_OF_CHOICES, let_bots_play, load, phase, practice, send, set_totals
from tests.workbooks import cells_in


@pytest.fixture
def code(ana):
    """A match of one round, in which ana always opens as much for the others as she can."""
    code = practice(ana, secret=FULL_OF_CHOICES)
    set_totals(code, 99, 99, 99, 99)
    while phase(code) == "playing":
        table = load(code)
        seen = table.seat_view(0)
        worst = max(
            seen.playable,
            key=lambda card: len(card.beyond - seen.hand) - 3 * len(card.beyond & seen.hand),
            default=seen.legal[0],
        )
        send(code, ana, MakeMove(worst, table.version))
        let_bots_play(code)
    return code


def test_from_the_profile_to_a_mistake_and_on_from_there(open_browser, ana, code):
    SeatRow.objects.update(ended_at=datetime(2026, 3, 2, 1, 30, tzinfo=UTC))
    player = open_browser(ana, timezone_id="America/Sao_Paulo", locale="en-GB")
    page = player.page
    page.goto("/")
    page.get_by_role("link", name="ana").click()
    expect(page.locator(".history time")).to_have_text("1 Mar 2026, 22:30")
    with page.expect_download() as download:
        page.get_by_role("link", name="History as a spreadsheet").click()
    ended = cells_in(download.value.path().read_bytes())[1][0]
    assert ended % 1 * 24 == pytest.approx(22.5)
    assert download.value.url.endswith("&fallback_zone=UTC")

    page.get_by_role("link", name="Review", exact=True).click()
    page.get_by_role("link", name="Review round 1").click()
    expect(page.get_by_text("cards were worth")).to_be_visible()
    verdict = page.locator(".verdict[data-turn]:visible")
    expect(verdict).to_contain_text("a mistake")
    page.keyboard.press("m")
    expect(verdict).to_contain_text("a mistake")
    turn = int(verdict.get_attribute("data-turn"))
    expect(page).to_have_url(re.compile(f"turn={turn}$"))

    friend = open_browser().page
    friend.goto(page.url)
    expect(friend.locator(".verdict:visible")).to_contain_text(f"Turn {turn} · a mistake")
    assert Review.objects.count() == 1

    player.button("Play on from here").click()
    seen = replay_of(code, 1, None).seen_at(turn - 1, 0)
    expect(player.playable).to_have_count(len(seen.playable))
    expect(player.cards_down).to_have_count(len(seen.grid.down))


def test_the_replay_steps_every_way_without_a_request(open_browser, ana, code):
    replay = replay_of(code, 1, None)
    Review.objects.create(round=replay.round.number, seat_id=replay.table.seats[0].id, par=10)
    player, requests = open_browser(ana), []
    page = player.page
    page.goto(f"/tables/{code}/rounds/1/?turn=3", wait_until="networkidle")
    page.on("request", lambda request: requests.append(request.url))

    def expect_turn(turn):
        now = replay.play.before(turn - 1)
        expect(page.get_by_label("Turn", exact=True)).to_have_value(str(turn))
        expect(player.cards_down).to_have_count(len(now.grid.down))
        expect(page.locator("#hands .card:visible")).to_have_count(sum(now.counts))

    expect_turn(3)
    page.keyboard.press("ArrowRight")
    expect_turn(4)
    player.button("Previous turn").click()
    expect_turn(3)
    page.get_by_label("Turn", exact=True).fill("30")
    page.keyboard.press("ArrowLeft")
    expect_turn(29)
    for turn in (2, 9, 40, 29):
        mark = page.locator(".ticks i").nth(turn - 1).bounding_box()
        page.mouse.click(mark["x"] + mark["width"] / 2, mark["y"])
        expect_turn(turn)
    page.get_by_label("Show all hands").uncheck()
    hands = page.get_by_role("region", name="Hands")
    expect(hands.get_by_role("img", name=" of ")).to_have_count(replay.play.before(28).counts[0])
    page.get_by_label("Turn", exact=True).fill(str(len(replay.play.moves) - 1))
    player.button("Autoplay").click()
    expect_turn(len(replay.play.moves) + 1)
    expect(player.button("Autoplay")).to_have_attribute("aria-pressed", "false")
    assert [url for url in requests if "icon" not in url] == []


def go_to(page, index):
    page.get_by_label("Turn", exact=True).fill(str(index + 1))


def test_a_knock_out_is_stepped_through_and_played_on_from(open_browser, ana):
    code = played(ana, "shichi_narabe", replace(GAMES["shichi_narabe"], players=6))
    play = replay_of(code, 1, None).play
    out = play.moves.index(OUT)
    loser = play.movers[out]
    laid = play.before(out + 1 + play.before(out).counts[loser])
    player = open_browser(ana, width=360, height=640)
    page = player.page
    page.goto(f"/tables/{code}/rounds/1/?seat={loser}&turn=1")
    caption, row = page.locator("#caption"), page.locator(f'[data-hand="{loser}"]')
    expect(caption).to_contain_text("7♣ (laid by the rules)")
    expect(player.cards_down).to_have_count(0)
    expect(player.button("Play on from turn 5")).to_be_visible()
    expect(row).to_contain_text("3 passes left")

    go_to(page, out)
    expect(caption).to_contain_text("knocked out")
    expect(row).to_contain_text("0 passes left")
    for _ in laid.moves[out + 1 :]:
        page.keyboard.press("ArrowRight")
        expect(caption).to_contain_text("laid by the rules")
    page.keyboard.press("ArrowRight")
    expect(row).to_contain_text("6th place, knocked out")
    expect(player.cards_down).to_have_count(len(laid.grid.down))
    beyond_gaps = {str(card) for card in laid.grid.down if not laid.grid.is_reached(card)}
    assert {slot.get_attribute("data-slot") for slot in page.locator(".stranded").all()} == beyond_gaps != set()

    page.keyboard.press("End")
    expect(caption).to_contain_text("went out first")
    player.button(f"Play on from turn {out + 1}").click()
    expect(player.cards_down).to_have_count(len(play.before(out).grid.down))


def test_eighteen_cards_can_be_read_on_a_phone_with_aces_high_and_extra_turns(open_browser, ana):
    code = played(ana, "ristiseiska", replace(GAMES["ristiseiska"], players=3, ace_high=True))
    play = replay_of(code, 1, None).play
    page = open_browser(ana, width=360, height=640).page
    page.goto(f"/tables/{code}/rounds/1/?turn=1")
    held = page.locator('[data-hand="0"] [data-held]')
    expect(page.locator("#caption")).to_contain_text("7♣")
    shown = [card.get_attribute("data-held") for card in held.all()]
    assert shown == [str(card) for card in play.rules.rows.cards if card in play.deal[0]]
    assert len(shown) == 18
    assert all(
        box["width"] >= 24 and box["x"] + box["width"] <= 360 for box in (it.bounding_box() for it in held.all())
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator(".slot").first).to_have_attribute("data-slot", "2C")

    controls = page.locator(".controls").bounding_box()["y"]
    assert {play.moves[index] is PASS for index in play.tally.extra_turns} == {True, False}
    for index in play.tally.extra_turns:
        go_to(page, index)
        expect(page.locator("#caption")).to_contain_text(
            "declined" if play.moves[index] is PASS else "in an extra turn"
        )
    page.keyboard.press("End")
    expect(page.locator(f'[data-hand="{play.tally.last_to_pass}"]')).to_contain_text("Token +25")
    assert page.locator(".controls").bounding_box()["y"] == controls
