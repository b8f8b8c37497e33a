"""Reasons that rest on one opponent: what a pass or a discard has shown, or how few cards or passes are left."""

from games.bots.reasons.outlook import Outlook, may_get_stuck, shedding_counts
from games.bots.reasons.ways import unseen
from games.bots.ruled_out import ruled_out, stuck_turns
from games.rules import Hand, Passing, SeatView
from games.rules.remarks import Effect, Remark

SHORT_HAND = 2


def blocks_a_known_card(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    """Finds an opponent who must hold a card behind the other move.

    Once a pass has ruled out some cards, a hand may be too big to lie wholly outside those behind a card.
    """
    if view.rules.passing is Passing.DISCARD:
        return None
    hidden, shown = unseen(view), _shown_to_lack(view)
    for seat in _opponents(view):
        possible = hidden.difference(shown.get(seat, ()))
        takes_the_pass = len(hidden - other.theirs) >= view.counts[seat]
        if takes_the_pass and len(possible - other.theirs) < view.counts[seat] <= len(possible - this.theirs):
            leads = sorted(view.totals)[1] > view.totals[seat]
            return Remark(Effect.BLOCKS_LEADER if leads else Effect.BLOCKS_PASSER, other.move, seat=seat)
    return None


def shuts_out(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    """Finds an opponent for whom opening nothing matters: one about to go out, stuck, or with no passes left."""
    if this.opened or not other.opened:
        return None
    fitting, lacks, shown = view.grid.playable(unseen(view)), ruled_out(view), _shown_to_lack(view)
    for seat in _opponents(view):
        if lacks[seat].issuperset(other.opened):
            continue
        if seat in shown and shown[seat].issuperset(fitting):
            if view.rules.passing is Passing.DISCARD:
                return Remark(Effect.KEEPS_DISCARDING, other.move, seat=seat)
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
    may_be_first = view.counts[seat] < len(view.hand) or may_get_stuck(view)
    return shedding_counts(view) and view.counts[seat] <= SHORT_HAND and may_be_first


def _opponents(view: SeatView) -> list[int]:
    """Returns the other seats that have cards, the most dangerous first."""
    seats = [seat for seat in view.rules.seats if seat != view.seat and view.counts[seat]]
    return sorted(seats, key=lambda seat: (view.counts[seat], view.totals[seat]))


def _shown_to_lack(view: SeatView) -> dict[int, Hand]:
    """Returns, for each seat that has been stuck, the cards that then fitted and that it cannot have been given."""
    lacks = ruled_out(view)
    shown: dict[int, Hand] = {}
    for index, fitting in stuck_turns(view):
        seat = view.movers[index]
        shown[seat] = (fitting & lacks[seat]).union(shown.get(seat, ()))
    return shown
