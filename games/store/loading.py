"""From rows to values."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any

from django.db import transaction
from django.db.models import Prefetch, QuerySet, prefetch_related_objects

from accounts.models import User
from games.match.formats import FORMATS
from games.match.public import PublicTable, Seated, Summary
from games.match.ratings import Skill
from games.match.seat import Person, Rated, Seat
from games.match.secrecy import Secrets
from games.match.table import Table
from games.match.terms import Forfeit, Level, Phase, Presence
from games.models import Match, Rating, RatingChange, SeatRow
from games.models.hidden import RoundRow, SecretRow
from games.rules import Card, Game, Round, Rules, parse_move
from games.store import cache
from games.store.namesakes import told_apart
from infra import prepared

# The fields that are stored just as they are, under the same names.
MATCH_FIELDS = (
    *("clock", "listed", "set_moves", "assisted", "version", "moved_in", "stalled"),
    *("is_repeat", "waiting_since", "changed_at", "started_at", "ended_at"),
)
SEAT_FIELDS = (
    *("guest_name", "is_program", "is_host", "ready", "seen_at", "timeouts", "timeouts_in_a_row", "moves_missed"),
    *("total", "rounds", "rounds_won", "bots_rounds", "bots_points", "bot_moved_last", "place", "ended_at"),
    *("autoplay", "character"),
)

MATCH = prepared.Select(Match, SecretRow, source="games_match JOIN games_matchsecret ON match_id = id WHERE code = %s")
SEATS = """games_seat
    LEFT JOIN accounts_user ON accounts_user.id = games_seat.player_id
    LEFT JOIN games_rating ON games_rating.player_id = games_seat.player_id
    LEFT JOIN games_ratingchange ON seat_id = games_seat.id
    WHERE match_id IN ({matches}) ORDER BY position"""
ROUNDS = prepared.Select(RoundRow, source="games_round WHERE match_id = %s ORDER BY number")
MOVES = 'SELECT code FROM games_move WHERE round_id = %s ORDER BY "index"'
SEATS_IN_FULL = Prefetch("seats", SeatRow.objects.select_related("player__rating", "rating_change"))


def load(code: str) -> Table:
    """Reads a match whole. It takes no lock, but reads again if a change landed between its queries."""
    table = _read(code)
    while table.public.version != version_of(code):
        table = _read(code)
    transaction.on_commit(partial(cache.add, table))
    return table


def version_of(code: str) -> int:
    for (version,) in prepared.rows("SELECT version FROM games_match WHERE code = %s", [code]):
        return int(version)
    raise Match.DoesNotExist


def summaries(matches: Iterable[Match]) -> list[Summary]:
    """Turns matches into summaries with one more query, however many there are."""

    def seat(match: Match, row: SeatRow) -> Seat:
        return _seat(match, row, row.player, getattr(row.player, "rating", None), getattr(row, "rating_change", None))

    matches = list(matches)
    prefetch_related_objects(matches, SEATS_IN_FULL)
    return [Summary(**_fields(match, (seat(match, row) for row in match.seats.all()))) for match in matches]


def seated(seats: QuerySet[SeatRow]) -> list[Seated]:
    own = list(seats.select_related("match"))
    rows = defaultdict(list)
    for row in _seats_in(len(own))(*(each.match_id for each in own)) if own else []:
        rows[row[0].match_id].append(row)
    tables = [Summary(**_fields(it.match, (_seat(it.match, *row) for row in rows[it.match_id]))) for it in own]
    # By id, since a waiting room's seats may have closed up between the two queries.
    pairs = zip(tables, own, strict=True)
    return [Seated(table, seat) for table, row in pairs for seat in table.seats if seat.id == row.pk]


def person_of(player: User) -> Person:
    return _person(player, Rating.objects.filter(player=player).first())


def person_from(player: User) -> Person:
    """Does what `person_of` does with no query, for a player who has just been read with their rating."""
    return _person(player, getattr(player, "rating", None))


def round_from(hands: Iterable[Iterable[str]], moves: Iterable[str], rules: Rules, number: int) -> Round:
    deal = tuple(frozenset(map(Card.parse, hand)) for hand in hands)
    return Round(deal, tuple(map(parse_move, moves)), rules, number)


@lru_cache
def _seats_in(matches: int) -> prepared.Select:
    source = SEATS.format(matches=", ".join(["%s"] * matches))
    return prepared.Select(SeatRow, User, Rating, RatingChange, source=source)


def _read(code: str) -> Table:
    for match, secret in MATCH(code):
        fields = _fields(match, (_seat(match, *rows) for rows in _seats_in(1)(match.pk)))
        secrets = Secrets(secret.secret, secret.salt)
        rounds = [row for (row,) in ROUNDS(match.pk)]
        if not rounds:
            return Table(PublicTable(**fields), secrets)
        moves = rounds[-1].folded_moves.split()[::3] or [move for (move,) in prepared.rows(MOVES, [rounds[-1].pk])]
        play = round_from(rounds[-1].hands, moves, fields["rules"], rounds[-1].number)
        scores = tuple(tuple(row.penalties) for row in rounds if row.penalties)
        for_passes = tuple(tuple(row.for_passes or [0] * len(row.hands)) for row in rounds if row.penalties)
        public = PublicTable(**fields, scores=scores, for_passes=for_passes, round=play.public_view)
        return Table(public, secrets, play.deal, play.moves)
    raise Match.DoesNotExist


def _fields(match: Match, seats: Iterable[Seat]) -> dict[str, Any]:
    return {name: getattr(match, name) for name in ("id", "code", "fingerprint", "taken_from_round", *MATCH_FIELDS)} | {
        "format": FORMATS[match.format],
        "game": Game(match.game),
        "rules": Rules.from_json(match.rules),
        "cut_from": None if match.cut_from is None else Rules.from_json(match.cut_from),
        "level": Level(match.level),
        "previous": match.previous_id,
        "taken_from": match.taken_from_id,
        "phase": Phase(match.phase),
        "seats": told_apart(tuple(seats)),
        "removed": tuple(match.removed),
    }


def _seat(match: Match, row: SeatRow, player: User | None, rating: Rating | None, rated: RatingChange | None) -> Seat:
    return Seat(
        **{name: getattr(row, name) for name in ("id", "position", *SEAT_FIELDS)},
        is_solo=FORMATS[match.format].is_solo,
        presence=Presence(row.presence),
        person=_person(player, rating) if player else None,
        weakest_bot=Level(row.weakest_bot) if row.weakest_bot else None,
        forfeit=Forfeit(row.forfeit) if row.forfeit else None,
        rated=Rated(rated.mu_before, rated.mu_after) if rated else None,
    )


def _person(player: User, rating: Rating | None) -> Person:
    guest = Person(player.pk, face=player.shown_face, autoplay=bool(player.autoplay))
    if player.is_guest:
        return guest
    return guest._replace(name=player.username, rating=round((rating or Skill()).mu), has_profile=player.is_active)
