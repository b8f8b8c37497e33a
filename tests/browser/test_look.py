"""The hand, the faces, the side panel and the weight of the table's page."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from accounts.models import User
from games import seating
from games.match.terms import Presence
from games.rules import PASS
from harness.services import eventually
from tests.browser.test_feel import BOXES
from tests.tables import (
    casual,
    deal_next,
    game,
    guests,
    load,
    play_round,
    play_turn,
    practice,
    room,
    set_seat,
    take_one_turn,
    view,
)


def rooms(player):
    return player.page.locator(".room:has(.card)").evaluate_all(BOXES)


def at_rest(player, code, account):
    expect(player.hand).to_have_count(len(view(code, account)["hand"]))
    player.playable.first.wait_for()
    return rooms(player)


@pytest.mark.parametrize("size", [(360, 640), (1366, 768)])
def test_the_hand_closes_up_and_its_cards_grow_in_a_box_that_stays(open_browser, ana, code, size):
    player = open_browser(ana, *size).visit(code)
    frame, first = (parts := player.page.locator(".grid, #hand")).evaluate_all(BOXES), at_rest(player, code, ana)[0]
    while len(view(code, ana)["hand"]) > 5:
        player.take_turn()
        player.playable.first.wait_for()
    cards = at_rest(player, code, ana)
    assert cards[0]["width"] > 1.15 * first["width"]
    neighbours = [(left, right) for left, right in pairwise(cards) if left["top"] == right["top"]]
    assert {round(right["left"] - left["right"]) for left, right in neighbours} == {4}
    assert parts.evaluate_all(BOXES) == frame
    player.page.reload()
    assert at_rest(player, code, ana) == cards


def test_no_card_moves_while_the_turn_is_still_yours(open_browser, server, ana):
    User.objects.update(pace="instant")
    code = practice(ana, **game("ristiseiska", players=3, target=500))
    while not (ends := [move for move in view(code, ana)["legal"] if move[0] in "AK"]):
        take_one_turn(code) if view(code)["phase"] == "playing" else deal_next(code)
    player = open_browser(ana).visit(code)
    before = at_rest(player, code, ana)
    player.page.locator(f'[data-card="{ends[0]}"]').click()
    expect(player.page.locator("#status")).to_contain_text("Extra turn")
    assert [card for card in rooms(player) if card not in before] == []


def test_the_hand_has_closed_up_before_a_slow_answer_brings_the_next_turn(open_browser, ana, code):
    player, held_back = open_browser(ana), []

    def hold_moves(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: held_back.append((server, text)) if "move" in text else server.send(text))

    player.page.route_web_socket("**/ws/tables/**", hold_moves)
    player.visit(code).playable.click()
    expect(player.page.locator(".room:visible")).to_have_count(12)
    waiting = rooms(player)
    eventually(lambda: player.page.wait_for_timeout(10) or held_back)
    held_back[0][0].send(held_back[0][1])
    player.playable.first.wait_for()
    assert (len(waiting), rooms(player)) == (12, waiting)


def test_a_guest_is_marked_once_on_their_seat_even_when_away_or_with_no_room_for_a_tag(open_browser, server, ana):
    guests(code := room(ana, listed=True, **game("classic", players=5)), "ben")
    seating.start(code=code, player=ana.pk)
    player = open_browser(ana, 667, 375).visit(code)
    seat = player.page.get_by_role("group", name="ben (guest)")
    shown = "(seat) => seat.innerText + getComputedStyle(seat.querySelector('.name'), '::after').content"
    assert seat.evaluate(shown).lower().count("guest") == 1
    set_seat(code, int(seat.get_attribute("data-seat")), presence=Presence.AWAY)
    player.catch_up()
    expect(seat).to_contain_text("Away")
    assert seat.evaluate(shown).lower().count("guest") == 1


def test_a_felt_and_a_back_show_at_once_and_on_the_next_page(open_browser, ana, code):
    def looks():
        return page.evaluate(
            "['--felt', '--back'].map((name) => getComputedStyle(document.body).getPropertyValue(name))"
        )

    page = (player := open_browser(ana).visit(code)).page
    usual = looks()
    player.choose("Wine", "Stars")
    chosen = looks()
    assert [one != other for one, other in zip(usual, chosen, strict=True)] == [True, True]
    eventually(lambda: User.objects.get().card_back == "stars")
    page.goto("/options/")
    assert looks() == chosen
    for option in ("Green", "Lattice"):
        page.get_by_label(option).check()
    assert looks() == usual


def test_a_reaction_shows_on_the_speakers_face_and_then_goes(open_browser, server, ana, ben):
    speaker, other = (
        open_browser(ana, 360, 640).visit(code := casual(ana, ben)),
        open_browser(ben, 360, 640).visit(code),
    )
    speaker.playable.click()
    expect(other.cards_down).not_to_have_count(0)
    speaker.button("Say").click()
    speaker.button("Ouch!").click()
    face = other.page.locator('[data-seat="0"] .avatar [href$="#ouch"]')
    expect(other.page.locator('[data-said="0"]')).to_have_text("Ouch!")
    assert face.bounding_box()["y"] + face.bounding_box()["height"] < other.page.locator(".grid").bounding_box()["y"]
    expect(face).to_have_count(0)


def test_a_seats_face_carries_through_to_the_scores_and_the_review(open_browser, server, ana, ben):
    def faces(within):
        found = page.locator(f"{within} .avatar use").evaluate_all("all => all.map((each) => each.href.baseVal)")
        return sorted(each.partition("#")[2] for each in found)

    play_round(code := casual(ana, ben))
    page = open_browser(ben).visit(code).page
    wanted = sorted([ana.shown_face, ben.shown_face, "bot-2", "bot-3"])
    assert [faces(part) for part in (".seat", "#sheet", ".standing")] == [wanted] * 3
    page.goto(f"/tables/{code}/rounds/1/")
    assert faces("#hands") == wanted


def test_the_panel_says_who_passed_on_what_and_keeps_the_fingerprint_behind_the_menu(open_browser, ana, code):
    def passes():
        play = load(code).play
        return [(play.movers[at], at) for at, move in enumerate(play.moves) if move is PASS and play.movers[at]]

    while not passes():
        play_turn(code)
    play, (seat, turn) = load(code).play, passes()[-1]
    fitted = [card for card in play.rules.rows.cards if play.before(turn).grid.fits(card) and play.grid.fits(card)]
    assert fitted
    assert not play.deal[seat] & {*fitted}
    page = (player := open_browser(ana).visit(code)).page
    expect(page.locator(f'[data-passed-on="{seat}"] dd')).to_have_text(" ".join(card.label for card in fitted))
    expect(fingerprint := page.get_by_text(view(code)["fingerprint"])).to_be_hidden()
    player.button("Options").click()
    player.button("Fair deal").click()
    expect(fingerprint).to_be_visible()


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_tables_page_is_light_and_names_every_module_that_it_needs(open_browser, ana, code, language):
    player = open_browser(ana, is_new=True, locale=language).visit(code)
    player.playable.wait_for()
    files = player.page.evaluate("""() => ["navigation", "resource"]
        .flatMap((kind) => performance.getEntriesByType(kind))
        .map(({ name, transferSize }) => [name, transferSize])""")
    named = player.page.locator("link[rel=modulepreload], script[src]").evaluate_all(
        "all => all.map((it) => it.href ?? it.src)"
    )
    assert {name for name, _ in files if ".js" in name} == set(named)
    assert 50_000 < sum(size for _, size in files) < 120_000
