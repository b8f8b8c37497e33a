"""Draws what a seat sees, for a terminal."""

from collections.abc import Iterable

from games.rules import DROP, GIVE, Card, Deck, FaceDown, Move, Passing, SeatView, Suit
from games.rules.cards import in_public
from games.words.cards import card_label, suit_in_words
from games.words.language import ENGLISH


def diagram(view: SeatView) -> str:
    """Draws the grid with the seat's own cards in brackets where they will go, and what it knows of each seat.

    The cards that it has discarded are in round brackets.
    """
    rows = [_row(suit, view) for suit in Suit]
    stuck = {"drops": _drops(view)} if view.rules.passing is Passing.DISCARD else {"passes": view.tally.passes}
    seats = {"seat": view.rules.seats, "cards": view.counts, **stuck, "total": view.totals}
    lines = [*rows, *(_line(name, values) for name, values in seats.items())]
    return "\n".join(f"  {line}".rstrip() for line in lines)


def label(move: Move, deck: Deck) -> str:
    if isinstance(move, FaceDown):
        return f"{'give' if move.way is GIVE else 'discard'} {label(move.card, deck)}"
    return card_label(move, deck, ENGLISH) if isinstance(move, Card) else str(move)


def _row(suit: Suit, view: SeatView) -> str:
    deck = view.rules.deck
    name = suit.symbol if deck is Deck.FRENCH else f"{suit_in_words(suit, deck, ENGLISH):<6}"
    return f"{name} " + "".join(f"{_cell(card, view):^4}" for card in view.rules.rows.cards if card.suit is suit)


def _cell(card: Card, view: SeatView) -> str:
    if card in view.hand:
        return f"[{card.face}]"
    if card in view.dropped_by(view.seat):
        return f"({card.face})"
    return card.face if card in view.grid.down else "."


def _drops(view: SeatView) -> list[int]:
    return [sum(in_public(move) is DROP for move in view.moves_of(seat)) for seat in view.rules.seats]


def _line(name: str, values: Iterable[int]) -> str:
    return f"{name:<6}" + "".join(f"{value:>5}" for value in values)
