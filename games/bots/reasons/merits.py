"""What speaks for a move. Each comparison gives a remark only if it favours `this` move over the `other`."""

from collections.abc import Callable
from dataclasses import replace

from games.bots.reasons import partings, tunnels
from games.bots.reasons.opponents import about_to_go_out, blocks_a_known_card, shuts_out
from games.bots.reasons.outlook import Outlook, about, may_get_stuck, may_play_both, outlook_of, shedding_counts
from games.bots.reasons.ways import others_have_discarded
from games.rules import PASS, FaceDown, Move, SeatView
from games.rules.remarks import Effect, Remark

Comparison = Callable[[Outlook, Outlook, SeatView], Remark | None]

WORTH_SHEDDING = 3  # Points. Neither a short hand nor the score makes a smaller difference matter.
LAST_STRETCH = 20  # Points from the target, within which this round may well be the last.


def in_favour(move: Move, rival: Move | None, view: SeatView, *, is_close: bool = False) -> Remark:
    """Returns the most telling fact that favours the move over its rival. The only legal move has no rival."""
    return replace(_merit(move, rival, view, is_close), deck=view.rules.deck)


def _merit(move: Move, rival: Move | None, view: SeatView, is_close: bool) -> Remark:
    if view.hand == {move}:
        return Remark(Effect.LAST_CARD)
    if rival is None:
        return Remark(Effect.ONLY_MOVE if isinstance(move, FaceDown) else Effect.ONLY_CARD)
    if isinstance(move, FaceDown) and isinstance(rival, FaceDown):
        remark = partings.merit(move, rival, view)
    else:
        remark = _for_a_play(outlook_of(move, view), outlook_of(rival, view), view, is_close)
    if remark:
        return replace(remark, is_close=is_close)
    return Remark(Effect.TOSS_UP if is_close else Effect.CAME_OUT_BETTER, rival)


def _for_a_play(this: Outlook, other: Outlook, view: SeatView, is_close: bool) -> Remark | None:
    for compare in (tunnels.merit, *_comparisons(this, other, view)):
        if remark := compare(this, other, view):
            return remark
    are_plain = PASS not in (this.move, other.move) and not this.turns_row and not other.turns_row
    return Remark(Effect.ALIKE, other.move) if is_close and are_plain and _sizes(this) == _sizes(other) else None


def _comparisons(this: Outlook, other: Outlook, view: SeatView) -> tuple[Comparison, ...]:
    if this.move is PASS:
        return FOR_PASSING
    if other.move is PASS:
        return FOR_PLAYING
    if may_play_both(this.move, other.move, view):
        return WITH_AN_EXTRA_TURN
    return AT_A_TUNNEL if this.turns_row or other.turns_row else BETWEEN_CARDS


def _sizes(outlook: Outlook) -> tuple[int, ...]:
    return outlook.points, len(outlook.mine), len(outlook.theirs), outlook.earns_turn


def _earns_a_turn(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    return Remark(Effect.EARNS_TURN, other.move) if this.earns_turn and not other.earns_turn else None


def _sheds_in_time(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    saved = this.points - other.points
    target, total = view.rules.target, view.totals[view.seat]
    if saved < WORTH_SHEDDING or not shedding_counts(view):
        return None
    sheds = Remark(Effect.SHEDS_MORE, other.move, points=this.points, other_points=other.points)
    if target and other.points < target - total <= this.points and total:
        return replace(sheds, effect=Effect.SHEDS_NEAR_TARGET, count=target - total)
    seat = about_to_go_out(view)
    if seat is not None:
        return replace(sheds, effect=Effect.SHEDS_BEFORE_END, seat=seat, count=view.counts[seat])
    best_other = min((seat for seat in view.rules.seats if seat != view.seat), key=view.totals.__getitem__)
    gap = abs(view.totals[best_other] - total)
    is_near_target = target and target - max(view.totals) <= min(LAST_STRETCH, target // 2)
    is_late = is_near_target or view.number == view.rules.rounds
    if is_late and 0 < gap <= saved and view.counts[best_other]:  # One who is knocked out has points yet to be added.
        return replace(sheds, effect=Effect.SHEDS_IN_RACE, seat=best_other, count=gap)
    return None


def _alone_opens_own(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    return about(this.mine, Effect.OPENS_OWN, None) if this.mine and not other.mine else None


def _is_more_urgent(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    return about(this.farthest, Effect.MORE_URGENT, other.move, theirs=this.wait) if this.wait > other.wait else None


def _opens_more(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    if len(this.mine) > len(other.mine):
        return about(this.mine, Effect.OPENS_MORE, other.move, count=len(other.mine))
    return None


def _opens_only_own(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    if this.mine and other.opened and not this.opened and not others_have_discarded(view):
        return Remark(Effect.OPENS_ONLY_OWN, other.move, named=other.opened)
    return None


def _frees_fewer(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    if len(this.theirs) >= len(other.theirs):
        return None
    if others_have_discarded(view):
        effect = Effect.KEEPS_AHEAD
    elif this.theirs and this.frees_all and other.frees_all:
        effect = Effect.FREES_FEWER
    else:
        effect = Effect.KEEPS_AHEAD if other.may_be_shut else Effect.KEEPS_BLOCKER
    return Remark(effect, other.move, theirs=len(other.theirs), count=len(this.theirs))


def _opens_costlier(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    if this.my_points > other.my_points:
        remark = about(this.mine, Effect.OPENS_COSTLIER, other.move)
        return replace(remark, points=this.my_points, other_points=other.my_points)
    return None


def _blocks_costlier(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    if this.their_points < other.their_points and this.frees_all and not others_have_discarded(view):
        return Remark(Effect.BLOCKS_COSTLIER, other.move, points=this.their_points, other_points=other.their_points)
    return None


def _sheds_more(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    if this.points > other.points and shedding_counts(view):
        return Remark(Effect.SHEDS_MORE, other.move, points=this.points, other_points=other.points)
    return None


def _needs_nobody(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    return None if may_get_stuck(view) else Remark(Effect.NEEDS_NOBODY)


def _wastes_nothing(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    if view.passes_left and not view.is_extra_turn:
        return Remark(Effect.SAVES_PASS, count=view.passes_left[view.seat])
    return Remark(Effect.USES_EXTRA_TURN) if shedding_counts(view) else None


def _saves_a_card(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    """Praises a free pass for saving a card. One of three passes would serve as well on the later turn."""
    will_keep = view.is_extra_turn and (other.earns_turn or not other.may_be_shut)
    return Remark(Effect.PASS_SAVES_CARD, other.move) if will_keep and may_get_stuck(view) else None


def _saves_an_end_card(this: Outlook, other: Outlook, view: SeatView) -> Remark | None:
    return Remark(Effect.PASS_SAVES_CARD, other.move) if not this.earns_turn and may_get_stuck(view) else None


# The most telling first: what is special to this moment, then the seat's own cards, the others', and mere points.
BETWEEN_CARDS = (
    blocks_a_known_card,
    shuts_out,
    _sheds_in_time,
    _alone_opens_own,
    _is_more_urgent,
    _opens_more,
    _opens_only_own,
    _frees_fewer,
    _opens_costlier,
    _blocks_costlier,
    _sheds_more,
)
AT_A_TUNNEL = (shuts_out, _sheds_in_time, _alone_opens_own, _sheds_more)
WITH_AN_EXTRA_TURN = (_earns_a_turn, _saves_an_end_card)
FOR_PLAYING = (_needs_nobody, _alone_opens_own, _wastes_nothing)
FOR_PASSING = (blocks_a_known_card, shuts_out, _frees_fewer, _saves_a_card)
