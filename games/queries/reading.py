"""Reads a match's table from the database."""

from django.db import connection

from accounts import prepared
from accounts.models import User
from games import rules
from games.models import Match, Rating, RatingChange, Round, Seat
from games.queries.table import Table

MATCH = prepared.Select(Match, source="games_match WHERE code = %s")
LOCKED_MATCH = prepared.Select(Match, source="games_match WHERE code = %s FOR UPDATE")
SEATS = prepared.Select(
    Seat,
    User,
    Rating,
    RatingChange,
    source="""games_seat
        LEFT JOIN accounts_user ON accounts_user.id = games_seat.player_id
        LEFT JOIN games_rating ON games_rating.player_id = games_seat.player_id
        LEFT JOIN games_ratingchange ON seat_id = games_seat.id
        WHERE match_id = %s ORDER BY position""",
)
ROUNDS = prepared.Select(Round, source="games_round WHERE match_id = %s ORDER BY number")
MOVES = 'SELECT code FROM games_move WHERE round_id = %s ORDER BY "index"'


def read_table(code: str) -> Table:
    """Reads without a lock, and again if a change landed between the queries."""
    while True:
        table = _table(MATCH, code)
        if version_of(code) == table.match.version:
            return table


def locked_table(code: str) -> Table:
    """On SQLite the transaction itself is the lock."""
    return _table(LOCKED_MATCH if connection.features.has_select_for_update else MATCH, code)


def version_of(code: str) -> int:
    for (version,) in prepared.rows("SELECT version FROM games_match WHERE code = %s", [code]):
        return int(version)
    raise Match.DoesNotExist


def _table(matches: prepared.Select, code: str) -> Table:
    for (match,) in matches(code):
        table = Table(match, [_seat(match, *row) for row in SEATS(match.pk)], [each for (each,) in ROUNDS(match.pk)])
        for earlier in table.rounds[:-1]:
            del earlier.hands, earlier.seed  # Nothing needs them, and a kept table would grow with every round.
        if table.rounds:
            moves = tuple(rules.parse_move(move) for (move,) in prepared.rows(MOVES, [table.rounds[-1].pk]))
            table.play = rules.Round(table.rounds[-1].deal, moves)
        return table
    raise Match.DoesNotExist


def _seat(match: Match, seat: Seat, player: User | None, rating: Rating | None, change: RatingChange | None) -> Seat:
    # As `select_related` would, but in one direction, so that a table is freed without the garbage collector.
    seat._state.fields_cache.update(match=match, player=player, rating_change=change)
    if player:
        player._state.fields_cache["rating"] = rating or Rating(player_id=player.pk)
    return seat
