"""Sets up and plays stored matches through the real actions."""

from dataclasses import replace
from datetime import timedelta
from unittest import mock

from django.db.models import F
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games import seating, store
from games.features.ranked import actions as queue
from games.features.ranked.queries import ranked_table_of
from games.features.reviews.formats import SINGLE_ROUND
from games.features.table.actions import carry_out
from games.match.formats import PRACTICE
from games.match.steps import progress
from games.match.steps.clock import bots_move
from games.match.terms import Level, MadeBy
from games.models import Heartbeat, Match, SeatRow
from games.protocol.commands import GetReady, MakeMove
from games.rules import GAMES, Game, Rules
from games.scheduling.bot_runner import ask_bot
from games.store import cache, loading
from games.tasks import run_due

# Under these secrets seat 0 leads round 1.
SECRET = "0c" * 32
FULL_OF_CHOICES = "bf" * 32


def known_deals(secret=SECRET):
    """Matches opened inside this have the same deals and the same bots' luck on every run."""
    return mock.patch("games.match.secrecy.token_hex", return_value=secret)


class Stored:
    """A stored match as only a test may see it, with its public fields and its secrets side by side."""

    def __init__(self, whole):
        self.whole = whole

    def __getattr__(self, name):
        return getattr(self.whole.public if hasattr(self.whole.public, name) else self.whole, name)


def load(code):
    return Stored(loading.load(code))


def bots_turn(change):
    """A step: the bot whose turn it is plays as it would in a worker."""
    position = change.table.to_move.position
    bot = change.table.seats[position].character or change.table.level
    return progress.take_turn(change, position, bots_move(change, position, bot, ask_bot), MadeBy.BOT)


def game(name, **changed):
    """What chooses a game, for the functions below."""
    return {"game": Game(name), "rules": Rules.from_json(GAMES[name].as_json() | changed)}


def guests(code, *names):
    seated = {name: User.objects.create_guest() for name in names}
    for name, guest in seated.items():
        seating.join(code=code, player=guest, guest_name=name, may_add_seat=True)
    return list(seated.values())


def practice(player, level="medium", secret=SECRET, **chosen):
    with known_deals(secret):
        return seating.start_alone(PRACTICE, player=player, level=Level(level), **chosen)


def single_round(player, position, start, level="easy"):
    return seating.start_alone(SINGLE_ROUND, player=player, level=Level(level), position=position, set_cards=start)


def room(host, *others, clock=0, listed=False, **chosen):
    with known_deals():
        code = seating.open_table(player=host, level=Level.MEDIUM, clock=clock, listed=listed, **chosen)
    for player in others:
        seating.join(code=code, player=player)
    return code


def casual(host, *others, **settings):
    code = room(host, *others, **settings)
    seating.start(code=code, player=host.pk)
    return code


def ranked(*players):
    """Four are seated by the queue, and one with bots. Either way the order is as given."""
    in_order = mock.patch.object(queue.SystemRandom, "sample", side_effect=lambda seats, count: seats[:count])
    with known_deals(), in_order:
        for player in players:
            queue.join(player=player, wait_for_people=False)
        queue.start_with_bots(player=players[0])
    return ranked_table_of(players[0])


def send(code, player, command):
    carry_out(code=code, player=player and player.pk, command=command)


def wait(code, seconds):
    """Moves the table's past back by this long, with the site up throughout, and lets a worker look."""
    time_passes(code, seconds)
    run_due(code)


def time_passes(code, seconds):
    long, now = timedelta(seconds=seconds), timezone.now()
    Heartbeat.objects.update_or_create(pk=1, defaults={"beat_at": now, "up_since": now - timedelta(days=30)})
    SeatRow.objects.filter(match__code=code).update(seen_at=F("seen_at") - long)
    Match.objects.filter(code=code).update(waiting_since=F("waiting_since") - long, due_at=F("due_at") - long)
    cache.clear()


def column(code, field):
    return [seat and seat[field] for seat in view(code)["seats"]]


def view(code, player=None):
    return store.look_at(code, player and player.pk)[1]


def let_bots_play(code):
    while (table := load(code)).present and (seat := table.to_move) and seat not in table.present:
        wait(code, 0) if seat.is_absent else run_due(code)


def take_one_turn(code):
    """A person plays their first legal move; a bot plays as it will, but is not followed by the next."""
    table = load(code)
    if (seat := table.to_move) in table.present:
        move = MakeMove(table.seat_view(seat.position).legal[0], table.version)
        carry_out(code=code, player=seat.player, command=move)
    elif seat.is_played_by_bot:
        store.change(code, bots_turn)
    else:
        run_due(code)


def play_turn(code):
    let_bots_play(code)
    take_one_turn(code)
    let_bots_play(code)


def play_round(code):
    while (table := load(code)).to_move:
        assert table.present, "With nobody present the table waits."
        take_one_turn(code) if table.to_move in table.present else let_bots_play(code)


def deal_next(code):
    table = load(code)
    for seat in table.present:
        carry_out(code=code, player=seat.player, command=GetReady(table.round_number))


def set_seat(code, position, **fields):
    store.change(code, lambda change: change.with_seat(replace(change.table.seats[position], **fields)))


def set_totals(code, *totals):
    """As if earlier rounds had been played."""

    def step(change):
        return change.with_seats(replace(seat, total=totals[seat.position]) for seat in change.table.seats)

    store.change(code, step)


def phase(code):
    return Match.objects.get(code=code).phase


def session_of(player):
    client = Client()
    client.force_login(player)
    return client.session.session_key


def play_to_the_end(code, *totals):
    """Finishes the match in one round, by first giving everyone 99 points or these totals."""
    set_totals(code, *(totals or (99, 99, 99, 99)))
    play_round(code)


def play_to_the_last_card(code):
    """Stops when the move that is due would end the round."""
    while True:
        table = load(code)
        seen = table.seat_view(table.to_move.position)
        if len(seen.hand) == 1 and seen.playable:
            return table
        take_one_turn(code)


def play_until_a_hand_is_nearly_empty(code):
    while (table := load(code)).to_move and len(table.seat_view(table.to_move.position).hand) > 1:
        take_one_turn(code)
    return table


def finish_on(code, *totals):
    """In one change, because a total less this round's penalty may be below nought, which cannot be stored."""

    def step(change):
        seats = zip(change.table.seats, totals, penalties, strict=True)
        change = change.with_seats(replace(each, total=total - penalty) for each, total, penalty in seats)
        return progress.take_turn(change, seat.position, card, MadeBy.PLAYER if seat in table.present else made_for)

    seat = (table := play_to_the_last_card(code)).to_move
    card, made_for = table.seat_view(seat.position).legal[0], MadeBy.BOT if seat.is_played_by_bot else MadeBy.CLOCK
    penalties = table.play.play(seat.position, card).penalties
    store.change(code, step)
