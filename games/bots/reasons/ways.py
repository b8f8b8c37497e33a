"""The ways by which a card may yet come to fit, as far as one seat can tell."""

from functools import lru_cache

from games.bots.ruled_out import ruled_out
from games.rules import DROP, Card, Grid, Hand, Passing, SeatView


def ways_to(card: Card, grid: Grid) -> list[Hand]:
    """Returns the cards that must be played first: as the row stands, and then through a tunnel that may yet open."""
    path, sides = grid.rows.path, grid.rows.sides[card.suit]
    ways = [path[card]]
    if grid.rules.tunnel and not any(map(grid.down.issuperset, sides)):
        for near, far in (sides, sides[::-1]):
            if card in near and card not in path[far[-1]]:
                ways.append(path[far[-1]].union(far, near[near.index(card) + 1 :]))
    return [way - grid.down for way in ways]


def is_cut_off(card: Card, gone: Hand, grid: Grid) -> bool:
    """Tells whether the card can never be played, if those that are `gone` never are."""
    return all(way & gone for way in ways_to(card, grid))


def wait_for(card: Card, view: SeatView) -> int:
    """Returns the fewest cards that the others must play before this one fits, or 0 if it never will."""
    ways = ways_to(card, view.grid)
    return min((len(way - view.hand) for way in ways if way.isdisjoint(discarded(view))), default=0)


@lru_cache(maxsize=16)  # Every legal move of a view asks.
def discarded(view: SeatView) -> Hand:
    """Returns the cards that the seat knows to be face down: its own, and any that no hand can be holding."""
    if view.rules.passing is not Passing.DISCARD:
        return frozenset()
    others = [lacks for seat, lacks in enumerate(ruled_out(view)) if seat != view.seat and view.counts[seat]]
    elsewhere = frozenset(view.rules.deck.cards) - view.grid.down - view.hand
    return view.dropped_by(view.seat) | elsewhere.intersection(*others)


def unseen(view: SeatView) -> Hand:
    """Returns the cards that the others may be holding."""
    return frozenset(view.rules.deck.cards) - view.grid.down - view.hand - discarded(view)


def others_have_discarded(view: SeatView) -> bool:
    """Tells whether an unseen card may be face down, and so in nobody's hand."""
    return DROP in view.moves
