"""The usual advice, as a bot."""

from random import Random

from games.bots.waiting import waiting_on
from games.rules import PASS, Card, Move, SeatView


class Medium:
    """Follows the four pieces of advice on the help page, and looks at nothing but its own hand and the grid."""

    def choose(self, view: SeatView, rng: Random) -> Move:
        playable = view.playable
        if not playable:
            return view.legal[0]
        card = max(playable, key=lambda card: (_priority(card, view), view.rules.points(card)))
        return PASS if view.may_pass_by_choice and _had_better_wait(card, view) else card


def _priority(card: Card, view: SeatView) -> tuple[int, int]:
    """Ranks a card: those to keep come last, and of the rest the most urgent comes first."""
    if _is_for_keeping(card, view):
        return 0, -len(waiting_on(card, view).theirs)
    return 1, _waits(card, view)


def _is_for_keeping(card: Card, view: SeatView) -> bool:
    """Tells whether the card is a seven with few cards near it, or the last one held on its side."""
    mine = waiting_on(card, view).mine
    return not mine or (card.rank == 7 and len(mine) <= 2 and all(abs(held.rank - 7) <= 2 for held in mine))


def _waits(card: Card, view: SeatView) -> int:
    """Measures how much the cards held beyond this one depend on other people, and so need an early start."""
    mine, theirs = waiting_on(card, view)
    return sum(len(view.rules.rows.path[held] & theirs) for held in mine)


def _had_better_wait(best: Card, view: SeatView) -> bool:
    if not any(view.rules.rows.path[held] - view.grid.down - view.hand for held in view.hand):
        return False  # Nobody can stop this hand from going out.
    if view.is_extra_turn:
        return not _waits(best, view)  # Declining is free, and the card may save a pass later.
    # A pass spent on a block makes the others spend theirs. That measures better than keeping one in reserve.
    return _is_for_keeping(best, view) and bool(waiting_on(best, view).theirs)
