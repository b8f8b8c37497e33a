"""Grading a seat's choices: in one scored round, or in all of them for its report."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from random import Random

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games import store
from games.bots import thinking
from games.features.lobby.actions import lock
from games.features.reviews.queries import replay_of, report_of
from games.features.reviews.report import MatchReport
from games.match.public import Summary
from games.match.seat import Seat
from games.models import Match, Report, Review, RoundRow, SeatRow
from infra.rate_limits import RateLimit
from infra.realtime.broadcast import broadcast
from infra.tasks import send_task

NEW_REVIEWS = RateLimit("reviews", most=300, seconds=600)
LATELY = RateLimit("reviews-lately", most=0, seconds=60)  # Only counted.
LOST_AFTER = timedelta(seconds=15)
ASKS = RateLimit("grading", most=1, seconds=LOST_AFTER.seconds)
# On a site too busy to keep up, work that nobody waits for is dropped, and is asked for again when somebody does.
PATIENCE_SECONDS = 60


def grades_group(code: str, position: int) -> str:
    return f"grades.{code}.{position}"


def announce_grades(*, code: str, position: int) -> None:
    """Tells the pages that wait on this seat that the judge has something new."""
    broadcast(grades_group(code, position), {"type": "graded"})


def open_review(*, round_id: int, seat_id: int, address: str, asker: int | None = None) -> Review | None:
    """Starts the grading, or starts it again if its task seems lost. None if the address is over the limit."""
    stored = Review.objects.filter(round_id=round_id, seat_id=seat_id)
    if not (review := stored.first()):
        if not NEW_REVIEWS.allows(address):
            return None
        review, wanted = Review.objects.get_or_create(round_id=round_id, seat_id=seat_id)
    else:
        lost = not review.is_done and review.touched_at < timezone.now() - LOST_AFTER
        afresh = {"touched_at": timezone.now(), "has_failed": False}
        wanted = lost and bool(stored.filter(touched_at=review.touched_at).update(**afresh))
        review.has_failed &= not lost
    if wanted:
        # Everybody's first comes before anybody's second. One that is already waiting keeps its place.
        stored.filter(turn=None).update(turn=LATELY.count(asker or address))
        send_task("games.tasks.grade", review.pk, queue="reviews")
    return review


def keep_up(table: Summary, seat: Seat) -> MatchReport | None:
    """Has the seat's scored rounds graded as they come, and gives its report once the match has ended."""
    if not (table.format.in_statistics and table.rounds_scored):
        return None
    ask_for_report(seat_id=seat.id, stage=f"{table.rounds_scored}:{table.has_ended}")
    return report if table.has_ended and (report := report_of(table, seat)).size else None


def ask_for_report(*, seat_id: int, stage: str = "") -> None:
    """Asking again at the same stage of a match does nothing, until the task may have been lost."""
    if ASKS.allows(f"{seat_id}:{stage}"):
        _send_report_task(seat_id)


def work_on_report(*, seat_id: int) -> None:
    """Grades one round and goes to the back of the queue, so that one long match keeps nobody else waiting."""
    # The player may delete the match at any moment.
    with suppress(SeatRow.DoesNotExist, Match.DoesNotExist, RoundRow.DoesNotExist, IntegrityError):
        row = SeatRow.objects.select_related("match", "player").get(pk=seat_id, player__isnull=False, report=None)
        done = row.reviews.filter(par__isnull=False).values("round")
        if round_ := row.match.rounds.filter(penalties__isnull=False).exclude(pk__in=done).first():
            with _still_held(row):
                review, _ = Review.objects.get_or_create(round=round_, seat=row)
            grade(review_id=review.pk)
            _send_report_task(seat_id)
        elif row.match.ended_at:
            table = store.summary_of(row.match.code, row.player_id)
            report = report_of(table, table.seats[row.position])
            found = {"accuracy": report.accuracy, "mistakes": report.stored_mistakes()}
            with _still_held(row):
                Report.objects.get_or_create(seat=row, defaults=found)


@contextmanager
def _still_held(row: SeatRow) -> Iterator[None]:
    """So that nothing is written about a player who has just been deleted."""
    with transaction.atomic():
        if row.player:
            lock(row.player)
        SeatRow.objects.get(pk=row.pk, player__isnull=False)
        yield


def _send_report_task(seat_id: int) -> None:
    send_task("games.tasks.report", seat_id, queue="reviews", expires=PATIENCE_SECONDS)


def grade_next() -> None:
    """Whichever review's turn it is, which may not be the one whose task this is."""
    waiting = Review.objects.filter(turn__isnull=False).order_by("turn", "pk")
    while pk := waiting.values_list("pk", flat=True).first():
        if waiting.filter(pk=pk).update(turn=None, touched_at=timezone.now()):
            if waiting.exists():  # Its own task may have been lost.
                send_task("games.tasks.grade", pk, queue="reviews", expires=PATIENCE_SECONDS)
            grade(review_id=pk)
            return


def grade(*, review_id: int) -> None:
    """Every attempt gives the same grades, so two workers may make one at once."""
    stored = Review.objects.filter(pk=review_id, par__isnull=True)
    if not (review := stored.select_related("round__match", "seat").first()):
        return
    try:
        _grade(review, stored)
    except Exception:
        stored.update(has_failed=True, touched_at=timezone.now())
        raise
    finally:
        announce_grades(code=review.round.match.code, position=review.seat.position)


def _grade(review: Review, stored: QuerySet[Review]) -> None:
    replay = replay_of(review.round.match.code, review.round.number, review.seat.player_id)
    position = review.seat.position
    indices = replay.choices_of(position)
    choices = [(replay.seen_at(index, position), replay.play.moves[index]) for index in indices]
    graded = thinking.think(thinking.grade, choices, Random(0))
    par, as_dealt = thinking.think(thinking.pars, replay.play.before(0), position, replay.round.totals_before).result()
    grades = dict(zip(map(str, indices), graded.result(), strict=True))
    stored.update(grades=grades, par=par, par_as_dealt=as_dealt)
