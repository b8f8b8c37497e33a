"""What one viewer may see of a match. Pages, sockets and downloads read matches through here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from django.utils import timezone

from games import hooks
from games.match import secrecy
from games.match.public import PublicTable, Summary
from games.match.table import Table
from games.match.terms import MadeBy
from games.models import Match
from games.models.hidden import RoundRow
from games.protocol.messages import OwnPart, View
from games.protocol.views import own_part, public_part, spectators_part
from games.rules import Reason, Refused, Round, Rules, SeatView, Why
from games.store.loading import load, round_from, summaries
from games.store.moves import MAKERS, as_text
from infra.signals import gathered


@dataclass(frozen=True)
class ScoredRound:
    number: int
    seed: str  # Blank for set cards.
    hands: list[list[str]]
    penalties: list[int]
    moves: list[str]
    makers: list[str]  # As `games.store.moves` folds them.
    rules: Rules
    earlier: list[list[int]]  # The penalties of the rounds before it.

    @cached_property
    def play(self) -> Round:
        return round_from(self.hands, self.moves, self.rules, self.number)

    @cached_property
    def made_by(self) -> list[MadeBy]:
        """Says who made each move. A forced move counts as its player's, since nobody may learn otherwise."""
        makers = (MAKERS[word[-1]] for word in self.makers)
        return [MadeBy.PLAYER if maker is MadeBy.AUTOPLAY else maker for maker in makers]

    @property
    def totals_before(self) -> tuple[int, ...]:
        return self.rules.totals(self.earlier)


def look_at(code: str, viewer: int | None) -> tuple[PublicTable, View]:
    """Gives a table, and the view of it that this viewer is sent. Raises `Match.DoesNotExist` if they may not watch."""
    whole = load(code)
    if not _watchable([whole.public], viewer):
        raise Match.DoesNotExist
    own = own_parts(whole).get(viewer) or spectators_part(whole.public)
    return whole.public, {**public_part(whole.public, timezone.now()), **own}


def choice_before(code: str, player: int | None, version: int) -> tuple[SeatView, Random]:
    """Gives what a player saw at that version, with luck for a bot that advises them, unless play has moved on."""
    whole = load(code)
    seat = whole.public.seat_of(player)
    if not seat or whole.public.moved_in > version:
        raise Refused(Reason.STALE, Why.TABLE_CHANGED)
    return whole.seat_view(seat.position), whole.luck()


def own_parts(whole: Table) -> dict[int | None, OwnPart]:
    """Gives, by player, the part of the view that is theirs alone. Anyone else gets a spectator's."""
    table = whole.public
    removed: dict[int | None, OwnPart] = {each: spectators_part(table) | {"removed": True} for each in table.removed}
    return removed | {
        seat.player: own_part(table, seat.position, whole.seat_view(seat.position) if table.round else None)
        for seat in table.people
    }


def summary_by_id(match_id: int | None) -> Summary | None:
    """Reads a match that another row points to, without asking who may watch it."""
    found = summaries(Match.objects.filter(pk=match_id)) if match_id else []
    return found[0] if found else None


def summary_of(code: str, viewer: int | None) -> Summary:
    """Reads a match without its rounds. Raises `Match.DoesNotExist` unless the viewer may watch it."""
    [table] = summaries([Match.objects.get(code=code)])
    if not _watchable([table], viewer):
        raise Match.DoesNotExist
    return table


def scored_rounds(
    tables: Sequence[Summary], viewer: int | None, only: int | None = None
) -> dict[int, list[ScoredRound]]:
    """Gives the rounds that the viewer may see, or the one with that number, by their match's id."""
    by_id = {table.id: table for table in _watchable(tables, viewer)}
    rows = RoundRow.objects.filter(match__in=by_id).annotate(made=as_text()).order_by("match_id", "number")
    found: dict[int, list[ScoredRound]] = defaultdict(list)
    scores: dict[int, list[list[int]]] = defaultdict(list)
    for match, made, number, seed, hands, penalties in rows.values_list(
        "match", "made", "number", "seed", "hands", "penalties"
    ):
        table = by_id[match]
        if secrecy.may_see_round(table, number) and only in (None, number):
            words = made.split()
            rules = table.agreed_rules  # So that calling the last round changes no grade.
            earlier = scores[match].copy()
            found[match].append(
                ScoredRound(number, seed, hands, penalties or [], words[::3], words[1::3], rules, earlier)
            )
        scores[match].append(penalties or [])
    return found


def _watchable(tables: Sequence[Summary], viewer: int | None) -> list[Summary]:
    """Keeps the tables that the viewer may watch. Anyone with the code may, unless a feature hides it."""
    hidden = set(gathered(hooks.hidden_tables, tables=tables, viewer=viewer))
    return [table for table in tables if table.id not in hidden]
