import json

import pytest
from playwright.sync_api import expect

from accounts.models import User
from games.features.lesson import script as lesson
from games.features.lesson.actions import start_lesson
from games.rules import Card
from harness.browser import chromium_beside
from harness.services import eventually
from tests.conftest import installed
from tests.tables import casual, play_to_the_last_card, play_turn, view

BOXES = "found => found.map(each => each.getBoundingClientRect().toJSON())"
# Notes each animation as it starts, since most are over before a test could look.
WATCH = """
    window.animated = [];
    window.tones = [];
    const { animate } = Element.prototype, { start } = OscillatorNode.prototype;
    Element.prototype.animate = function (...how) {
        animated.push(this.id || this.parentElement.id || this.parentElement.className);
        return animate.apply(this, how);
    };
    OscillatorNode.prototype.start = function (...when) { tones.push(this.frequency.value); start.apply(this, when); };
"""


def watching(player):
    player.page.add_init_script(WATCH)
    return player


def held(player):
    return player.hand.evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_options_act_at_once_and_follow_the_account_to_another_device(open_browser, ana, code):
    def looks(player):
        seven = player.page.locator('[data-card="7D"]')
        expect(seven).to_be_enabled()
        expect(seven).to_have_css("translate", "none")
        expect(seven).to_have_css("color", "rgb(20, 83, 184)")
        return held(player)

    here, stale = open_browser(ana).visit(code), open_browser(ana).visit(code)
    assert held(here) == view(code, ana)["hand"]
    here.choose("By rank", "Four colours", without=["Highlight"])
    by_rank = sorted(held(here), key=lambda code: Card.parse(code)[::-1])
    assert looks(here) == by_rank
    stale.choose(without=["Sound"])
    chosen = {"pace": "instant", "hand_order": "rank", "deck": "four", "highlight": False, "sound": False}
    eventually(lambda: User.objects.get().chosen_options == chosen)
    assert looks(open_browser(ana).visit(code)) == by_rank
    assert held(open_browser(ana, java_script_enabled=False).visit(code)) == by_rank


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1366, 768)])
def test_nothing_moves_as_a_hand_that_keeps_its_places_shrinks(open_browser, ana, code, size):
    def layout():
        cards = player.hand.evaluate_all(
            "cards => cards.map(({ dataset, parentElement: room }) => [dataset.card, room.offsetLeft, room.offsetTop])"
        )
        return player.page.locator(".grid, .seat, #hand, .actions button").evaluate_all(BOXES), set(map(tuple, cards))

    User.objects.update(hand_gaps="keep")
    player = open_browser(ana, *size).visit(code)
    frame, cards = layout()
    for _ in range(9):
        play_turn(code)
    player.catch_up()
    expect(player.hand).to_have_count(len(view(code, ana)["hand"]))
    assert player.hand.count() < 7
    for _ in range(2):
        assert layout()[0] == frame
        assert layout()[1] < cards
        player.page.reload()


def test_a_card_is_down_before_the_server_answers_and_comes_back_with_the_reason(open_browser, ana, code):
    player, sockets = watching(open_browser(ana, reduced_motion="no-preference")), []
    User.objects.update(pace="fast")

    def hold_commands(socket):
        sockets.append((socket, socket.connect_to_server()))
        socket.on_message(lambda command: None)

    player.page.route_web_socket("**/ws/tables/**", hold_commands)
    player.visit(code).playable.click()
    assert (player.cards_down.count(), player.hand.count()) == (1, 12)
    player.page.evaluate("animated.length = 0")
    sockets[0][1].send(json.dumps({"type": "move", "move": "7D", "version": 0}))
    expect(player.page.locator("#notice")).to_have_text("The table has changed since you last saw it.")
    assert (player.cards_down.count(), player.hand.count(), player.page.evaluate("animated")) == (0, 13, ["room"])


def test_a_card_and_a_turn_make_a_sound_unless_sound_is_off(open_browser, ana, code):
    player = watching(open_browser(ana)).visit(code)
    player.playable.click()
    expect(player.button("Undo")).to_be_enabled()
    assert set(tones := player.page.evaluate("tones")) == {190, 1400, 784}
    player.choose(without=["Sound"])
    player.playable.first.click()
    expect(player.button("Undo")).to_be_enabled()
    assert player.page.evaluate("tones") == tones


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_dealing_going_out_and_winning_have_moments_that_a_key_ends(open_browser, server, ana, motion):
    player, code = watching(open_browser(ana, is_new=True, reduced_motion=motion)), start_lesson(player=ana)
    page, moves = player.visit(code).page, motion != "reduce"
    assert page.evaluate("animated") == ["room"] * 13 * moves

    play_to_the_last_card(code)
    page.clock.install()
    page.reload()
    expect(player.playable).to_have_count(1)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)  # So only a key can end the moment.
    player.playable.click()
    eventually(lambda: view(code)["phase"] == "finished")
    expect(page.get_by_text("You are out!")).to_be_visible()
    expect(player.result).to_be_hidden()
    for _ in range(150):  # A quarter of the time for which the moment would last.
        page.keyboard.press("Escape")
        page.clock.run_for(2)
        if player.result.is_visible():
            break
        page.wait_for_timeout(20)
    assert player.result.is_visible()
    assert {523, 1047} <= set(page.evaluate("tones"))
    assert set(page.evaluate("animated")) == ({"slot last", "going-out", "confetti"} if moves else set())
    page.keyboard.press("Escape")
    assert page.evaluate("document.querySelector('#confetti').getAnimations({ subtree: true }).length") == 0


def test_the_guided_round_teaches_each_lesson_in_turn(open_browser):
    guest = open_browser(width=360, height=640)
    page, coach = guest.page, guest.page.locator("#coach")
    page.goto("/")
    guest.button("Teach me").click()
    guest.choose("Instant")
    moves = []
    while step := lesson.SCRIPT.get(" ".join(moves)):
        expect(coach).to_have_text(str(step["line"]))
        assert coach.evaluate("coach => coach.scrollHeight <= coach.clientHeight")
        (guest.button("Pass") if step["move"] == "pass" else page.locator("#hand .hinted")).click()
        moves.append(step["move"])
    assert moves == ["7D", "8D", "4D", "pass", "6H", "5H"]
    guest.play_round()
    expect(guest.result).to_contain_text("You went out, so you take none.")
    guest.button("Play a match").click()
    expect(guest.hand).to_have_count(13)
    expect(coach).to_have_count(0)


@pytest.fixture
def whole_browser(browser):
    """The headless shell installs nothing, so it would never object."""
    with installed(chromium_beside(browser)) as running:
        yield running


def test_it_can_be_installed_with_its_own_icons(whole_browser, server):
    page = whole_browser.new_page()
    page.goto(server.url)
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    objections = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert (manifest["errors"], {each["errorId"] for each in objections} - {"in-incognito"}) == ([], set())
    measure = """async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return `${image.width}x${image.height}`;
    }"""
    icons = json.loads(manifest["data"])["icons"]
    assert [page.evaluate(measure, icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert page.evaluate(measure, page.locator('[property="og:image"]').get_attribute("content")) == "1200x630"


def test_a_phone_that_slept_through_a_turn_catches_up_as_it_wakes(open_browser, server, ana, ben):
    player, sockets = open_browser(ben), []
    code = casual(ana, ben, clock=60)
    player.page.route_web_socket("**/ws/tables/**", lambda socket: sockets.append(socket.connect_to_server()))
    player.visit(code)
    play_turn(code)
    player.catch_up()
    expect(player.cards_down).to_have_count(1)
    # The link dies without closing, and the wall clock runs on while the page's timers do not.
    sockets[0].on_message(lambda view: None)
    play_turn(code)
    player.page.evaluate("""() => {
        const { now } = Date;
        Date.now = () => now() + 30_000;
        document.dispatchEvent(new Event("visibilitychange"));
        window.noticed = !document.querySelector("#offline").hidden;
    }""")
    assert player.page.evaluate("noticed"), "It went on trusting the old link."
    expect(player.cards_down.nth(1)).to_be_visible()
    assert len(sockets) == 2
