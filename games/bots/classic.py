"""The one game that the network, the judge and the arena know."""

from functools import lru_cache

from games.rules import CLASSIC, LEAD, SEATS, TARGET, Rules, SeatView

HAND_SIZE = CLASSIC.hand_sizes(1)[0]

__all__ = ["HAND_SIZE", "LEAD", "SEATS", "TARGET", "is_known", "require_known", "totals_to_100"]


@lru_cache(maxsize=64)  # Hard asks at every turn.
def is_known(rules: Rules) -> bool:
    """Whether a round plays like the classic game for four, however long the match."""
    return rules.plays_like(CLASSIC)


def require_known(rules: Rules) -> None:
    if not is_known(rules):
        raise ValueError("The judge knows only the classic game for four players, in a match of any length.")


def totals_to_100(view: SeatView) -> tuple[int, ...]:
    """As near as a match to 100 can come: the same gaps between the players, and then the same way left to go."""
    target, lowest = view.rules.target, min(view.totals)
    if target == TARGET:
        return view.totals
    taken_off = lowest if target is None else min(lowest, target - TARGET)
    return tuple(min(total - taken_off, TARGET - 1) for total in view.totals)
