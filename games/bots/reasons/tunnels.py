"""Reasons for opening a tunnel, or for putting it off."""

from math import inf
from typing import NamedTuple

from games.bots.reasons.outlook import Outlook, about, grid_after
from games.bots.reasons.ways import discarded, unseen
from games.rules import Card, Grid, SeatView
from games.rules.remarks import Effect, Remark


class Turning(NamedTuple):
    """What opening a tunnel would do."""

    nearer: tuple[Card, ...] = ()  # The seat's own cards that would have fewer before them,
    further: tuple[Card, ...] = ()  # and more.
    shut: tuple[Card, ...] = ()  # An unseen card that would stop fitting.


def merit(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    opens, puts_off = _turning(this, view), _turning(other, view)
    if opens.nearer and not opens.further:
        return about(opens.nearer, Effect.TUNNEL_BRINGS_NEARER, None)
    if puts_off.further:
        return about(puts_off.further, Effect.PUTS_OFF_TUNNEL, other.move)
    return Remark(Effect.TUNNEL_SHUTS_OTHERS, named=opens.shut) if opens.shut else None


def fault(this: Outlook, best: Outlook, view: SeatView) -> Remark | None:
    opens, puts_off = _turning(this, view), _turning(best, view)
    if opens.further:
        return about(opens.further, Effect.TUNNEL_SETS_BACK, None)
    return about(puts_off.nearer, Effect.MISSES_TUNNEL, best.move) if puts_off.nearer else None


def _turning(outlook: Outlook, view: SeatView) -> Turning:
    if not outlook.turns_row or not isinstance(outlook.move, Card):
        return Turning()
    before, after = view.grid, grid_after(outlook.move, view)

    def distance(card: Card, grid: Grid) -> float:
        way = grid.rows.path[card] - after.down
        return inf if way & discarded(view) else len(way)

    own = [card for card in before.rows.cards if card in view.hand - after.down]
    return Turning(
        nearer=tuple(card for card in own if distance(card, after) < distance(card, before)),
        further=tuple(card for card in own if distance(card, after) > distance(card, before)),
        shut=tuple(card for card in before.playable(unseen(view)) if not after.fits(card)),
    )
