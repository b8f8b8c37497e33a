"""Opening a day, and a player's try at it."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import date
from random import Random

from django.db import transaction

from accounts.locks import locked
from accounts.models import User
from games import store
from games.bots import bot_for
from games.features.daily.formats import DAILY
from games.features.daily.models import Attempt, DailyMatch, Day, DaySecret
from games.features.daily.queries import LEVEL, POSITION, ROUNDS, RULES, tables_on
from games.match.change import Change
from games.match.secrecy import Secrets
from games.models import Match
from games.protocol.views import codes
from games.rules import Round, deal_from, seed_of
from games.seating import leave, start_alone
from infra.days import today
from infra.rate_limits import RateLimit
from infra.tasks import send_task

PAR_ASKS = RateLimit("par", limit=1, seconds=15)


def open_day(when: date) -> Day:
    """Gives a day's row. Of several processes that ask at once, one draws its secret and the others find it."""
    day = Day.objects.filter(date=when).first()
    if not day:
        with transaction.atomic():
            day, _ = Day.objects.get_or_create(date=when)
            DaySecret.objects.get_or_create(day=day, defaults=asdict(Secrets()))
    if day.par is None and PAR_ASKS.allows(when):
        send_task("games.features.daily.tasks.find_par", when.isoformat(), queue="reviews")
    return day


def start(*, player: User, when: date) -> str:
    """Gives the code of the player's table for that day, which is always the same one."""
    day = open_day(when)
    with locked(player):
        if code := player.attempts.filter(day=day).values_list("match__code", flat=True).first():
            return code
        drawn = DaySecret.objects.get(day=day)
        secrets = Secrets(drawn.secret, drawn.salt)
        code = start_alone(DAILY, player=player, level=LEVEL, rules=RULES, position=POSITION, secrets=secrets)
        match = Match.objects.get(code=code)
        DailyMatch.objects.create(match=match, day=when)
        Attempt.objects.create(day=day, player=player, match=match)
        return code


def find_par(*, when: date) -> None:
    unknown = DaySecret.objects.filter(day=when, day__par_scores__isnull=True)
    for secret in unknown.values_list("secret", flat=True):
        rounds = list(_hards_try(secret))
        with transaction.atomic():
            DaySecret.objects.filter(day=when).update(par_moves=[codes(each.moves) for each in rounds])
            Day.objects.filter(date=when).update(par_scores=[each.penalties[POSITION] for each in rounds])


def adopt_attempts(*, guest: User, account: User) -> None:
    """Gives a guest's tries to an account. On a day that both tried, the later try is a repeat, on no board."""
    for when in guest.attempts.filter(day__in=account.attempts.values("day")).values_list("day", flat=True):
        store.change_each(tables_on(when, guest, account)[1:], _mark_as_repeat)
    account.attempts.filter(match__is_repeat=True).update(on_board=False)
    adopted = guest.attempts.exclude(day__in=account.attempts.values("day"))
    adopted.filter(day=today(), on_time=True).update(on_board=True)
    adopted.update(player=account)
    for code in guest.attempts.values_list("match__code", flat=True):
        leave(code=code, player=account.pk)


def _mark_as_repeat(change: Change) -> Change:
    return change.to(replace(change.table, is_repeat=True))


def _hards_try(secret: str) -> Iterator[Round]:
    """Plays the deal with Hard in every seat. As a player would, it sees the totals and its opponents do not."""
    hard = bot_for(LEVEL)
    scores: list[tuple[int, ...]] = []
    for number in range(1, ROUNDS + 1):
        totals = RULES.totals(scores)
        play = Round(deal_from(seed_of(secret, number)), rules=RULES, number=number)
        while (seat := play.turn) is not None:
            view = play.view(seat, totals if seat == POSITION else ())
            play = play.play(seat, hard.choose(view, Random(0)))
        scores.append(play.penalties)
        yield play
