"""What kind of mistake a move was. A profile counts these, and drills are grouped by them."""

from enum import StrEnum, auto

from games.bots.reasons.outlook import outlook_of, shedding_counts
from games.rules import GIVE, PASS, Deck, FaceDown, Move, SeatView


class Habit(StrEnum):
    """A kind of mistake. Reports and drills store these values."""

    EARLY_SEVEN = auto()
    LATE_SEVEN = auto()
    LOST_BLOCK = auto()
    FAR_CARDS = auto()
    COSTLY_CARDS = auto()
    PASSING = auto()
    GIVING = auto()
    DISCARDING = auto()
    OTHER = auto()


def habit_behind(move: Move, best: Move, view: SeatView) -> Habit:
    if isinstance(move, FaceDown):
        return Habit.GIVING if move.way is GIVE else Habit.DISCARDING
    played, better = outlook_of(move, view), outlook_of(best, view)
    if played.earns_turn and best is not PASS:
        return Habit.OTHER  # The best card could still be played, so nothing was left too late.
    if PASS in (move, best):
        return Habit.PASSING
    if played.turns_row or better.turns_row:
        return Habit.OTHER
    # These habits are named for the seven, so a Spanish five falls under the others.
    sevens = view.rules.deck.sevens if view.rules.deck is Deck.FRENCH else ()
    sheds_less = better.points > played.points and shedding_counts(view)
    frees_more = len(played.theirs) > len(better.theirs)
    signs = {
        Habit.EARLY_SEVEN: move in sevens and best not in sevens and frees_more,
        Habit.LATE_SEVEN: best in sevens and move not in sevens and better.mine,
        Habit.LOST_BLOCK: frees_more and not played.mine,
        Habit.FAR_CARDS: better.wait > played.wait,
        Habit.COSTLY_CARDS: sheds_less and abs(len(played.theirs) - len(better.theirs)) <= 1,
    }
    return next((habit for habit, shows in signs.items() if shows), Habit.OTHER)
