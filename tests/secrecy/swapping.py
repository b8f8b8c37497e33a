"""Changes everything that is hidden from one viewer, and nothing else."""

import json
import re
from functools import cache
from random import Random

from django.db.models import Q

from games.features.daily.models import DaySecret
from games.features.drills.models import Drill
from games.features.reviews.models import Report, Review
from games.models import Match
from games.models.hidden import MoveRow, RoundRow, SecretRow
from games.protocol.views import codes
from games.rules import Round, deal_from
from games.rules.cards import in_public
from infra.days import today
from tests.positions import ever_held, exchanged, face_down_from, has_a_choice, hidden_from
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
    """Returns, by table, moves that name hidden cards which are now elsewhere."""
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
    """Stores a round that looks the same from this seat. Returns moves that name cards which were elsewhere."""
    real = load(code).play
    play = lookalike(real, seat)
    live = RoundRow.objects.filter(match__code=code, penalties__isnull=True)
    live.update(hands=as_stored(play.deal))
    live.exclude(seed="").update(seed="1" * 64)
    for index in play.tally.face_down:
        MoveRow.objects.filter(round__in=live, index=index).update(code=str(play.moves[index]))
    if words := live.get().folded_moves.split():
        words[::3] = map(str, play.moves)
        live.update(folded_moves=" ".join(words))
    now_hidden = hidden_from(play, seat)
    moved = [min(cards - now_hidden[other]) for other, cards in hidden_from(real, seat).items()]
    return codes([*moved, *(real.moves[index] for index in face_down_from(real, seat)[-1:])])


@cache
def lookalike(real, seat):
    """Swaps two cards many times over, until every hand, gift and discard that is hidden from the seat has changed."""

    def outwardly(play):
        # The next move, which the tests make, must look the same.
        first = play.view(play.turn).legal[0]
        is_seen = seat is not None and seat in (play.turn, play.tally.owed)
        return first if is_seen else in_public(first), has_a_choice(play), hidden_from(play, seat).keys()

    def is_legal(play, cards):
        seats = [each for each in play.rules.seats if ever_held(play, each).intersection(cards)]
        turns = ((each, play.before(index), play.moves[index]) for each in seats for index in real.turns_of(each))
        return all(move in before.legal_with(before.hand(each)) for each, before, move in turns)

    def unchanged(play):
        now = hidden_from(play, seat)
        cards = [play.moves[at].card for at in face_down_from(real, seat) if play.moves[at] == real.moves[at]]
        return cards + [card for other in hidden if hidden[other] <= now[other] for card in sorted(now[other])]

    play, rng, hidden, seen = real, Random(0), hidden_from(real, seat), outwardly(real)
    # A gift that has since been played is among them, for nobody else can tell that it was the gift.
    face_down = {real.moves[index].card for index in real.tally.face_down} - ever_held(real, seat)
    unseen = sorted(face_down.union(*hidden.values()))
    for count in range(2000):
        if count >= 40 and not unchanged(play):
            return play
        cards = rng.choice(unseen if count < 40 else unchanged(play)), rng.choice(unseen)
        if is_legal(swapped := exchanged(play, *cards), cards) and outwardly(swapped) == seen:
            play = swapped
    raise AssertionError(f"These cards could not be moved: {unchanged(play)}")


def replace_todays_play(closed):
    """Gives these tables other deals and other moves, and spoils every card in what was made from theirs."""
    matches = Match.objects.filter(code__in=closed)
    for row in RoundRow.objects.filter(match__in=matches):
        play, rng = Round(deal_from(f"another {row.number}"), number=row.number), Random(row.pk)
        while not play.is_over and (row.penalties or len(play.moves) < 10):
            play = play.play(play.turn, rng.choice(play.view(play.turn).legal))
        RoundRow.objects.filter(pk=row.pk).update(hands=as_stored(play.deal), seed="1" * 64, folded_moves="")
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
