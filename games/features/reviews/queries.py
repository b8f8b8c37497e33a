"""Scored rounds, their records, and what the judge made of them."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import orjson
from django.db.models import BinaryField, ExpressionWrapper, F

from games import store
from games.features.reviews.models import Review
from games.features.reviews.replay import Replay
from games.features.reviews.report import MatchReport
from games.features.reviews.verdicts import Verdicts
from games.match.public import Summary
from games.match.seat import Seat
from games.match.terms import MadeBy
from games.records.writing import Scored, record
from games.rules import parse_move
from games.rules.remarks import Remark
from games.store import ScoredRound
from games.words.language import ENGLISH
from games.words.remarks import reason_for

# Every stored option has its card somewhere before its remark, which is the only object within it.
OPTION = re.compile(rb'"card":"([^"]+)"[^{]*(\{[^}]*\})')


class NotScored(Exception):
    """The match has no such round, or has not finished it."""


def replay_of(code: str, number: int, viewer: int | None) -> Replay:
    """Gives a round with every hand open. Raises `NotScored` unless the viewer may see it."""
    table = store.summary_of(code, viewer)
    for round_ in store.scored_rounds([table], viewer, only=number)[table.id]:
        return Replay(table, round_)
    raise NotScored


def report_of(table: Summary, seat: Seat) -> MatchReport:
    """Gives a seat's report so far. Somebody who left is not charged with what a bot then took."""
    rounds = store.scored_rounds([table], seat.player)[table.id]
    if seat.has_left:
        rounds = [each for each in rounds if not _was_finished_by_a_bot(each, seat)]
    reviews = {review.round: review for review in Review.objects.filter(seat=seat.id)}
    done = []
    for round_ in rounds:
        review = reviews.get(round_.number)
        if review and review.is_done:
            done.append(Verdicts(Replay(table, round_), review, seat.position, is_you=True))
    has_failed = any(review.has_failed and not review.is_done for review in reviews.values())
    return MatchReport(table, seat.position, len(rounds), done, has_failed)


def _was_finished_by_a_bot(round_: ScoredRound, seat: Seat) -> bool:
    # At a big table, a round can end before a seat's first turn.
    return any(round_.made_by[index] is MadeBy.BOT for index in round_.play.turns_of(seat.position)[-1:])


def record_of(table: Summary, rounds: list[ScoredRound]) -> dict[str, Any]:
    """Writes the match record: the scored rounds, and all that is needed to check them."""
    seats = [None if seat.is_empty else _seat_in_record(table, seat) for seat in table.seats]
    scored = [Scored(each.hands, each.moves, each.penalties, each.seed) for each in rounds]
    return record(table.rules, seats, scored, table.fingerprint)


def exported_reviews(seat_ids: Iterable[int]) -> dict[int, list[dict[str, Any]]]:
    """Gives each seat's reviews for `orjson` to write, with each reason in English as well as in codes.

    The grades stay as text, since parsing them would be half of a download's time.
    """
    rows = Review.objects.filter(seat__in=seat_ids).order_by("seat_id", "round")
    as_stored = ExpressionWrapper(F("grades"), BinaryField())
    by_seat = defaultdict(list)
    for seat, number, par, as_dealt, zipped in rows.values_list("seat", "round", "par", "par_as_dealt", as_stored):
        grades = OPTION.sub(lambda found: found[0] + _reason(*found.groups()), zlib.decompress(zipped))
        by_seat[seat].append({"round": number, "par": par, "par_as_dealt": as_dealt, "grades": orjson.Fragment(grades)})
    return by_seat


@lru_cache(maxsize=20_000)
def _reason(card: bytes, remark: bytes) -> bytes:
    """Words a reason. It is kept because the same ones come up again and again."""
    words = reason_for(parse_move(card.decode()), Remark.from_json(orjson.loads(remark)), ENGLISH)
    return b',"reason":' + orjson.dumps(words)


def _seat_in_record(table: Summary, seat: Seat) -> dict[str, Any]:
    if seat.character:
        return {"name": seat.name, "bot": None, "character": seat.character}
    who = {"name": seat.name, "bot": (seat.weakest_bot or table.level) if seat.is_bot else None}
    marks = {"program": seat.is_program, "forfeited": seat.has_forfeited, "left": seat.has_left}
    return who | {name: True for name, applies in marks.items() if applies}
