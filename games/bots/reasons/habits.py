"""What kind of mistake a move was. A profile counts these, and drills are grouped by them."""

from enum import StrEnum, auto

from games.bots.reasons.outlook import outlook_of
from games.rules import PASS, Move, SeatView


class Habit(StrEnum):
    """A kind of mistake. Reports and drills store these values."""

    EARLY_SEVEN = auto()
    LATE_SEVEN = auto()
    LOST_BLOCK = auto()
    FAR_CARDS = auto()
    COSTLY_CARDS = auto()
    PASSING = auto()
    OTHER = auto()


def habit_behind(move: Move, best: Move, view: SeatView) -> Habit:
    played, better = outlook_of(move, view), outlook_of(best, view)
    if played.earns_turn and best is not PASS:
        return Habit.OTHER  # The best card could still be played, so nothing was left too late.
    sevens = view.rules.deck.sevens
    frees_more = len(played.theirs) > len(better.theirs)
    signs = {
        Habit.PASSING: PASS in (move, best),
        Habit.EARLY_SEVEN: move in sevens and best not in sevens and frees_more,
        Habit.LATE_SEVEN: best in sevens and move not in sevens and better.mine,
        Habit.LOST_BLOCK: frees_more and not played.mine,
        Habit.FAR_CARDS: better.wait > played.wait,
        Habit.COSTLY_CARDS: better.points > played.points and abs(len(played.theirs) - len(better.theirs)) <= 1,
    }
    return next((habit for habit, shows in signs.items() if shows), Habit.OTHER)
