"""The shape of the four rows: which card waits for which."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from games.rules.cards import DECK, SEVENS, Card, Hand, Suit


@dataclass(frozen=True)
class Rows:
    cards: tuple[Card, ...]  # As the grid reads.
    ends: Hand
    lead: Card | None  # If one card must come first.
    needs: Mapping[Card, Card | None]  # The card just before each. One that is needed is listed before its followers.
    path: Mapping[Card, Hand]  # Every card that must be down before each, the lead included.
    beyond: Mapping[Card, Hand]  # The cards of its own suit that wait on each.


@cache
def rows_for(lead: Card | None, *, ace_high: bool, six_first: bool) -> Rows:
    ranks = (*range(2, 14), 1) if ace_high else tuple(range(1, 14))
    middle = ranks.index(7)
    sides = ranks[middle::-1], (6 if six_first else 7, *ranks[middle + 1 :])
    needs: dict[Card, Card | None] = {lead: None} if lead else {}
    needs |= {seven: lead for seven in SEVENS if seven != lead}
    needs |= {Card(suit, far): Card(suit, near) for suit in Suit for side in sides for near, far in pairwise(side)}
    path: dict[Card, Hand] = {}
    for card, needed in needs.items():
        path[card] = path[needed] | {needed} if needed else frozenset()
    return Rows(
        cards=tuple(Card(suit, rank) for suit in Suit for rank in ranks),
        ends=frozenset(card for card in DECK if card.rank in (ranks[0], ranks[-1])),
        lead=lead,
        needs=needs,
        path=path,
        beyond={card: frozenset(far for far in DECK if far.suit is card.suit and card in path[far]) for card in DECK},
    )
