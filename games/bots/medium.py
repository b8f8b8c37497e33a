"""The usual advice, as a bot."""

from random import Random

from games.bots.waiting import waiting_on
from games.rules import PASS, Card, FaceDown, Move, SeatView


class Medium:
    """Follows the advice on the help pages, and looks at nothing but its own hand and the grid."""

    def choose(self, view: SeatView, rng: Random) -> Move:
        playable = view.playable
        if face_down := [move for move in view.legal if isinstance(move, FaceDown)]:
            worth = _worth_giving if view.is_giving else _worth_dropping
            return max(face_down, key=lambda move: worth(move.card, view))
        if not playable:
            return view.legal[0]
        card = max(playable, key=lambda card: (_priority(card, view), view.rules.points(card)))
        return PASS if view.may_pass_by_choice and _had_better_wait(card, view) else card


def _worth_giving(card: Card, view: SeatView) -> tuple[bool, int, int]:
    """Ranks highest a card that opens the way to none of the seat's own, and waits longest for other people's."""
    wait = view.grid.rows.path[card] - view.grid.down - view.hand
    return not waiting_on(card, view).mine, len(wait), view.rules.points(card)


def _worth_dropping(card: Card, view: SeatView) -> tuple[int, int]:
    """Ranks highest the card that loses the fewest points, with those behind it. One that is cut off is lost anyway."""
    lost = frozenset().union(*(view.grid.rows.beyond[dropped] for dropped in view.dropped_by(view.seat)))
    mine, theirs = waiting_on(card, view)
    return -sum(map(view.rules.points, (mine | {card}) - lost)), len(theirs - lost)


def _priority(card: Card, view: SeatView) -> tuple[int, int]:
    """Ranks a card: those to keep come last, and of the rest the most urgent comes first."""
    if _is_for_keeping(card, view):
        return 0, -len(waiting_on(card, view).theirs)
    return 1, _waits(card, view)


def _is_for_keeping(card: Card, view: SeatView) -> bool:
    """Tells whether the card is a seven with few cards near it, or the last one held on its side."""
    mine = waiting_on(card, view).mine
    return not mine or (
        card in view.rules.deck.sevens and len(mine) <= 2 and all(abs(held.rank - card.rank) <= 2 for held in mine)
    )


def _waits(card: Card, view: SeatView) -> int:
    """Measures how much the cards held beyond this one depend on other people, and so need an early start."""
    mine, theirs = waiting_on(card, view)
    return sum(len(view.grid.rows.path[held] & theirs) for held in mine)


def _had_better_wait(best: Card, view: SeatView) -> bool:
    if not any(view.grid.rows.path[held] - view.grid.down - view.hand for held in view.hand):
        return False  # Nobody can stop this hand from going out.
    if view.is_extra_turn:
        return not _waits(best, view)  # Declining is free, and the card may save a pass later.
    # A pass spent on a block makes the others spend theirs. That measures better than keeping one in reserve.
    return _is_for_keeping(best, view) and bool(waiting_on(best, view).theirs)
