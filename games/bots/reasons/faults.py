"""What speaks against a move. A review puts this before the best move's merit, so it keeps to the plain facts."""

from games.bots.reasons.outlook import Outlook, about, may_get_stuck, may_play_both, outlook_of
from games.rules import PASS, Move, SeatView
from games.rules.remarks import Effect, Remark


def against(move: Move, best: Move, view: SeatView) -> Remark:
    """Returns a fact in which the move falls short of the best."""
    this, other = outlook_of(move, view), outlook_of(best, view)
    if move is PASS:
        return _leaves_own(this, other) or Remark(
            Effect.WASTES_TURN if view.is_extra_turn else Effect.SPENDS_PASS, best
        )
    if may_play_both(move, best, view.rules):
        return _misuses_extra_turn(this, other, view) or Remark(Effect.CAME_OUT_WORSE, best)
    for compare in (_helps_only_others, _leaves_own, _helps_others_more, _sheds_less):
        if remark := compare(this, other):
            return remark
    if best is PASS and view.is_extra_turn and may_get_stuck(view):
        return Remark(Effect.SPARE_TURN)
    return Remark(Effect.CAME_OUT_WORSE, best)


def _misuses_extra_turn(this: Outlook, best: Outlook, view: SeatView) -> Remark | None:
    if not this.earns_turn:
        return Remark(Effect.ENDS_TURN, best.move)
    return Remark(Effect.SPARE_TURN) if not best.earns_turn and may_get_stuck(view) else None


def _helps_only_others(this: Outlook, best: Outlook) -> Remark | None:
    if this.theirs and not this.mine and (best.mine or len(this.theirs) > len(best.theirs)):
        return Remark(Effect.FREES_OTHERS, theirs=len(this.theirs))
    return None


def _leaves_own(this: Outlook, best: Outlook) -> Remark | None:
    if best.wait > this.wait or len(best.mine) > len(this.mine) or best.my_points > this.my_points:
        return about(best.mine, Effect.LEAVES_OWN, best.move)
    return None


def _helps_others_more(this: Outlook, best: Outlook) -> Remark | None:
    if len(this.theirs) > len(best.theirs):
        return about(this.mine, Effect.OPENS_BOTH, None, theirs=len(this.theirs))
    if this.opened and not best.opened:
        return Remark(Effect.LETS_IN, best.move, named=this.opened)
    if this.their_points > best.their_points and this.frees_all and best.frees_all:
        return Remark(Effect.FREES_COSTLIER, best.move, points=this.their_points, other_points=best.their_points)
    return None


def _sheds_less(this: Outlook, best: Outlook) -> Remark | None:
    if this.points < best.points:
        return Remark(Effect.SHEDS_LESS, best.move, points=this.points, other_points=best.points)
    return None
