from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks
from games.features.daily import actions
from games.features.daily.formats import DAILY
from games.features.daily.models import Attempt, DailyMatch
from games.features.daily.queries import POSITION, exported_attempts
from games.match.events import MatchEnded, MatchStarted
from games.match.public import PublicTable, Summary
from games.match.terms import Phase
from infra.days import day_of, today


@receiver(hooks.hidden_tables)
def hide_todays_cards(tables: Sequence[Summary], viewer: int | None, **kwargs: Any) -> list[int]:
    """Hides other people's tables that have today's cards, until the viewer has finished their own try."""
    others = [table.id for table in tables if table.format.is_solo and not table.seat_played_by(viewer)]
    if not others:
        return []
    finished = Attempt.objects.filter(player=viewer or 0, total__isnull=False).values("day")
    todays = DailyMatch.objects.filter(match__in=others, day__gte=today())
    return list(todays.exclude(day__in=finished).values_list("match", flat=True))


@receiver(hooks.match_event, sender=MatchStarted)
def hide_a_copy_too(table: PublicTable, **kwargs: Any) -> None:
    if table.taken_from and (source := DailyMatch.objects.filter(match=table.taken_from).first()):
        DailyMatch.objects.create(match_id=table.id, day=source.day)


@receiver(hooks.match_event, sender=MatchEnded)
def note_the_result(table: PublicTable, **kwargs: Any) -> None:
    if table.format is not DAILY or table.phase is not Phase.FINISHED:
        return
    seat = table.seats[POSITION]
    on_time = DailyMatch.objects.filter(match=table.id, day=day_of(table.changed_at)).exists()
    Attempt.objects.filter(match=table.id).update(
        scores=[penalties[POSITION] for penalties in table.scores],
        total=seat.total,
        on_time=on_time,
        on_board=on_time and not table.is_repeat and bool(seat.person and seat.person.name),
    )


@receiver(account_hooks.guest_merged)
def keep_the_guests_tries(guest: User, account: User, **kwargs: Any) -> None:
    actions.adopt_attempts(guest=guest, account=account)


@receiver(account_hooks.downloading)
def add_the_tries(player: User, **kwargs: Any) -> dict[str, object]:
    return {"daily": exported_attempts(player)}
