"""About how long a match takes."""

from statistics import fmean

from games.bots.usual import WORST_TO_AVERAGE, usual_penalty
from games.rules import Passing, Rules
from games.rules.game import ROUNDS

# The averages of a round, from simulated play. They hardly change with the number of players.
TURNS, TURNS_WITH_KNOCKOUTS = 58, 44
# In seconds. A bot's turn is the page's normal pace, and the other two are guesses.
BOTS_TURN, PERSONS_TURN, BETWEEN_ROUNDS = 0.6, 3, 10


def minutes(rules: Rules, people: int) -> int:
    """Estimates a match's length in minutes, with this many people and bots in the other seats."""
    worst = WORST_TO_AVERAGE * usual_penalty(rules).mean
    rounds = rules.rounds or min((rules.target or 0) / worst + 0.5, ROUNDS[-1])
    turn = fmean(PERSONS_TURN if seat < people else BOTS_TURN for seat in rules.seats)
    turns = TURNS_WITH_KNOCKOUTS if rules.passing is Passing.THREE else TURNS
    exact = max(rounds, 1) * (turns * turn + BETWEEN_ROUNDS) / 60
    return round(exact) if exact < 15 else 5 * round(exact / 5)
