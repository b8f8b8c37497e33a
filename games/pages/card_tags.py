"""Draws cards and the grid, for the table and for the pictures that explain it."""

from collections.abc import Collection, Sequence
from typing import Any

from django import template
from django.utils import translation

from games.pages.pips import transforms
from games.rules import CLASSIC, Card, Deck, Grid, Rules, parse_move
from games.words.cards import card_in_words
from games.words.language import listed

register = template.Library()


@register.filter
def cards(codes: str) -> list[Card]:
    return [Card.parse(code) for code in codes.split()]


@register.filter
def in_words(card: Card) -> str:
    return card_in_words(card, Deck.FRENCH, translation)


@register.filter
def pips(card: Card) -> list[str]:
    return transforms(card.rank)


@register.filter
def listed_cards(cards: Sequence[Card]) -> str:
    return listed([card.label for card in cards], translation)


@register.filter
def lit_among(card: Card, lit: str) -> str:
    return "lit" if str(card) in lit.split() else ""


@register.inclusion_tag("cards/grid.html")
def grid(
    moves: Sequence[str] | str, lit: Collection[str] | str = (), suits: str = "CHDS", rules: Rules = CLASSIC
) -> dict[str, Any]:
    """Draws the grid after these moves, with the slots of the `lit` cards marked as yours to play."""
    table = Grid.after(map(parse_move, _codes(moves)), rules)

    def state(card: Card) -> str:
        if card in table.down:
            return "down"
        if str(card) in _codes(lit):
            return "lit"
        return "open" if table.fits(card) else "empty"

    shown = [card for card in rules.rows.cards if card.suit.letter in suits]
    down = [in_words(card) for card in shown if card in table.down]
    stranded = [card for card in table.down if not table.is_reached(card)]
    return {"slots": [(card, state(card)) for card in shown], "down": down, "stranded": stranded}


def _codes(codes: Collection[str] | str) -> Collection[str]:
    return codes.split() if isinstance(codes, str) else codes
