"""Reasons that rest on one opponent: what a pass has shown, or how few cards or passes are left."""

from games.bots.reasons.outlook import Outlook, may_get_stuck
from games.rules import DECK, PASS, Grid, Hand, Passing, SeatView
from games.rules.remarks import Effect, Remark

SHORT_HAND = 2


def blocks_a_known_card(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    """Finds an opponent who must hold a card behind the other move.

    Once a pass has ruled out some cards, a hand may be too big to lie wholly outside those behind a card.
    """
    unseen = _unseen(view)
    for seat in _opponents(view):
        possible = unseen - _ruled_out(seat, view)
        takes_the_pass = len(unseen - other.theirs) >= view.counts[seat]
        if takes_the_pass and len(possible - other.theirs) < view.counts[seat] <= len(possible - this.theirs):
            leads = sorted(view.totals)[1] > view.totals[seat]
            return Remark(Effect.BLOCKS_LEADER if leads else Effect.BLOCKS_PASSER, other.move, seat=seat)
    return None


def shuts_out(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    """Finds an opponent for whom opening nothing matters: one about to go out, stuck, or with no passes left."""
    if this.opened or not other.opened:
        return None
    fitting = view.grid.playable(_unseen(view))
    for seat in _opponents(view):
        if _last_forced_pass(seat, view) is not None and _ruled_out(seat, view).issuperset(fitting):
            return Remark(Effect.KEEPS_STUCK, other.move, named=fitting, seat=seat)
        if _is_about_to_go_out(seat, view):
            return Remark(Effect.SHUTS_OUT_SHORT_HAND, other.move, seat=seat, count=view.counts[seat])
        if view.passes_left and not view.passes_left[seat]:
            return Remark(Effect.SHUTS_OUT_PASSLESS, other.move, seat=seat)
    return None


def about_to_go_out(view: SeatView) -> int | None:
    return next((seat for seat in _opponents(view) if _is_about_to_go_out(seat, view)), None)


def _is_about_to_go_out(seat: int, view: SeatView) -> bool:
    """Tells whether the seat's hand is short, and may be gone before the viewer's."""
    return view.counts[seat] <= SHORT_HAND and (view.counts[seat] < len(view.hand) or may_get_stuck(view))


def _opponents(view: SeatView) -> list[int]:
    """Returns the other seats that have cards, the most dangerous first."""
    seats = [seat for seat in view.rules.seats if seat != view.seat and view.counts[seat]]
    return sorted(seats, key=lambda seat: (view.counts[seat], view.totals[seat]))


def _unseen(view: SeatView) -> Hand:
    return frozenset(DECK) - view.grid.down - view.hand


def _ruled_out(seat: int, view: SeatView) -> Hand:
    """Returns the cards that the seat's passes prove it lacks.

    A card fits until it is played, so the latest pass says all that the earlier ones did.
    """
    index = _last_forced_pass(seat, view)
    if index is None:
        return frozenset()
    return frozenset(Grid.after(view.moves[:index], view.rules).playable(DECK))


def _last_forced_pass(seat: int, view: SeatView) -> int | None:
    """Returns the index of the seat's last pass that cannot have been a choice."""
    if view.rules.passing is Passing.THREE:
        return None
    passes = {index for index in view.turns_of(seat) if view.moves[index] is PASS}
    return max(passes.difference(view.tally.extra_turns), default=None)
