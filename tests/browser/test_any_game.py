"""Choosing a game and playing it, from the home page to the result."""

import os
import re
from functools import partial

import pytest
from playwright.sync_api import expect

from accounts.models import User
from games.protocol.commands import MakeMove
from games.records.checking import check
from games.rules import OUT, PASS, Game
from games.words.language import ENGLISH
from games.words.rules import about
from harness.services import eventually
from harness.visitor import code_in
from tests.browser.player import catch_up, play_both_ends, play_together
from tests.tables import (
    casual,
    column,
    game,
    guests,
    load,
    play_round,
    room,
    send,
    take_one_turn,
    view,
)

PHONE = {"width": 360, "height": 640, "has_touch": True}
FAMILY = ("Bo", "Cy", "Di", "Ed")
# Each game's own length takes too long for every run.
LENGTH = "" if os.environ.get("WHOLE_MATCHES") else "rounds=1"


def choose(player, name):
    with player.picking() as picker:
        picker.locator(f"#game-{name}").check()
        picker.get_by_label("Length").select_option(LENGTH)


def play_to_a_winner(players, code, play=play_together):
    while True:
        play(players)
        if view(code)["phase"] == "finished":
            break
        for player in players:
            player.button("Next round").click()
        for player in players:
            expect(player.result).to_be_hidden()
    for player in players:
        expect(player.result.get_by_role("heading", level=2)).to_contain_text(re.compile("the match|share first place"))
    check(players[0].page.request.get(f"/tables/{code}/record.json").json())


def turn_where(code, test):
    """Plays on, with seat 0 passing whenever it may, until its view passes the test."""
    while not ((table := load(code)).to_move.position == 0 and test(seen := table.seat_view(0))):
        if table.to_move.position == 0:
            send(code, User.objects.get(pk=table.to_move.player), MakeMove(table.seat_view(0).legal[-1], table.version))
        else:
            take_one_turn(code)
    return seen


@pytest.mark.parametrize("name", Game)
def test_one_person_plays_each_game_with_bots(open_browser, server, ana, name):
    User.objects.update(pace="instant")
    player = open_browser(ana, **PHONE)
    player.page.goto("/")
    choose(player, name)
    player.button("Play now").click()
    player.page.wait_for_url("**/tables/*/")
    play_to_a_winner([player], code := code_in(player.page.url))
    player.button("Play again").click()
    player.page.wait_for_url(lambda url: code not in url)
    assert view(code)["game"] == view(again := code_in(player.page.url))["game"] == name
    assert view(again)["rules"] == view(code)["rules"]


@pytest.mark.parametrize("name", Game)
def test_a_family_of_five_plays_each_game_on_their_phones(open_browser, server, name):
    # One guest's phone does what another's does, so one game with all five is enough for every run.
    phones = 2 if LENGTH and name is not Game.CLASSIC else 5
    host, *friends = players = [open_browser(**PHONE) for _ in range(phones)]
    host.page.goto("/")
    host.button("Play with friends").click()
    link = host.page.get_by_label("Invitation link", exact=True).input_value()
    for friend, own in zip(friends, FAMILY, strict=False):
        friend.page.goto(link)
        friend.page.get_by_label("Your name").fill(own)
        friend.button("Sit down").click()
        expect(friend.button("Leave")).to_be_visible()
    code = code_in(link)
    others = [guest.pk for guest in guests(code, *FAMILY[len(friends) :])]
    host.catch_up()
    expect(host.page.locator("#terms")).to_contain_text("5 players")
    choose(host, name)
    for friend in friends:
        expect(friend.page.locator("#headline")).to_contain_text(f"{about(name, ENGLISH).name} · 5 players")
        expect(friend.page.get_by_role("region", name="The game").get_by_role("heading")).to_have_text(
            about(name, ENGLISH).name
        )
    User.objects.update(pace="instant")
    host.button("Start").click()
    play_to_a_winner(players, code, partial(play_both_ends, others=others) if LENGTH else play_together)
    assert (view(code)["game"], view(code)["clock"], view(code)["listed"]) == (name, 0, False)
    assert column(code, "bot") == [None] * 5


def test_the_home_page_follows_a_choice_and_remembers_it(open_browser, server):
    player = open_browser()
    page, terms = player.page, player.page.locator("#chosen-game")
    page.goto("/")
    with player.picking() as picker:
        picker.get_by_text("House rules").click()
        picker.get_by_label("Aces", exact=True).select_option("Aces high")
        expect(terms).to_contain_text("Classic Sevens 4 players · To 100 points · Aces high")
        picker.get_by_role("radio", name="Fan Tan").check()
        expect(terms).to_contain_text("Fan Tan 4 players · 6 rounds · Aces high · Medium bots · about 8 min")
        expect(picker.get_by_role("link", name="How to play it")).to_have_attribute("href", "/how-to-play/fan_tan/")
        picker.get_by_label("Or any target").fill("33")
        picker.get_by_role("radio", name="6", exact=True).check()
        expect(picker.get_by_label("Length")).to_have_value("target=33")
    player.button("Play now").click()
    expect(page.locator(".seat")).to_have_count(6)
    page.goto("/")
    expect(terms).to_contain_text("Fan Tan 6 players · To 33 points · Aces high")


def test_a_bad_number_keeps_the_picker_open_and_enter_only_closes_it(open_browser, server):
    page = (player := open_browser()).page
    page.goto("/")
    page.locator("#change-game").click()
    page.get_by_text("House rules").click()
    (rounds := page.get_by_label("Any number of rounds")).fill("0")
    rounds.press("Enter")
    expect(rounds).to_be_visible()
    page.keyboard.press("Escape")
    player.button("Play now").click()
    expect(rounds).to_be_focused()
    rounds.fill("7")
    rounds.press("Enter")
    expect(page.locator("#terms")).to_contain_text("7 rounds")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_choice_that_has_not_been_sent_lasts_until_it_is_changed(open_browser, server):
    player = open_browser(locale="en-IN")
    page, terms = player.page, player.page.locator("#chosen-game")
    page.goto("/")
    with player.picking() as picker:
        picker.get_by_role("radio", name="5", exact=True).check()
        picker.get_by_label("Length").select_option("rounds=5")
        picker.get_by_text("House rules").click()
        picker.get_by_label("Aces", exact=True).select_option("Aces high")
        for name in ("Shichi Narabe", "Fan Tan"):  # Five rounds is the first one's own length.
            picker.get_by_role("radio", name=name).check()
            expect(terms).to_contain_text(chosen := f"{name} 5 players · 5 rounds · Aces high")
    page.get_by_role("link", name="How to play", exact=True).click()
    page.go_back()
    expect(terms).to_contain_text(chosen)
    (other_tab := page.context.new_page()).goto("/")
    expect(other_tab.locator("#chosen-game")).to_contain_text(chosen)
    player.button("Or play Badam Satti").click()
    page.wait_for_url("**/tables/*/")
    page.goto("/")
    expect(terms).to_contain_text("Badam Satti 5 players · 5 rounds · Aces high")


def test_the_host_changes_the_length_and_clock_before_their_page_hears_of_a_fifth_player(open_browser, server, four):
    host, friend = open_browser(four[0]), open_browser(four[1]).visit(code := room(*four))
    host.page.route_web_socket("**/ws/tables/**", lambda socket: None)
    host.visit(code)
    guests(code, "Ed")
    with host.picking() as picker:
        picker.get_by_label("Length").select_option("rounds=3")
    host.page.get_by_role("radio", name="15 s").check()
    expect(friend.page.locator("#headline")).to_contain_text("15 s a turn")
    expect(friend.page.locator("#headline")).to_contain_text("5 players · 3 rounds")
    expect(host.page.locator("#terms")).to_contain_text("5 players")
    host.page.get_by_role("radio", name="Anyone, from the lobby").check()
    expect(friend.page.locator("#headline")).to_contain_text("listed in the lobby")


def test_start_waits_for_the_hosts_last_change_and_a_refused_one_is_put_back(open_browser, server, four):
    host = open_browser(four[0]).visit(code := room(*four))
    page, held = host.page, []
    with host.picking() as picker:
        picker.get_by_role("radio", name="3", exact=True).click()
        expect(picker.get_by_role("alert").filter(has_text="There are 4 people")).to_be_in_viewport()
        expect(picker.get_by_role("radio", name="4", exact=True)).to_be_checked()
        page.route("**/rules/", lambda route: held.append(route))
        picker.get_by_role("radio", name="Badam Satti").check()
    host.button("Start").click()
    eventually(lambda: page.wait_for_timeout(100) or held)
    assert view(code)["phase"] == "waiting"
    held[0].continue_()
    expect(host.hand).to_have_count(13)
    assert view(code)["game"] == "badam_satti"


def test_the_invitation_uses_the_devices_own_share(open_browser, server, ana):
    host = open_browser(ana, **PHONE)
    host.page.add_init_script("navigator.share = async (shared) => { window.shared = shared; }")
    with host.visit(code := room(ana)).picking() as picker:
        picker.get_by_role("radio", name="Fan Tan").check()
    expect(host.page.locator("#chosen-game")).to_contain_text("Fan Tan")
    host.button("Share the link").click()
    assert host.page.evaluate("shared") == {
        "title": "ana invites you to a game of Fan Tan",
        "url": f"{server.url}/tables/{code}/",
    }


def test_a_pass_by_choice_and_dropping_out_are_asked_about_first(open_browser, server, four):
    User.objects.update(pace="instant", autoplay=True)
    code = casual(*four, **game("shichi_narabe"))
    before = turn_where(code, lambda seen: seen.playable).moves
    player = open_browser(four[0], **PHONE).visit(code)
    expect(player.page.locator("#status")).to_contain_text("3 passes left")
    player.button("Pass").dblclick()
    expect(player.page.get_by_role("dialog")).to_contain_text("You will have 2 passes left.")
    for key in ("Escape", "p", "p", "Enter"):
        player.page.keyboard.press(key)
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    assert load(code).round.moves == before
    player.button("Pass").click()
    player.button("Yes, pass").click()
    expect(player.page.get_by_role("group", name="You", exact=True)).to_contain_text("2 passes left")
    assert load(code).round.moves == (*before, PASS)

    held = turn_where(code, lambda seen: seen.legal == (OUT,)).hand
    player.catch_up()
    player.button("Drop out").click()
    player.button("Yes, drop out").click()
    expect(player.page.locator("#status")).to_contain_text("You are knocked out.")
    assert held <= load(code).round.grid.down
    expect(player.page.locator(".stranded").first).to_be_visible()


def test_a_question_about_passing_goes_when_another_tab_moves(open_browser, server, ana, ben):
    code = casual(ana, ben, **game("shichi_narabe"))
    turn_where(code, lambda seen: seen.playable)
    player = open_browser(ana, **PHONE).visit(code)
    player.button("Pass").click()
    other = open_browser(ana).visit(code)
    other.playable.first.click()
    expect(player.page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize("is_between_rounds", [False, True])
def test_the_host_calls_the_last_round(open_browser, server, ana, ben, is_between_rounds):
    User.objects.update(pace="instant")
    code = casual(ana, ben)
    if is_between_rounds:
        play_round(code)
    host, guest = (open_browser(each, **PHONE).visit(code) for each in (ana, ben))
    for player in (host, guest):
        if not is_between_rounds:
            player.button("Options").click()
    offer = "End here" if is_between_rounds else "Make this the last round"
    host.button(offer).click()
    expect(guest.button(offer)).to_be_hidden()
    question = "End the match here?" if is_between_rounds else "Make this the last round?"
    expect(host.page.get_by_role("dialog")).to_have_accessible_name(question)
    host.button("Yes, end it" if is_between_rounds else "Yes, the last round").click()
    if not is_between_rounds:
        expect(guest.page.get_by_text("This is the last round.")).to_be_visible()
        guest.page.reload()
        guest.button("Rules Last round").click()
        expect(guest.page.get_by_role("dialog")).to_contain_text("After 1 round, the lowest total wins.")
        guest.button("Close").click()
        play_round(code)
        catch_up([host, guest])
    for player in (host, guest):
        expect(player.result).to_contain_text("Round 1 was called as the last.")
        expect(player.button("Rematch")).to_be_visible()
