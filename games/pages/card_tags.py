"""Draws cards and the grid, for the table and for the pictures that explain it."""

from collections.abc import Collection, Sequence
from typing import Any

from django import template
from django.utils import translation

from games.pages.pips import transforms
from games.rules import CLASSIC, Card, Deck, Grid, Rules, Suit
from games.rules.cards import parse_seen_move
from games.rules.fitting import fitting_in
from games.words.cards import card_in_words, card_label, suit_in_words
from games.words.language import listed

register = template.Library()


@register.filter
def cards(codes: str) -> list[Card]:
    return [Card.parse(code) for code in codes.split()]


@register.filter
def in_words(card: Card, deck: str = Deck.FRENCH) -> str:
    return card_in_words(card, Deck(deck), translation)


@register.filter
def labelled(card: Card, deck: str) -> str:
    return card_label(card, Deck(deck), translation)


@register.filter
def listed_cards(cards: Sequence[Card], deck: str = Deck.FRENCH) -> str:
    return listed([labelled(card, deck) for card in cards], translation)


@register.simple_tag(takes_context=True)
def card_name(context: template.Context, card: Card) -> str:
    """Names a card of the context's `deck`, which is the French one unless the page says otherwise."""
    return in_words(card, context.get("deck") or Deck.FRENCH)


@register.filter
def diamonds(deck: Deck) -> list[Card]:
    return [card for card in deck.cards if card.suit is Suit.DIAMONDS]


@register.filter
def spanish_index(card: Card) -> int:
    """Numbers the ace 1 and the courts 10, 11 and 12, as a Spanish pack does."""
    return card.rank - 1 if card.rank > 10 else card.rank


@register.filter
def pips(card: Card) -> list[str]:
    return transforms(card.rank)


@register.filter
def lit_among(card: Card, lit: str) -> str:
    return "lit" if str(card) in lit.split() else ""


@register.inclusion_tag("cards/grid.html")
def grid(
    moves: Sequence[str] | str, lit: Collection[str] | str = (), suits: str = "CHDS", rules: Rules = CLASSIC
) -> dict[str, Any]:
    """Draws the grid after these moves, with the slots of the `lit` cards marked as yours to play."""
    made = [parse_seen_move(code) for code in _codes(moves)]
    table = Grid.after(made, rules)
    reached, shut = fitting_in(made, table)

    def state(card: Card) -> str:
        if card in table.down:
            return "down"
        if str(card) in _codes(lit):
            return "lit"
        return "open" if table.fits(card) else "empty"

    shown = [card for card in rules.rows.cards if card.suit.letter in suits]
    unfinished = {card.suit for card in shown if card not in table.down}
    # The card that a tunnel shut out is the last of its row to fit, so the row now grows towards it.
    tunnels = {
        card.suit: "up" if card in rules.rows.sides[card.suit][0] else "down"
        for card in shown
        if card in shut and card.suit in unfinished
    }
    return {
        "deck": rules.deck,
        "slots": [(card, state(card), tunnels.get(card.suit)) for card in shown],
        "down": [in_words(card, rules.deck) for card in shown if card in table.down],
        "stranded": table.down - reached.keys(),
        "tunnels": listed([suit_in_words(suit, rules.deck, translation) for suit in tunnels], translation),
    }


def _codes(codes: Collection[str] | str) -> Collection[str]:
    return codes.split() if isinstance(codes, str) else codes
