"""A finished try beside par and the other players'."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games import store
from games.features.daily.board import Board
from games.features.daily.models import Attempt, DaySecret
from games.features.daily.queries import POSITION, ROUNDS
from games.models import Match
from games.rules import Move, parse_move

LEADERS = 3  # Those at the top of the board with whom the player's choices are compared.


class RoundLine(NamedTuple):
    number: int
    own: int
    par: int | None
    others: float | None


class PlayedRound(NamedTuple):
    """Somebody's round. Hard has no name."""

    points: int
    name: str
    moves: tuple[Move, ...]
    movers: tuple[int, ...] = ()


class Parting(NamedTuple):
    """The first move of a round at which a player who took fewer points chose differently."""

    number: int
    turn: int
    own_move: Move
    own_points: int
    their_move: Move
    them: PlayedRound


@dataclass
class Comparison:
    attempt: Attempt
    board: Board

    @cached_property
    def lines(self) -> list[RoundLine]:
        own, pars = self.attempt.scores or [], self.attempt.day.par_scores or [None] * ROUNDS
        columns = zip(own, pars, self.board.averages_without(self.attempt), strict=True)
        return [RoundLine(number, *figures) for number, figures in enumerate(columns, 1)]

    @property
    def others_total(self) -> float | None:
        """Adds up the other players' averages, rounded as they are shown."""
        averages = [round(line.others, 1) for line in self.lines if line.others is not None]
        return sum(averages) if averages else None

    @property
    def over_par(self) -> int | None:
        par = self.attempt.day.par
        return None if par is None else (self.attempt.total or 0) - par

    @property
    def from_par(self) -> int:
        return abs(self.over_par or 0)

    @property
    def marks(self) -> str:
        """Gives a mark a round, for under, level with or over par. They say nothing of any card."""
        pairs = [(line.own, line.par) for line in self.lines if line.par is not None]
        return "".join(_mark(own, par) for own, par in pairs)

    @cached_property
    def partings(self) -> list[Parting]:
        own, *rivals = self._tries()
        found = []
        for at, mine in enumerate(own):
            better = min((rival[at] for rival in rivals), key=lambda played: played.points, default=mine)
            if better.points < mine.points:
                index = [move == other for move, other in zip(mine.moves, better.moves, strict=False)].index(False)
                # An upgrade between two tries may have changed the bots' answers.
                if mine.movers[index] == POSITION:
                    own_move, their_move = mine.moves[index], better.moves[index]
                    found.append(Parting(at + 1, index + 1, own_move, mine.points, their_move, better))
        return found

    def _tries(self) -> Iterator[list[PlayedRound]]:
        """Yields the player's own rounds, then each leader's, then Hard's."""
        attempt, day = self.attempt, self.attempt.day
        leaders = self.board.attempts.exclude(pk=attempt.pk).values_list("match", flat=True)[:LEADERS]
        tables = store.summaries(Match.objects.filter(pk__in=[attempt.match_id, *leaders]))
        rounds = store.scored_rounds(tables, attempt.player_id)
        for table in sorted(tables, key=lambda it: (it.id != attempt.match_id, it.totals[POSITION], it.id)):
            name = table.seats[POSITION].name
            played = rounds[table.id]
            if len(played) == ROUNDS:  # Unless its player is being deleted.
                yield [
                    PlayedRound(each.penalties[POSITION], name, each.play.moves, each.play.movers) for each in played
                ]
        par_moves = DaySecret.objects.values_list("par_moves", flat=True).get(day=day)
        if day.par_scores and par_moves:
            pairs = zip(day.par_scores, par_moves, strict=True)
            yield [PlayedRound(points, "", tuple(map(parse_move, moves))) for points, moves in pairs]


def _mark(points: int, par: int) -> str:
    if points == par:
        return "⬜"
    return "🟢" if points < par else "🔺"
