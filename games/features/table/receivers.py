from collections.abc import Iterator
from typing import Any

from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games import hooks
from games.calls import Call
from games.features.table.queries import REMOVALS, call_to_table
from games.match.events import Removed
from games.match.formats import formats_where
from games.match.public import PublicTable
from games.queries import LIVE_FOR, unfinished_seats


@receiver(hooks.match_event, sender=Removed)
def note_the_removal(event: Removed, table: PublicTable, **kwargs: Any) -> None:
    REMOVALS.set(event.player, table.code)


@receiver(hooks.calls)
def call_to_matches(player_id: int, **kwargs: Any) -> list[Call]:
    seats = unfinished_seats(player_id).filter(
        match__format__in=formats_where(lambda it: not it.is_solo),
        match__started_at__isnull=False,
        match__changed_at__gt=timezone.now() - LIVE_FOR,
    )
    codes = seats.order_by("-match").values_list("match__code", flat=True)
    return [call_to_table(code) for code in codes]


@receiver(hooks.calls)
def tell_of_a_removal(player_id: int, **kwargs: Any) -> Iterator[Call]:
    if code := REMOVALS.get(player_id):
        yield Call(
            key=f"removed:{code}",
            text=_("The host has removed you from their table."),
            label=_("Find another"),
            url=reverse("lobby"),
            known_on=(reverse("table", args=[code]),),
        )
