"""What one viewer may see of a match. Pages, sockets and downloads read matches through here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from django.utils import timezone

from games.match import secrecy
from games.match.public import PublicTable, Summary
from games.match.table import Table
from games.match.terms import MadeBy
from games.models import Attempt, Match, MoveRow, RoundRow
from games.protocol.messages import OwnPart, View
from games.protocol.views import SPECTATORS_PART, own_part, public_part
from games.rules import Round
from games.store.loading import load, round_from, summaries
from infra.days import today


@dataclass(frozen=True)
class ScoredRound:
    id: int
    number: int
    seed: str  # Blank for set cards.
    play: Round
    made_by: list[MadeBy]
    penalties: list[int]
    totals_before: tuple[int, ...]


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
    rows = RoundRow.objects.filter(match__in=by_id)
    seen = [row for row in rows if secrecy.may_see_round(by_id[row.match_id], row.number)]
    wanted = [row for row in seen if only in (None, row.number)]
    moves, found = defaultdict(list), defaultdict(list)
    for round_id, code, made_by in MoveRow.objects.filter(round__in=wanted).values_list("round", "code", "made_by"):
        moves[round_id].append((code, MadeBy(made_by)))
    for row in wanted:
        rules = by_id[row.match_id].agreed_rules  # So that calling the last round changes no grade.
        earlier = [each.penalties or [] for each in seen if each.match_id == row.match_id and each.number < row.number]
        play, made = round_from(row, [code for code, _ in moves[row.pk]], rules), [by for _, by in moves[row.pk]]
        scored = ScoredRound(row.pk, row.number, row.seed, play, made, row.penalties or [], rules.totals(earlier))
        found[row.match_id].append(scored)
    return found


def _watchable(tables: Sequence[Summary], viewer: int | None) -> list[Summary]:
    @cache
    def has_finished(day: date) -> bool:
        return viewer is not None and Attempt.objects.filter(player=viewer, day=day, total__isnull=False).exists()

    return [table for table in tables if secrecy.may_watch(table, viewer, today(), has_finished)]
