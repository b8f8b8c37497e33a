"""What one viewer may see of a match. Pages, sockets and downloads read matches through here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property

from django.db import connection
from django.db.models import TextField
from django.db.models.expressions import RawSQL
from django.utils import timezone

from games.match import secrecy
from games.match.public import PublicTable, Summary
from games.match.table import Table
from games.match.terms import MadeBy
from games.models import Attempt, Match, RoundRow
from games.protocol.messages import OwnPart, View
from games.protocol.views import SPECTATORS_PART, own_part, public_part
from games.rules import Round, Rules
from games.store.loading import load, round_from, summaries
from infra.days import today

# A round's moves as one text, since a row for each would be most of the time that a download takes.
MOVES = """(
    SELECT {joined}(code || ' ' || made_by, ' ')
    FROM (SELECT code, made_by FROM games_move WHERE round_id = games_round.id ORDER BY "index") AS in_order
)"""


@dataclass(frozen=True)
class ScoredRound:
    id: int
    number: int
    seed: str  # Blank for set cards.
    hands: list[list[str]]
    penalties: list[int]
    moves: list[str]
    makers: list[str]
    rules: Rules
    earlier: list[list[int]]  # The penalties of the rounds before it.

    @cached_property
    def play(self) -> Round:
        return round_from(self.hands, self.moves, self.rules, self.number)

    @cached_property
    def made_by(self) -> list[MadeBy]:
        return list(map(MadeBy, self.makers))

    @property
    def totals_before(self) -> tuple[int, ...]:
        return self.rules.totals(self.earlier)


def look_at(code: str, viewer: int | None) -> tuple[PublicTable, View]:
    table = load(code)
    if not _watchable([table], viewer):
        raise Match.DoesNotExist
    public, own = table.public, own_parts(table).get(viewer, SPECTATORS_PART)
    return public, {**public_part(public, timezone.now()), **own}


def own_parts(table: Table) -> dict[int | None, OwnPart]:
    """By player."""
    public = table.public
    removed: dict[int | None, OwnPart] = dict.fromkeys(table.removed, SPECTATORS_PART | {"removed": True})
    return removed | {
        seat.player: own_part(public, seat.position, table.seat_view(seat.position) if table.round else None)
        for seat in table.people
    }


def summary_of(code: str, viewer: int | None) -> Summary:
    [table] = summaries([Match.objects.get(code=code)])
    if not _watchable([table], viewer):
        raise Match.DoesNotExist
    return table


def scored_rounds(
    tables: Sequence[Summary], viewer: int | None, only: int | None = None
) -> dict[int, list[ScoredRound]]:
    """The rounds that the viewer may see, or the one with that number, by their match's id."""
    by_id = {table.id: table for table in _watchable(tables, viewer)}
    joined = "string_agg" if connection.vendor == "postgresql" else "group_concat"
    rows = RoundRow.objects.filter(match__in=by_id)
    rows = rows.annotate(made=RawSQL(MOVES.format(joined=joined), [], TextField())).order_by("match", "number")
    found: dict[int, list[ScoredRound]] = defaultdict(list)
    scores: dict[int, list[list[int]]] = defaultdict(list)
    for match, made, pk, number, seed, hands, penalties in rows.values_list(
        "match", "made", "pk", "number", "seed", "hands", "penalties"
    ):
        if secrecy.may_see_round(table := by_id[match], number) and only in (None, number):
            words = (made or "").split()
            rules = table.agreed_rules  # So that calling the last round changes no grade.
            earlier = scores[match].copy()
            found[match].append(
                ScoredRound(pk, number, seed, hands, penalties or [], words[::2], words[1::2], rules, earlier)
            )
        scores[match].append(penalties or [])
    return found


def _watchable(tables: Sequence[Summary], viewer: int | None) -> list[Summary]:
    @cache
    def has_finished(day: date) -> bool:
        return viewer is not None and Attempt.objects.filter(player=viewer, day=day, total__isnull=False).exists()

    return [table for table in tables if secrecy.may_watch(table, viewer, today(), has_finished)]
