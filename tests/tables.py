"""Sets up and plays stored matches through the real actions."""

from datetime import timedelta
from unittest import mock

from django.db.models import F
from django.test import Client
from django.utils import timezone

from games.actions import queue, tables, turns
from games.actions.changing import changing
from games.models import Heartbeat, Match, Seat
from games.queries.queue import ranked_table_of
from games.queries.reading import read_table
from games.queries.view import view_for
from games.tasks import attend

# Under these secrets seat 0 leads round 1.
SECRET = "0c" * 32
FULL_OF_CHOICES = "bf" * 32


def known_deals(secret=SECRET):
    """Matches opened inside this have the same deals and the same bots' luck on every run."""
    return mock.patch("games.models.match.secrets", token_hex=lambda size: secret)


def practice(player, level="medium", secret=SECRET):
    with known_deals(secret):
        return tables.start_practice(player=player, level=level)


def room(host, *others, clock=0, listed=False):
    with known_deals():
        code = tables.open_table(player=host, level="medium", clock=clock, listed=listed)
    for player in others:
        tables.join(code=code, player=player)
    return code


def casual(host, *others, **settings):
    code = room(host, *others, **settings)
    tables.start(code=code, player=host)
    return code


def ranked(*players):
    """Four are seated by the queue, and one with bots. Either way the order is as given."""
    in_order = mock.patch.object(queue.SystemRandom, "sample", side_effect=lambda seats, count: seats[:count])
    with known_deals(), in_order:
        for player in players:
            queue.join(player=player, wait_for_people=False)
        queue.start_with_bots(player=players[0])
    return ranked_table_of(players[0])


def wait(code, seconds):
    """Moves the table's past back by this long, with the site up throughout, and lets a worker look."""
    time_passes(code, seconds)
    attend(code)


def time_passes(code, seconds):
    long, now = timedelta(seconds=seconds), timezone.now()
    Heartbeat.objects.update_or_create(pk=1, defaults={"beat_at": now, "up_since": now - timedelta(days=30)})
    Seat.objects.filter(match__code=code).update(seen_at=F("seen_at") - long)
    Match.objects.filter(code=code).update(waiting_since=F("waiting_since") - long, due_at=F("due_at") - long)


def column(code, field):
    return [seat and seat[field] for seat in view(code)["seats"]]


def view(code, player=None):
    return view_for(read_table(code), player and player.pk)


def let_bots_play(code):
    while (table := read_table(code)).present and (seat := table.to_move) and seat not in table.present:
        wait(code, 0) if seat.away else attend(code)


def take_one_turn(code):
    """A person plays their first legal move; a bot plays as it will."""
    table = read_table(code)
    if (seat := table.to_move) in table.present:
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
    for seat in table.present:
        turns.get_ready(code=code, player=seat.player, round_number=len(table.rounds))


def set_totals(code, *totals):
    """As if earlier rounds had been played."""
    with changing(code) as table:
        for seat, total in zip(table.seats, totals, strict=True):
            seat.total = total


def phase(code):
    return Match.objects.get(code=code).phase


def session_of(player):
    client = Client()
    client.force_login(player)
    return client.cookies["sessionid"].value


def play_to_the_end(code, *totals):
    set_totals(code, *(totals or (99, 99, 99, 99)))
    play_round(code)


def play_to_the_last_card(code):
    """Stops when the move that is due would end the round."""
    while True:
        table = read_table(code)
        seen = table.seat_view(table.to_move)
        if len(seen.hand) == 1 and seen.playable:
            return table
        take_one_turn(code)
