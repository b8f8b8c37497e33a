"""What a player is told of their own tables while they are on another page."""

from collections.abc import Iterator
from dataclasses import replace

from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games import store
from games.calls import Call
from games.features.table import roll_call
from games.features.table.queries import REMOVALS, call_to_table
from games.match.formats import formats_where
from games.match.public import Summary
from games.match.terms import SLOW_CLOCK, Phase
from games.models import Match
from games.queries import LIVE_FOR, unfinished_seats
from games.rules import Passing, Rules
from games.words.names import name_of


def calls_for(player_id: int) -> Iterator[Call]:
    with_others, rooms = formats_where(lambda it: not it.is_solo), []
    seats = unfinished_seats(player_id).filter(match__format__in=with_others).select_related("match")
    for seat in seats.order_by("-match_id"):
        match = seat.match
        if match.chooser == seat.position:
            yield _to_take_a_turn(match, player_id)
        if match.started_at and match.clock != SLOW_CLOCK and match.changed_at > timezone.now() - LIVE_FOR:
            yield call_to_table(match.code)
        if match.phase == Phase.WAITING and seat.is_host and not (match.listed or match.previous_id):
            rooms.append(match)
    for room in store.summaries(rooms):
        yield from _to_start(room)
    if code := REMOVALS.get(player_id):
        yield _of_a_removal(code)


def _to_take_a_turn(match: Match, player_id: int) -> Call:
    call, is_slow = call_to_table(match.code), match.clock == SLOW_CLOCK
    is_open_in_another_tab = not is_slow and roll_call.connected(match.code, [player_id])
    return replace(
        call,
        kind="turn",
        key=f"turn:{match.code}:{match.moved_in}",
        text=_("You must give a card to the player who passed.") if _is_owed(match) else _("It is your turn."),
        is_urgent=not is_slow and match.changed_at > timezone.now() - LIVE_FOR,
        is_sent_on=True,
        known_on=("/",) if is_open_in_another_tab else call.known_on,
        silent_on=reverse("home") if is_slow else "",
    )


def _is_owed(match: Match) -> bool:
    """Says whether a card is owed. It reads the round only in a game where one can be."""
    may_be = Rules.from_json(match.rules).passing is Passing.GIVEN
    return may_be and store.look_at(match.code, None)[1]["owed"] is not None


def _to_start(room: Summary) -> Iterator[Call]:
    """Tells the host of a table by invitation who has come, since nobody else can start it."""
    for seat in reversed(room.people):
        if not (seat.is_host or room.format.is_drop_in):
            yield replace(
                call_to_table(room.code),
                kind="joined",
                key=f"joined:{room.code}:{seat.player}",
                sender=seat.name,
                text=_("%(name)s has sat down at your table.") % {"name": name_of(seat.called, translation)},
                is_urgent=False,
                is_sent_on=room.is_slow,
            )


def _of_a_removal(code: str) -> Call:
    return Call(
        kind="removed",
        key=f"removed:{code}",
        text=_("The host has removed you from their table."),
        label=_("Find another"),
        url=reverse("lobby"),
        known_on=(reverse("table", args=[code]),),
    )
