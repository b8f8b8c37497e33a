"""Plays daily deals through the real actions."""

from random import Random

from games import store
from games.bots import bot_for
from games.features.daily import actions
from games.match.steps import progress, turns
from games.match.terms import MadeBy
from games.rules import PASS
from infra.days import today
from tests.tables import bots_turn, known_deals


def first_card(view):
    return view.legal[0]


def last_card(view):
    return view.legal[-1]


def most_generous(view):
    """About the worst way to play."""
    return max(
        view.playable, key=lambda card: len(card.beyond - view.hand) - 3 * len(card.beyond & view.hand), default=PASS
    )


def as_hard(view):
    return bot_for("hard").choose(view, Random(0))


def begin(player, when=None):
    with known_deals():
        return actions.start(player=player, when=when or today())


def play(code, choose=first_card, rounds=5):
    """So many more rounds, in one change. The bots answer as they do in a worker."""

    def step(change):
        last = change.table.rounds_scored + rounds
        while not (table := change.table).has_ended and table.rounds_scored < last:
            if not (seat := table.to_move):
                change = turns.get_ready(change, player=table.people[0].player, round_number=table.round_number)
            elif seat.is_bot:
                change = bots_turn(change)
            else:
                change = progress.take_turn(
                    change, seat.position, choose(change.whole.seat_view(seat.position)), MadeBy.PLAYER
                )
        return change

    store.change(code, step)
    return code


def tried(player, choose=first_card, when=None):
    return play(begin(player, when), choose)
