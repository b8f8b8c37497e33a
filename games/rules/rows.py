"""The shape of the four rows: which card waits for which."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from games.rules.cards import Card, Deck, Hand, Suit

Side = tuple[Card, ...]  # From a seven out to one end of its row.


class Layout(NamedTuple):
    """The rules that shape the rows."""

    deck: Deck
    lead: Card | None
    ace_high: bool
    six_first: bool
    five_waits: bool


@dataclass(frozen=True)
class Rows:
    layout: Layout
    cards: tuple[Card, ...]  # As the grid reads.
    sides: tuple[tuple[Side, Side], ...]  # By suit, the low one and the high one.
    ends: Hand
    lead: Card | None  # If one card must come first.
    needs: Mapping[Card, Card | None]  # The card just before each. One that is needed is listed before its followers.
    path: Mapping[Card, Hand]  # Every card that must be down before each, the lead included.
    beyond: Mapping[Card, Hand]  # The cards of its own suit that wait on each.


@lru_cache(maxsize=512)
def rows_for(layout: Layout, tunnels: Hand = frozenset()) -> Rows:
    """Shapes the rows. Each of the `tunnels` is an end card whose row goes on from its other end."""
    deck, lead = layout.deck, layout.lead
    sides = tuple(_sides(suit, layout) for suit in Suit)
    needs: dict[Card, Card | None] = {lead: None} if lead else {}
    needs |= {seven: lead for seven in deck.sevens if seven != lead}
    for low, high in sides:
        needs |= {far: near for run in _runs(low, high, layout, tunnels) for near, far in pairwise(run)}
    path: dict[Card, Hand] = {}
    for card, needed in needs.items():
        path[card] = path[needed] | {needed} if needed else frozenset()
    return Rows(
        layout,
        cards=tuple(card for low, high in sides for card in (*low[::-1], *high[1:])),
        sides=sides,
        ends=frozenset(side[-1] for row in sides for side in row),
        lead=lead,
        needs=needs,
        path=path,
        beyond={card: frozenset(far for far in path if far.suit is card.suit and card in path[far]) for card in path},
    )


def _sides(suit: Suit, layout: Layout) -> tuple[Side, Side]:
    ace, *others = (card for card in layout.deck.cards if card.suit is suit)
    row = (*others, ace) if layout.ace_high else (ace, *others)
    middle = row.index(layout.deck.sevens[suit])
    return row[middle::-1], row[middle:]


def _runs(low: Side, high: Side, layout: Layout, tunnels: Hand) -> list[Side]:
    """Returns runs of one suit's cards, in each of which every card waits for the one before it."""
    if high[-1] in tunnels:
        return [high + low[:0:-1]]
    if low[-1] in tunnels:
        return [low + high[:0:-1]]
    seven, six, *lower = low
    if layout.five_waits:
        return [(seven, six, *high[1:]), (high[1], *lower)]
    return [low, (six if layout.six_first else seven, *high[1:])]
