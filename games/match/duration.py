"""About how long a match takes."""

from statistics import fmean

from games.rules import DECK, Passing, Rules, Values
from games.rules.game import ROUNDS, TOKEN_POINTS

# The averages of a round, from simulated play. They hardly change with the number of players.
TURNS, PASSES, CARDS_LEFT_EACH = 58, 13, 2
TURNS_WITH_KNOCKOUTS = 44
WORST_TO_AVERAGE = 1.3  # The highest total, which ends a match with a target.
# In seconds. A bot's turn is the page's normal pace, and the other two are guesses.
BOTS_TURN, PERSONS_TURN, BETWEEN_ROUNDS = 0.6, 3, 10


def minutes(rules: Rules, people: int) -> int:
    """With this many people, and bots in the other seats."""
    rounds = rules.rounds or min((rules.target or 0) / (WORST_TO_AVERAGE * _usual_penalty(rules)) + 0.5, ROUNDS[-1])
    turn = fmean(PERSONS_TURN if seat < people else BOTS_TURN for seat in rules.seats)
    turns = TURNS_WITH_KNOCKOUTS if rules.passing is Passing.THREE else TURNS
    exact = max(rounds, 1) * (turns * turn + BETWEEN_ROUNDS) / 60
    return round(exact) if exact < 15 else 5 * round(exact / 5)


def _usual_penalty(rules: Rules) -> float:
    for_passes = {Passing.CHIP: PASSES, Passing.TOKEN: TOKEN_POINTS}.get(rules.passing, 0) / rules.players
    if rules.values is Values.PLACES:
        return fmean(rules.seats) + for_passes
    return CARDS_LEFT_EACH * fmean(map(rules.points, DECK)) + for_passes
