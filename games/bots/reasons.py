"""What a move does, in facts that anyone can check against the grid and the hand."""

from games.bots.waiting import waiting_on
from games.rules import Card, Hand, Move, SeatView
from games.rules.remarks import Effect, Remark

MOST_NAMED = 3


def in_favour(move: Move, view: SeatView, rival: Card | None = None) -> Remark:
    """Some card must fit. Given the card that was played in its place, it says only what sets the two apart."""
    blocker = rival or max(view.playable, key=lambda card: len(waiting_on(card, view).theirs))
    held_up = len(waiting_on(blocker, view).theirs)
    if not isinstance(move, Card):
        return Remark(Effect.PASS_BLOCKS if held_up else Effect.PASS_SAVES_CARD, blocker, theirs=held_up)
    if len(view.playable) == 1:
        return Remark(Effect.LAST_CARD if len(view.hand) == 1 else Effect.ONLY_CARD)
    mine, theirs = waiting_on(move, view)
    if mine:
        return _about(mine, Effect.OPENS_OWN)
    if held_up > len(theirs):
        return Remark(Effect.KEEPS_BLOCKER, blocker, theirs=held_up)
    if not theirs:
        return Remark(Effect.OPENS_NOTHING)
    if rival:
        return Remark(Effect.CAME_OUT_BETTER)
    # The sentence about points quotes the card's classic value.
    effect = Effect.SHEDS_POINTS if view.rules.points(move) == move.points else Effect.FREES_FEWEST
    return Remark(effect, theirs=len(theirs))


def against(card: Card, best: Card, view: SeatView) -> Remark:
    (mine, theirs), behind_best = waiting_on(card, view), waiting_on(best, view)
    if theirs and not mine and not behind_best.mine and len(behind_best.theirs) >= len(theirs):
        return Remark(Effect.BETTER_KEPT, best)
    if theirs:
        return _about(mine, Effect.OPENS_BOTH if mine else Effect.FREES_OTHERS, theirs=len(theirs))
    if behind_best.mine:
        return _about(behind_best.mine, Effect.LEAVES_OWN, best)
    return Remark(Effect.SPARE_TURN)


def _about(own: Hand, effect: Effect, other: Card | None = None, theirs: int = 0) -> Remark:
    return Remark(effect, other, len(own), tuple(sorted(own)) if len(own) <= MOST_NAMED else (), theirs)
