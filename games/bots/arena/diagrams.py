"""Draws what a seat sees, for a terminal."""

from collections.abc import Iterable

from games.rules import Card, Move, SeatView, Suit


def diagram(view: SeatView) -> str:
    """Draws the grid with the seat's own cards in brackets where they will go, and what it knows of each seat."""
    rows = [
        suit.symbol + " " + "".join(f"{_cell(card, view):^4}" for card in view.rules.rows.cards if card.suit is suit)
        for suit in Suit
    ]
    seats = {"seat": view.rules.seats, "cards": view.counts, "passes": view.tally.passes, "total": view.totals}
    lines = [*rows, *(_line(name, values) for name, values in seats.items())]
    return "\n".join(f"  {line}".rstrip() for line in lines)


def label(move: Move) -> str:
    return move.label if isinstance(move, Card) else str(move)


def _cell(card: Card, view: SeatView) -> str:
    if card in view.hand:
        return f"[{card.face}]"
    return card.face if card in view.grid.down else "."


def _line(name: str, values: Iterable[int]) -> str:
    return f"{name:<6}" + "".join(f"{value:>5}" for value in values)
