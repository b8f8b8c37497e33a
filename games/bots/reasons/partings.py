"""Reasons for giving or discarding one card and not another."""

from dataclasses import dataclass

from games.bots.reasons.outlook import about, behind
from games.bots.reasons.ways import discarded, is_cut_off, unseen, wait_for, ways_to
from games.rules import GIVE, Card, FaceDown, Hand, SeatView
from games.rules.remarks import Effect, Remark


@dataclass(frozen=True)
class Parting:
    """A card that would leave the hand face down."""

    move: FaceDown
    points: int
    fits: bool
    wait: int  # The fewest cards that the others must play before it fits.
    after_own: tuple[Card, ...]  # The seat's own cards that it waits on.
    cut_off_by: tuple[Card, ...]  # If it can never be played, a discard in each way to it.
    mine: tuple[Card, ...]  # The seat's own cards that a gift would leave waiting, or that a discard would cut off.
    theirs: Hand  # The same, of those that the seat does not hold.


def merit(move: FaceDown, rival: FaceDown, view: SeatView) -> Remark | None:
    this, other = _parting(move, view), _parting(rival, view)
    return _for_a_gift(this, other, view.tally.owed) if move.way is GIVE else _for_a_discard(this, other)


def fault(move: FaceDown, best: FaceDown, view: SeatView) -> Remark | None:
    this, other = _parting(move, view), _parting(best, view)
    return _against_a_gift(this, other, view.tally.owed) if move.way is GIVE else _against_a_discard(this, other)


def _for_a_gift(this: Parting, other: Parting, receiver: int | None) -> Remark | None:
    if other.fits and not this.fits:
        return Remark(Effect.GIVES_NO_PLAY, other.move, seat=receiver)
    if this.wait > other.wait:
        return Remark(Effect.ENDS_LONGER_WAIT, other.move, theirs=this.wait)
    if other.mine and not this.mine:
        return about(other.mine, Effect.KEEPS_OWN_WAY, other.move)
    if this.after_own and not other.after_own:
        return about(this.after_own, Effect.GIVES_BLOCKED, None, seat=receiver)
    if this.points > other.points:
        return Remark(Effect.SHEDS_MORE, other.move, points=this.points, other_points=other.points)
    if len(other.theirs) > len(this.theirs):
        return Remark(Effect.KEEPS_AHEAD, other.move, theirs=len(other.theirs))
    return None


def _against_a_gift(this: Parting, best: Parting, receiver: int | None) -> Remark | None:
    if this.fits and not best.fits:
        return Remark(Effect.GIVES_A_PLAY, seat=receiver)
    if len(this.mine) > len(best.mine):
        return about(this.mine, Effect.GIVES_OWN_WAY, None, seat=receiver)
    if best.wait > this.wait:
        return Remark(Effect.KEEPS_LONGER_WAIT, best.move, theirs=best.wait)
    if this.points < best.points:
        return Remark(Effect.SHEDS_LESS, best.move, points=this.points, other_points=best.points)
    return None


def _for_a_discard(this: Parting, other: Parting) -> Remark | None:
    if other.cut_off_by:
        return _cuts_off_others(this, other)  # The other card is paid for in the end, whatever it costs.
    if this.cut_off_by:
        return Remark(Effect.ALREADY_CUT_OFF, named=this.cut_off_by)
    if other.mine and not this.mine:
        return about(other.mine, Effect.STRANDS_NONE, other.move)
    if this.points < other.points and not this.mine:
        return Remark(Effect.COSTS_LESS, other.move, points=this.points, other_points=other.points)
    longer_wait = Remark(Effect.ENDS_LONGER_WAIT, other.move, theirs=this.wait) if this.wait > other.wait else None
    return _cuts_off_others(this, other) or longer_wait


def _cuts_off_others(this: Parting, other: Parting) -> Remark | None:
    return Remark(Effect.CUTS_OFF_OTHERS, theirs=len(this.theirs)) if len(this.theirs) > len(other.theirs) else None


def _against_a_discard(this: Parting, best: Parting) -> Remark | None:
    if this.cut_off_by:
        return None
    if best.cut_off_by:
        return Remark(Effect.KEEPS_CUT_OFF, best.move, named=best.cut_off_by)
    if len(this.mine) > len(best.mine):
        return about(this.mine, Effect.STRANDS_OWN, None)
    if this.points > best.points and not best.mine:
        return Remark(Effect.COSTS_MORE, best.move, points=this.points, other_points=best.points)
    return Remark(Effect.KEEPS_LONGER_WAIT, best.move, theirs=best.wait) if best.wait > this.wait else None


def _parting(move: FaceDown, view: SeatView) -> Parting:
    card, grid, gone = move.card, view.grid, discarded(view)
    if move.way is GIVE:
        affected = frozenset().union(*behind(card, view))
    else:
        row = [each for each in view.hand | unseen(view) if each.suit is card.suit and not is_cut_off(each, gone, grid)]
        affected = frozenset(each for each in row if is_cut_off(each, gone | {card}, grid))
    in_the_way = {min(way & gone) for way in ways_to(card, grid)} if is_cut_off(card, gone, grid) else set()
    return Parting(
        move,
        points=view.rules.points(card),
        fits=grid.fits(card),
        wait=wait_for(card, view),
        after_own=tuple(each for each in grid.rows.cards if each in grid.rows.path[card] & view.hand),
        cut_off_by=tuple(sorted(in_the_way)),
        mine=tuple(each for each in grid.rows.cards if each in affected & view.hand),
        theirs=affected - view.hand,
    )
