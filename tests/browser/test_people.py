import re
import time

import pytest
from playwright.sync_api import expect

from accounts.models import User
from games.features.ranked.models import Ticket
from games.features.ranked.queries import waiting
from games.match.terms import Presence
from games.models import Match, Rating
from harness.services import eventually
from harness.visitor import PASSWORD, code_in
from tests.browser.player import play_both_ends
from tests.tables import (
    casual,
    column,
    play_round,
    play_turn,
    ranked,
    room,
    set_seat,
    set_totals,
    take_one_turn,
    time_passes,
    view,
)

NAMES = ("Ana", "Бен", "Cai", "دينا")


@pytest.fixture
def pair(server, ana, ben):
    User.objects.update(pace="instant")
    return ana, ben


def test_four_people_sign_up_meet_play_queue_and_find_their_ratings(open_browser):
    host, *friends = everyone = [open_browser(width=900, height=640) for _ in NAMES]
    for player, name in zip(everyone, NAMES, strict=True):
        player.page.goto("/lobby/")
        player.page.get_by_role("link", name="Sign up").click()
        player.page.get_by_label("Name").fill(name)
        for field in player.page.get_by_label("Password").all():
            field.fill(PASSWORD)
        player.button("Sign up").click()
        expect(player.page.get_by_text("Nobody is waiting")).to_be_visible()
    User.objects.update(pace="instant")

    host.button("Open a table").click()
    for friend, name in zip(friends, NAMES[1:], strict=True):
        friend.button("Join").click()
        expect(host.page.locator("#seats")).to_contain_text(name)
    host.button("Start").click()
    play_both_ends(everyone)
    host.button("Next round").click()
    expect(host.result).to_contain_text(f"Waiting for {NAMES[1]}, {NAMES[2]} and {NAMES[3]}.")
    expect(friends[0].result.locator(".ready")).to_contain_text("Ana")
    for friend in friends:
        friend.button("Next round").click()
    for player in everyone:
        expect(player.result).to_be_hidden()

    for player in everyone:
        player.page.goto("/ranked/")
        player.page.get_by_label("Wait for people").check()
        player.button("Join the queue").click()
    for player in everyone:
        player.page.wait_for_url("**/tables/**")
    [code] = {code_in(player.page.url) for player in everyone}
    set_totals(code, 99, 99, 99, 99)  # The practice match is the one that is clicked through from nothing.
    play_both_ends(everyone)
    assert view(code)["phase"] == "finished"

    changes = sorted(f"{change:+}" for change in column(code, "rating_change"))
    assert sorted(host.result.locator(".change b").all_inner_texts()) == changes
    for player, name in zip(everyone, NAMES, strict=True):
        player.page.get_by_role("link", name="See your place").click()
        rating = Rating.objects.get(player__username=name, matches=1)
        expect(player.page.locator("tr.yours")).to_contain_text(re.compile(f"{name}.*{rating.shown}", re.DOTALL))


def test_a_friend_sits_as_a_guest_and_takes_over_when_the_host_leaves(open_browser, pair):
    code = room(pair[0])
    host = open_browser(pair[0], permissions=["clipboard-read", "clipboard-write"]).visit(code)
    host.button("Copy").click()
    expect(host.button("Copied")).to_be_visible()
    friend = open_browser(width=360, height=640)
    friend.page.goto(host.page.evaluate("navigator.clipboard.readText()"))
    expect(friend.button("Sit down")).to_be_in_viewport(ratio=1)
    friend.page.get_by_label("Your name").fill("Sam")
    friend.button("Sit down").click()
    expect(host.page.locator("#seats")).to_contain_text("Sam (guest)")
    host.button("Leave").click()
    expect(host.button("Play now")).to_be_visible()
    expect(friend.button("Start")).to_be_visible()
    expect(friend.page.locator("#change-game")).to_be_visible()
    friend.button("Start").dblclick()
    expect(friend.hand).to_have_count(13)


def test_one_who_is_removed_is_told(open_browser, pair):
    code = room(*pair)
    host, other = (open_browser(account).visit(code) for account in pair)
    host.button("Remove ben").click()
    expect(other.page.get_by_text("The host has removed you")).to_be_visible()
    expect(other.button("Sit down")).to_have_count(0)


def test_the_countdown_agrees_with_the_servers_whatever_the_device_thinks(open_browser, pair):
    code = casual(*pair, clock=60)
    time_passes(code, 20)
    player = open_browser(pair[0], is_new=True)
    player.page.clock.install(time=time.time() + 300)
    page = player.visit(code).page
    clock = page.get_by_role("timer")
    expect(page).to_have_title("Your turn · Sevens")

    def check():
        before, shown, after = view(code)["seconds_left"], int(clock.inner_text()), view(code)["seconds_left"]
        assert after - 2 <= shown <= before + 3

    check()
    # As in a hidden tab, time passes and no timer fires.
    time_passes(code, 15)
    page.clock.fast_forward(15_000)
    expect(page.get_by_text("You are offline")).to_be_hidden()
    check()
    page.clock.fast_forward(int(1000 * (view(code)["seconds_left"] - 4)))
    expect(clock).to_contain_class("urgent")


def test_a_stalling_player_is_marked_away_and_comes_back_with_a_click(open_browser, pair):
    code = casual(*pair)
    slow, other = (open_browser(account).visit(code) for account in pair)
    time_passes(code, 121)
    other.catch_up()
    other.button("Mark as away").click()
    expect(other.page.get_by_role("group", name="ana")).to_contain_text("Away")
    expect(slow.hand).to_have_count(12)
    slow.button("I'm back").click()
    expect(other.page.get_by_role("group", name="ana")).not_to_contain_text("Away")
    expect(slow.button("I'm back")).to_be_hidden()


def test_phrases_show_at_the_seat_unless_muted(open_browser, pair):
    code = casual(*pair)
    speaker, muted, spectator = (open_browser(account).visit(code) for account in (*pair, None))
    muted.choose("Hide what other players say")
    expect(spectator.page.get_by_text("You are watching")).to_be_visible()
    speaker.button("Say").click()
    speaker.button("Well played").click()
    expect(spectator.page.get_by_role("group", name="ana")).to_contain_text("Well played")
    speaker.playable.click()
    expect(muted.cards_down).to_have_count(1)
    assert muted.page.locator(".said").all_text_contents() == [""] * 4


def test_leaving_watching_and_taking_the_seat_back(open_browser, pair):
    code = casual(*pair)
    player = open_browser(pair[1]).visit(code)
    player.button("Options").click()
    player.button("Leave").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("A bot will play your cards")
    player.button("Leave the match").click()
    expect(player.button("Play now")).to_be_visible()
    player.page.get_by_role("link", name="Continue").click()
    player.button("Take my seat back").click()
    expect(player.hand).to_have_count(13)


def test_a_rematch_brings_both_to_one_new_table(open_browser, pair):
    code = casual(*pair)
    set_totals(code, 99, 99, 99, 99)
    play_round(code)
    first, second = (open_browser(account).visit(code) for account in pair)
    first.button("Rematch").click()
    expect(first.page.get_by_text("starts by itself when ben accepts")).to_be_visible()
    expect(second.result).to_contain_text("ana asked for a rematch.")
    second.button("Rematch").click()
    for player in (first, second):
        expect(player.hand).to_have_count(13)
    assert first.page.url == second.page.url
    assert Match.objects.count() == 2


def test_a_ticket_goes_with_its_page(open_browser, pair):
    player = open_browser(pair[0])
    player.page.goto("/ranked/")
    player.button("Join the queue").click()
    expect(player.page.get_by_text("counting you")).to_be_visible()
    player.page.get_by_label("Wait for people").click()
    expect(player.page.get_by_text("when there are four")).to_be_visible()
    assert waiting().exists()
    player.page.get_by_role("link", name="How to play").click()
    eventually(lambda: not waiting().exists())


def test_a_ranked_player_is_told_of_a_time_out_warned_of_a_forfeit_and_told_why_it_came(open_browser, four):
    code = ranked(*four)
    player = open_browser(four[0]).visit(code)
    expect(player.playable).to_have_count(1)
    time_passes(code, 40)
    expect(player.page.locator("#away")).to_contain_text("Time ran out")
    set_seat(code, 0, presence=Presence.AWAY, moves_missed=19)
    player.page.reload()
    expect(player.page.get_by_text("You forfeit after 1 more")).to_be_visible()
    for _ in range(3):
        take_one_turn(code)
    player.catch_up()
    expect(player.page.locator(".watching")).to_contain_text(
        "20 moves were made for you. Your rating became 1474 (-26)"
    )
    expect(player.button("Queue again")).to_be_visible()


def test_back_from_a_ranked_table_is_no_trap_and_a_lost_ticket_is_noticed(open_browser, pair):
    player = open_browser(pair[0])
    player.page.goto("/ranked/")
    player.button("Join the queue").click()
    expect(player.page.get_by_text("counting you")).to_be_visible()
    Ticket.objects.all().delete()
    expect(player.page.get_by_text("no longer in the queue")).to_be_visible()
    player.button("Start now with bots").click()
    expect(player.hand).to_have_count(13)
    player.page.go_back()
    expect(player.page.get_by_role("region", name="Waiting for you")).to_contain_text("Ranked")


def test_a_deleted_name_goes_from_an_open_table(open_browser, pair):
    code = casual(*pair)
    play_turn(code)
    play_turn(code)
    player = open_browser(pair[0]).visit(code)
    expect(player.playable.first).to_be_visible()
    expect(player.page.locator("#turns")).to_contain_text("ben")
    pair[1].delete()
    player.catch_up()
    expect(player.page.locator("#sheet")).to_contain_text("Deleted player")
    expect(player.page.get_by_text("ben")).to_have_count(0)


def test_a_notice_reaches_a_table_that_is_already_open_and_can_be_hidden(open_browser, signed_in, ana, ben):
    player, text = open_browser(ana).visit(casual(ana, ben)), "Restarting at nine"
    expect(player.playable).to_have_count(1)
    boss = signed_in(User.objects.create_superuser("Boss"))
    boss.post("/admin/operating/notice/add/", text=text, until="2099-01-01 21:00")
    expect(player.page.get_by_text(text)).to_be_visible()
    player.button("Hide").click()
    player.page.reload()
    expect(player.playable).to_have_count(1)
    expect(player.page.get_by_text(text)).to_be_hidden()
