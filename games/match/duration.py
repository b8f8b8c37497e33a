"""About how long a match takes."""

from statistics import fmean

from games.bots.usual import WORST_TO_AVERAGE, usual_penalty
from games.rules import Passing, Rules, Values
from games.rules.game import ROUNDS

# In seconds. A bot's turn is the page's normal pace, and the other two are guesses.
BOTS_TURN, PERSONS_TURN, BETWEEN_ROUNDS = 0.6, 3, 10


def minutes(rules: Rules, people: int) -> int:
    """Estimates a match's length in minutes, with this many people and bots in the other seats."""
    worst = WORST_TO_AVERAGE * usual_penalty(rules).mean
    rounds = rules.rounds or min((rules.target or 0) / worst + 0.5, ROUNDS[-1])
    turn = fmean(PERSONS_TURN if seat < people else BOTS_TURN for seat in rules.seats)
    exact = max(rounds, 1) * (turns_a_round(rules) * turn + BETWEEN_ROUNDS) / 60
    return round(exact) if exact < 15 else 5 * round(exact / 5)


def turns_a_round(rules: Rules) -> float:
    """Gives a round's average number of turns, counting a given card as one. The figures are from simulated play."""
    cards = len(rules.deck.cards)
    if rules.passing is Passing.DISCARD:
        return cards
    if rules.passing is Passing.THREE:
        return 0.6 * cards + 3.2 * rules.players
    if rules.values is Values.PLACES:
        return cards + (5 if rules.passing is Passing.GIVEN else 2.4) * rules.players
    return 1.05 * cards
