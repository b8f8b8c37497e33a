"""What a move would do, in the measures by which two are compared."""

from dataclasses import dataclass
from typing import Any

from games.bots.reasons.ways import discarded, unseen, wait_for, ways_to
from games.bots.waiting import Waiting, waiting_on
from games.rules import Card, Grid, Hand, Move, Passing, Rules, SeatView
from games.rules.remarks import Effect, Remark

MAX_CARDS_NAMED = 3


@dataclass(frozen=True)
class Outlook:
    """What a move would do. The defaults are a pass's, which does nothing."""

    move: Move
    points: int = 0
    earns_turn: bool = False
    turns_row: bool = False  # It opens a tunnel, so its row goes on from the other end. Nothing counts as behind it.
    may_be_shut: bool = False  # A tunnel may yet open in its row, and lead round it.
    mine: tuple[Card, ...] = ()  # The seat's own cards behind it, as the grid reads.
    my_points: int = 0
    theirs: Hand = frozenset()  # The others' cards behind it.
    their_points: int = 0
    frees_all: bool = True  # None of the others' also waits on one of the seat's own.
    opened: tuple[Card, ...] = ()  # Those of the others' that would fit at once.
    wait: int = 0  # The most cards that the others must play before one of the seat's own fits.
    farthest: tuple[Card, ...] = ()  # Its own cards that wait so long.


def outlook_of(move: Move, view: SeatView) -> Outlook:
    if not isinstance(move, Card):
        return Outlook(move)
    rules, grid, after = view.rules, view.grid, grid_after(move, view)
    path = grid.rows.path
    turns_row = any(path[card] - after.down != after.rows.path[card] - after.down for card in path.keys() - after.down)
    mine, theirs = Waiting(frozenset(), frozenset()) if turns_row else behind(move, view)
    waits = {card: wait_for(card, view) for card in grid.rows.cards if card in mine}
    wait = max(waits.values(), default=0)
    return Outlook(
        move,
        points=rules.points(move),
        earns_turn=earns_turn(move, rules),
        turns_row=turns_row,
        may_be_shut=len(ways_to(move, grid)) > 1,
        mine=tuple(waits),
        my_points=sum(map(rules.points, mine)),
        theirs=theirs,
        their_points=sum(map(rules.points, theirs)),
        frees_all=all(mine.isdisjoint(path[card]) for card in theirs),
        opened=tuple(card for card in after.playable(unseen(view)) if not grid.fits(card)),
        wait=wait,
        farthest=tuple(card for card in waits if waits[card] == wait),
    )


def grid_after(card: Card, view: SeatView) -> Grid:
    return Grid(view.rules, view.grid.down | {card})


def behind(card: Card, view: SeatView) -> Waiting:
    """Returns the cards that wait on this one as its row stands, but for those that wait on a discard as well."""
    gone, path = discarded(view), view.grid.rows.path
    lost = gone.union(far for far in view.grid.rows.beyond[card] if path[far] & gone)
    mine, theirs = waiting_on(card, view)
    return Waiting(mine - lost, theirs - lost)


def earns_turn(move: Move, rules: Rules) -> bool:
    return rules.play_again and move in rules.rows.ends


def may_play_both(move: Move, other: Move, view: SeatView) -> bool:
    """Tells whether one of two cards earns a turn in which the other can be played."""
    if not isinstance(move, Card) or not isinstance(other, Card):
        return False
    orders = (move, other), (other, move)
    return any(earns_turn(first, view.rules) and grid_after(first, view).fits(second) for first, second in orders)


def may_get_stuck(view: SeatView) -> bool:
    """Tells whether any of the seat's cards waits on one that it does not hold."""
    return any(view.grid.rows.path[card] - view.grid.down - view.hand for card in view.hand)


def shedding_counts(view: SeatView) -> bool:
    """Tells whether it matters to be rid of a card soon. Under discards, nobody is caught with one that fits."""
    return view.rules.passing is not Passing.DISCARD


def about(own: tuple[Card, ...], effect: Effect, other: Move | None, **figures: Any) -> Remark:
    """Makes a remark about some of the seat's own cards, which names them if they are few."""
    return Remark(effect, other, len(own), own if len(own) <= MAX_CARDS_NAMED else (), **figures)
