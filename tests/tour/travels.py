"""Plays the tour's stops through the real actions."""

from django.utils import timezone

from games import store
from games.features.tour import actions
from games.features.tour.stops import STOPS
from games.match.steps import progress
from tests.tables import finish_on, known_deals


def reach(player, number):
    """Gives the player a win at each stop before that one."""
    for stop in STOPS[: number - 1]:
        actions.note_win(player_id=player.pk, key=stop.key, when=timezone.now())


def begin(player, number=1):
    with known_deals():
        return actions.start(player=player, stop=STOPS[number - 1])


def finish(code, *totals):
    """Ends the match with its first round, on these totals."""
    store.change(code, progress.end_with_this_round)
    finish_on(code, *totals)
    return code
