"""Sets up and plays stored matches through the real actions."""

from unittest import mock

from django.test import Client

from games.actions import tables, turns
from games.models import Match
from games.queries.table import read_table
from games.queries.view import view_for
from games.tasks import attend

# Under this secret seat 0 leads round 1.
SECRET = "0c" * 32


def known_deals(secret=SECRET):
    """Matches opened inside this have the same deals and the same bots' luck on every run."""
    return mock.patch("games.models.match.secrets", token_hex=lambda size: secret)


def practice(player, level="medium", secret=SECRET):
    with known_deals(secret):
        return tables.start_practice(player=player, level=level).code


def view(code, player=None):
    return view_for(read_table(code), player and player.pk)


def let_bots_play(code):
    while (seat := read_table(code).to_move) and seat.bot:
        attend(code)


def take_one_turn(code):
    """A person plays their first legal move; a bot plays as it will."""
    table = read_table(code)
    if (seat := table.to_move) and not seat.bot:
        move = table.seat_view(seat).legal[0]
        turns.make_move(code=code, player=seat.player, move=move, version=table.match.version)
    else:
        attend(code)


def play_turn(code):
    let_bots_play(code)
    take_one_turn(code)
    let_bots_play(code)


def play_round(code):
    while phase(code) == "playing":
        play_turn(code)


def deal_next(code):
    table = read_table(code)
    for seat in table.people:
        turns.get_ready(code=code, player=seat.player, round_number=len(table.rounds))


def set_totals(code, *totals):
    """As if earlier rounds had been played."""
    for seat, total in zip(read_table(code).seats, totals, strict=True):
        seat.total = total
        seat.save()


def phase(code):
    return Match.objects.get(code=code).phase


def session_of(player):
    client = Client()
    client.force_login(player)
    return client.cookies["sessionid"].value
