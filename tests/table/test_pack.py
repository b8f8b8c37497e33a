"""The Spanish pack, and the grid for it and for the tunnel."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from django.template import Context, Template

from games.bots import BOT_NAMES
from games.rules import CLASSIC, GAMES, Card, Deck, Game
from harness.site import ROOT

CINQUILLO = GAMES[Game.CINQUILLO]
TUNNEL = replace(CLASSIC, tunnel=True)
PIPS = {"C": "club", "H": "cup", "D": "coin", "S": "sword"}
COURTS = {"J": "sota", "Q": "caballo", "K": "rey"}


def drawn(source, **context):
    return " ".join(Template(source).render(Context(context)).split())


def grid(moves, rules):
    return drawn("{% grid moves rules=rules %}", moves=moves, rules=rules)


def slots_with(attribute, markup):
    return dict(re.findall(rf'data-slot="(\w+)"[^>]* data-{attribute}="(\w+)"', markup))


@pytest.fixture(scope="module")
def parts():
    """Gives the names of the parts that each drawing uses."""
    drawings = ElementTree.parse(ROOT / "static/pictures/spanish.svg").findall(".//*[@id]")
    return {each.get("id"): [use.attrib["href"][1:] for use in each.findall(".//*[@href]")] for each in drawings}


def test_a_spanish_card_has_its_number_of_pips_or_a_figure_that_holds_its_suit(parts):
    for card in Deck.SPANISH.cards:
        suit = card.suit.letter
        sign, picture = re.findall(r'#([^"]+)"', drawn('{% include "cards/held.html" %}', card=card, deck=Deck.SPANISH))
        assert sign == f"suit-{suit}"
        assert sign in parts
        shown = [part for part in parts[picture] if part not in ("ribbon", "sprig")]
        wanted = [COURTS[card.face], f"holding-{suit}"] if card.face in COURTS else [PIPS[suit]] * card.rank
        assert shown == [f"frame-{suit}", *wanted]
        assert PIPS[suit] in parts[f"holding-{suit}"]
    assert {part for used in parts.values() for part in used} <= parts.keys()


def test_a_card_is_named_as_the_pages_deck_has_it():
    source, card = '{% include "cards/card.html" %}{{ card|labelled:named }}', Card.parse("QD")
    spanish = drawn(source, card=card, deck=Deck.SPANISH, named=Deck.SPANISH)
    assert re.search(r'aria-label="caballo of coins".*data-face="11".* caballo of coins$', spanish)
    assert re.search(r'aria-label="queen of diamonds".*data-face="Q".* Q♦$', drawn(source, card=card, named="french"))


def test_a_spanish_row_has_ten_slots_and_grows_from_its_five():
    markup = grid("5D 6D 7D", CINQUILLO)
    assert re.findall(r'data-face="(\w+)"', markup) == [*"1234567", "10", "11", "12"] * 4
    fitting = {card for card, state in slots_with("state", markup).items() if state == "open"}
    assert fitting == {"5C", "5H", "5S", "4D", "JD"}
    assert 'aria-label="The grid: 5 of coins, 6 of coins, 7 of coins"' in markup


def test_only_a_spanish_grid_loads_the_spanish_pack():
    assert re.search(r'<link rel="stylesheet" href="[^"]*/spanish\.', grid("", CINQUILLO))
    assert "spanish" not in grid("", CLASSIC)


def test_face_down_moves_leave_the_grid_as_it_was():
    assert grid("7D give drop give:6D drop:8D", CLASSIC) == grid("7D", CLASSIC)


@pytest.mark.parametrize(
    ("moves", "way", "next_card"),
    [("7D 6D 8D 9D 10D JD QD KD AD", "up", "2D"), ("7D 8D 6D 5D 4D 3D 2D AD", "down", "KD")],
)
def test_a_row_shows_which_way_it_grows_once_its_tunnel_is_open(moves, way, next_card):
    markup = grid(moves, TUNNEL)
    assert slots_with("tunnel", markup) == {str(card): way for card in Deck.FRENCH.cards if card.suit.letter == "D"}
    assert slots_with("state", markup)[next_card] == "open"
    assert "The tunnel is open in diamonds." in markup
    assert "stranded" not in markup
    assert "tunnel" not in grid(moves, CLASSIC)


@pytest.mark.parametrize("moves", ["7D 8D 9D 10D JD QD", "7D 8D 9D 10D JD QD KD AD 2D 3D 4D 5D 6D"])
def test_a_row_shows_no_tunnel_before_it_opens_or_once_it_is_full(moves):
    assert "tunnel" not in grid(moves, TUNNEL)


def test_a_tunnel_still_shows_when_a_knock_out_has_laid_the_card_that_it_shut_out():
    assert "The tunnel is open in diamonds." in grid("7D 8D 9D 10D JD QD KD out 6D", TUNNEL)


def test_every_seat_has_a_colour_of_its_own():
    colours = re.findall(r'data-colour="(\d)"\] {\s+--colour: (#\w+)', (ROOT / "static/site/theme.css").read_text())
    assert [int(seat) for seat, _ in colours] == list(range(len(BOT_NAMES)))
    assert len({colour for _, colour in colours}) == len(BOT_NAMES)
