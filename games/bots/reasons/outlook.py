"""What a move would do, in the measures by which two are compared."""

from dataclasses import dataclass

from games.bots.waiting import waiting_on
from games.rules import PASS, Card, Grid, Hand, Move, Rules, SeatView
from games.rules.remarks import Effect, Remark

MAX_CARDS_NAMED = 3


@dataclass(frozen=True)
class Outlook:
    """What a move would do. The defaults are a pass's, which does nothing."""

    move: Move
    points: int = 0
    earns_turn: bool = False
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
    rules = view.rules
    mine, theirs = waiting_on(move, view)
    waits = {card: len(rules.rows.path[card] & theirs) for card in rules.rows.cards if card in mine}
    wait = max(waits.values(), default=0)
    return Outlook(
        move,
        points=rules.points(move),
        earns_turn=earns_turn(move, rules),
        mine=tuple(waits),
        my_points=sum(map(rules.points, mine)),
        theirs=theirs,
        their_points=sum(map(rules.points, theirs)),
        frees_all=all(mine.isdisjoint(rules.rows.path[card]) for card in theirs),
        opened=Grid(rules, view.grid.down | {move}).playable(theirs),
        wait=wait,
        farthest=tuple(card for card in waits if waits[card] == wait),
    )


def earns_turn(move: Move, rules: Rules) -> bool:
    return rules.play_again and move in rules.rows.ends


def may_play_both(move: Move, other: Move, rules: Rules) -> bool:
    """Tells whether one of two cards earns a turn in which the other can be played."""
    return PASS not in (move, other) and (earns_turn(move, rules) or earns_turn(other, rules))


def may_get_stuck(view: SeatView) -> bool:
    """Tells whether any of the seat's cards waits on somebody else's."""
    return any(view.rules.rows.path[card] - view.grid.down - view.hand for card in view.hand)


def about(own: tuple[Card, ...], effect: Effect, other: Move | None, *, theirs: int = 0, count: int = 0) -> Remark:
    """Makes a remark about some of the seat's own cards, which names them if they are few."""
    return Remark(effect, other, len(own), own if len(own) <= MAX_CARDS_NAMED else (), theirs, count=count)
