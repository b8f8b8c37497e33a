"""What speaks against a move. A review puts this before the best move's merit, so it keeps to the plain facts."""

from dataclasses import replace

from games.bots.reasons import partings, tunnels
from games.bots.reasons.outlook import Outlook, about, may_get_stuck, may_play_both, outlook_of, shedding_counts
from games.bots.reasons.ways import others_have_discarded
from games.rules import PASS, FaceDown, Move, SeatView
from games.rules.remarks import Effect, Remark


def against(move: Move, best: Move, view: SeatView) -> Remark:
    """Returns a fact in which the move falls short of the best."""
    if isinstance(move, FaceDown) and isinstance(best, FaceDown):
        remark = partings.fault(move, best, view)
    else:
        this, other = outlook_of(move, view), outlook_of(best, view)
        remark = tunnels.fault(this, other, view) or _against_a_play(this, other, view)
    return replace(remark or Remark(Effect.CAME_OUT_WORSE, best), deck=view.rules.deck)


def _against_a_play(this: Outlook, best: Outlook, view: SeatView) -> Remark | None:
    if this.move is PASS:
        wastes = Effect.WASTES_TURN if view.is_extra_turn else Effect.SPENDS_PASS
        return _leaves_own(this, best) or Remark(wastes, best.move)
    if may_play_both(this.move, best.move, view):
        if not this.earns_turn:
            return Remark(Effect.ENDS_TURN, best.move)
        return None if best.earns_turn else _uses_a_spare_turn(this, view)
    if this.turns_row or best.turns_row:
        return _sheds_less(this, best, view)
    return (
        _helps_only_others(this, best, view)
        or _leaves_own(this, best)
        or _helps_others_more(this, best, view)
        or _sheds_less(this, best, view)
        or (_uses_a_spare_turn(this, view) if best.move is PASS and view.is_extra_turn else None)
    )


def _uses_a_spare_turn(this: Outlook, view: SeatView) -> Remark | None:
    will_keep = not this.turns_row and (this.earns_turn or not this.may_be_shut)
    return Remark(Effect.SPARE_TURN) if will_keep and not this.theirs and may_get_stuck(view) else None


def _helps_only_others(this: Outlook, best: Outlook, view: SeatView) -> Remark | None:
    if this.theirs and not this.mine and (best.mine or len(this.theirs) > len(best.theirs)):
        effect = Effect.FREES_UNSEEN if others_have_discarded(view) else Effect.FREES_OTHERS
        return Remark(effect, theirs=len(this.theirs))
    return None


def _leaves_own(this: Outlook, best: Outlook) -> Remark | None:
    if best.wait > this.wait or len(best.mine) > len(this.mine) or best.my_points > this.my_points:
        return about(best.mine, Effect.LEAVES_OWN, best.move)
    return None


def _helps_others_more(this: Outlook, best: Outlook, view: SeatView) -> Remark | None:
    if others_have_discarded(view):
        return None
    if len(this.theirs) > len(best.theirs):
        return about(this.mine, Effect.OPENS_BOTH, None, theirs=len(this.theirs))
    if this.opened and not best.opened:
        return Remark(Effect.LETS_IN, best.move, named=this.opened)
    if this.their_points > best.their_points and this.frees_all and best.frees_all:
        return Remark(Effect.FREES_COSTLIER, best.move, points=this.their_points, other_points=best.their_points)
    return None


def _sheds_less(this: Outlook, best: Outlook, view: SeatView) -> Remark | None:
    if this.points < best.points and shedding_counts(view):
        return Remark(Effect.SHEDS_LESS, best.move, points=this.points, other_points=best.points)
    return None
