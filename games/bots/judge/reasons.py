"""What a card does, in facts that anyone can check against the grid and the hand."""

from games.rules import Card, Hand, SeatView
from games.rules.remarks import Effect, Remark

MOST_NAMED = 3


def in_favour(card: Card, view: SeatView, rival: Card | None = None) -> Remark:
    """Given the card that was played in its place, it says only what sets the two apart."""
    if len(view.playable) == 1:
        return Remark(Effect.LAST_CARD if len(view.hand) == 1 else Effect.ONLY_CARD)
    if mine := card.beyond & view.hand:
        return _about(mine, Effect.OPENS_OWN)
    blocker = rival or max(view.playable, key=lambda other: len(other.beyond - view.hand))
    if (held_up := len(blocker.beyond - view.hand)) > len(card.beyond):
        return Remark(Effect.KEEPS_BLOCKER, blocker, theirs=held_up)
    if not card.beyond:
        return Remark(Effect.OPENS_NOTHING)
    return Remark(Effect.CAME_OUT_BETTER) if rival else Remark(Effect.SHEDS_POINTS, theirs=len(card.beyond))


def against(card: Card, best: Card, view: SeatView) -> Remark:
    mine, theirs = card.beyond & view.hand, len(card.beyond - view.hand)
    if theirs and not mine and best.beyond.isdisjoint(view.hand) and len(best.beyond) >= theirs:
        return Remark(Effect.BETTER_KEPT, best)
    if theirs:
        return _about(mine, Effect.OPENS_BOTH if mine else Effect.FREES_OTHERS, theirs=theirs)
    if waiting := best.beyond & view.hand:
        return _about(waiting, Effect.LEAVES_OWN, best)
    return Remark(Effect.SPARE_TURN)


def _about(own: Hand, effect: Effect, other: Card | None = None, theirs: int = 0) -> Remark:
    return Remark(effect, other, len(own), tuple(sorted(own)) if len(own) <= MOST_NAMED else (), theirs)
