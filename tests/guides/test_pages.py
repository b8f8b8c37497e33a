import re
from dataclasses import replace

import pytest
from pytest_django.asserts import assertContains

from games import store
from games.rules import DECK, GAMES, Card, Game, Grid, Passing
from games.words.cards import card_in_words, card_label
from games.words.language import ENGLISH
from harness.visitor import code_in
from tests.pages import on_one_line

pytestmark = pytest.mark.usefixtures("db")


def pictures(client, game):
    """Each panel that has any: its rules, the slots' states, the hand, the hand's lit cards, and its caption."""
    for panel in re.findall(r"<section.*?</section>", on_one_line(client.get(f"/how-to-play/{game}/"))):
        slots = {Card.parse(card): state for card, state in re.findall(r'data-slot="(\w+)" data-state="(\w+)"', panel)}
        held = re.findall(r'class="card (\w*)" data-suit="\w" role="img" aria-label="(.*?)"', panel)
        by_name = {card_in_words(card, GAMES[game].deck, ENGLISH): card for card in DECK}
        hand = {by_name[name]: look == "lit" for look, name in held}
        caption = "".join(re.findall(r'class="help">(.*?)</p>', panel))
        if slots or hand:
            rules = replace(GAMES[game], ace_high="aces high" in caption, tunnel="tunnel" in caption)
            yield rules, slots, hand, caption


def table_from(client, page, button):
    [form] = [form for form in re.findall(r'action="/play/".*?</form>', page.text, re.DOTALL) if button in form]
    fields = dict(re.findall(r'name="(\w+)" value="(\w+)"', form))
    return store.summary_of(code_in(client.post("/play/", fields).url), None)


@pytest.mark.parametrize("game", Game)
def test_each_grid_could_arise_and_what_is_lit_is_what_fits(client, game):
    drawn = [picture for picture in pictures(client, game) if picture[1]]
    assert drawn
    for rules, slots, hand, _ in drawn:
        assert list(slots) == [card for card in rules.rows.cards if card in slots]
        down = {card for card, state in slots.items() if state == "down"}
        lead = {rules.rows.lead} - {None, *slots}  # Its row may be out of the picture.
        grid = Grid(rules, frozenset(down | lead))
        assert rules.passing is Passing.THREE or all(map(grid.is_reached, down))
        assert {card for card in slots if slots[card] in ("lit", "open")} == set(grid.playable(slots))
        if hand:
            assert not down & set(hand)
            lit = {card for card in slots if slots[card] == "lit"}
            assert lit == {card for card in hand if hand[card]} == set(grid.playable(hand))


@pytest.mark.parametrize("game", Game)
def test_captions_name_the_lit_cards_and_their_sums_are_right(client, game):
    sums = 0
    for rules, slots, hand, caption in pictures(client, game):
        if slots and hand:
            assert all(card_label(card, rules.deck, ENGLISH) in caption for card in hand if hand[card])
        elif "=" in caption:
            costs, sums = list(map(rules.points, hand)), sums + 1
            assert f"{' + '.join(map(str, costs))} = {sum(costs)} points" in caption
    assert sums == (GAMES[game].values != "places")


@pytest.mark.parametrize(
    ("game", "country", "form"),
    [
        ("classic", "Britain", "own form"),
        ("fan_tan", "United States", "Bicycle"),
        ("badam_satti", "India", "aakashb95"),
        ("ristiseiska", "Finland", "Board Game Arena"),
        ("shichi_narabe", "Japan", "pagat.com"),
        ("cinquillo", "Spain", "common Spanish form"),
        ("ristiseiska_given", "Finland", "traditional Finnish form"),
        ("pai_qi", "China", "排七"),
    ],
)
def test_a_page_says_where_its_game_is_from_links_to_the_rest_and_starts_it(client, game, country, form):
    page = client.get(f"/how-to-play/{game}/")
    for words in (country, form, *(f'href="/how-to-play/{other}/"' for other in Game)):
        assertContains(page, words)
    table = table_from(client, page, "Play this game")
    assert (table.game, table.rules) == (game, GAMES[game])


def test_shichi_narabe_owns_up_to_its_missing_joker_and_starts_a_match_with_the_tunnel(client):
    assertContains(page := client.get("/how-to-play/shichi_narabe/"), "joker, which is left out")
    table = table_from(client, page, "Play with the tunnel")
    assert (table.game, table.rules) == ("shichi_narabe", replace(GAMES["shichi_narabe"], tunnel=True))


def test_the_first_page_is_the_classic_games_and_has_what_others_link_to(client):
    for words in ("Sit on a seven", 'id="deals"', 'id="house-rules"', "Make this the last round"):
        assertContains(client.get("/how-to-play/"), words)


@pytest.mark.parametrize("game", ["poker", "page", "play", "FAN_TAN"])
def test_only_a_game_has_a_page(client, game):
    assert client.get(f"/how-to-play/{game}/").status_code == 404
