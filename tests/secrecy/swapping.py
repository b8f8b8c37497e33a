"""Changes everything that is hidden from one viewer, and nothing else."""

import json
import re
from dataclasses import replace
from random import Random

from django.db.models import Q

from games.features.daily.models import DaySecret
from games.features.drills.models import Drill
from games.features.reviews.models import Report, Review
from games.models import Match
from games.models.hidden import MoveRow, RoundRow, SecretRow
from games.protocol.views import codes
from games.rules import Round, deal_from
from infra.days import today
from tests.positions import has_a_choice
from tests.secrecy.world import HAVE_FINISHED_TODAY
from tests.tables import load

CARD = re.compile(r"\b(10|[2-9JQKA])([CDHS])\b")
NEXT_SUIT = dict(zip("CDHS", "DHSC", strict=True))


def closed_to(world, name):
    """Lists the tables of which the viewer may know no card at all."""
    if name in HAVE_FINISHED_TODAY:
        return []
    return [code for code in world.todays if code != world.tables.get(f"today, {name}")]


def swap_all(world, name):
    """Returns, by table, a card from each hidden hand that is no longer in it."""
    closed, player = closed_to(world, name), world.people.get(name)
    SecretRow.objects.update(secret="2" * 64, salt="3" * 64)
    DaySecret.objects.update(secret="2" * 64, salt="3" * 64)
    if closed:
        replace_todays_play(closed)
    live = RoundRow.objects.filter(penalties__isnull=True).exclude(match__code__in=closed)
    moved = {}
    for code in live.values_list("match__code", flat=True):
        own = load(code).seat_played_by(player and player.pk)  # Someone who has left still knows their hand.
        moved[code] = swap_hidden_cards(code, own and own.position)
    return moved


def swap_hidden_cards(code, seat):
    """Swaps two cards many times over, so that every hand but this seat's changes. Returns a card from each."""

    def outwardly(play):
        # The moves so far must stay legal, and the next one, which the tests make, must stay the same.
        is_legal = all(move in before.legal_with(play.deal[mover] - before.grid.down) for before, mover, move in turns)
        return is_legal, play.view(play.turn).legal[0], has_a_choice(play)

    play = real = load(code).play
    rng, seats = Random(0), real.rules.seats
    turns = [(real.before(index), each, real.moves[index]) for each in seats for index in real.turns_of(each)]
    others, seen = [other for other in seats if other != seat], outwardly(real)
    for _ in range(40):
        pair = rng.sample(others, 2)
        cards = {rng.choice(sorted(play.hand(other))) for other in pair}
        deal = tuple(hand ^ cards if other in pair else hand for other, hand in enumerate(play.deal))
        if outwardly(swapped := replace(play, deal=deal)) == seen:
            play = swapped
    live = RoundRow.objects.filter(match__code=code, penalties__isnull=True)
    live.update(hands=as_stored(play.deal))
    live.exclude(seed="").update(seed="1" * 64)
    moved = [real.hand(each) - play.hand(each) for each in seats]
    assert [each for each in seats if moved[each]] == others
    return [str(min(cards)) for cards in moved if cards]


def replace_todays_play(closed):
    """Gives these tables other deals and other moves, and spoils every card in what was made from theirs."""
    matches = Match.objects.filter(code__in=closed)
    for row in RoundRow.objects.filter(match__in=matches):
        play, rng = Round(deal_from(f"another {row.number}"), number=row.number), Random(row.pk)
        while not play.is_over and (row.penalties or len(play.moves) < 10):
            play = play.play(play.turn, rng.choice(play.view(play.turn).legal))
        RoundRow.objects.filter(pk=row.pk).update(hands=as_stored(play.deal), seed="1" * 64)
        row.moves.all().delete()
        MoveRow.objects.bulk_create(
            MoveRow(round=row, index=index, seat=seat, code=str(move), made_by="bot" if seat else "player")
            for index, (seat, move) in enumerate(zip(play.movers, play.moves, strict=True))
        )
    for model, field, rows in [
        (DaySecret, "par_moves", Q(day=today())),
        (Review, "grades", Q(seat__match__in=matches)),
        (Report, "mistakes", Q(seat__match__in=matches)),
        (Drill, "puzzle", Q(match__in=matches)),
    ]:
        for pk, value in model.objects.filter(rows).values_list("pk", field):
            spoilt = CARD.sub(lambda card: card[1] + NEXT_SUIT[card[2]], json.dumps(value))
            model.objects.filter(pk=pk).update(**{field: json.loads(spoilt)})


def as_stored(deal):
    return [codes(sorted(hand)) for hand in deal]
