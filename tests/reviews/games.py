"""Stored matches of any game, for the tests of what looks back on them."""

from random import Random

from games import seating, store
from games.match.formats import PRACTICE
from games.match.steps import progress
from games.match.terms import Level, MadeBy
from games.rules import GAMES, Game
from tests.tables import deal_next, known_deals


def played(player, game, rules=None, *, rounds=1, seed=0):
    """A practice match after so many rounds. Every seat plays at random, so a change to the bots changes nothing."""

    def play_round(change):
        rng = Random(seed)
        while seat := change.table.to_move:
            move = rng.choice(change.whole.seat_view(seat.position).legal)
            change = progress.take_turn(change, seat.position, move, MadeBy.BOT if seat.is_bot else MadeBy.PLAYER)
        return change

    with known_deals():
        code = seating.start_alone(
            PRACTICE, player=player, level=Level.EASY, game=Game(game), rules=rules or GAMES[game]
        )
    for number in range(rounds):
        if number:
            deal_next(code)
        store.change(code, play_round)
    return code


def option(move, remark, cost=0, margin=0, *, is_mistake=False, **more):
    """One graded move, as a review stores it."""
    figures = {"cost": cost, "margin": margin, "chance": cost / 100, "own_points": cost, "mistake": is_mistake}
    return {"card": str(move), "remark": remark.as_json(), **figures, **more}
