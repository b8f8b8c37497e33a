"""Grading a seat's choices: in one scored round, or in all of them for its report."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from random import Random

from django.db import IntegrityError
from django.utils import timezone

from accounts.locks import locked
from games import live, store
from games.bots import thinking
from games.features.reviews.models import Report, Review
from games.features.reviews.queries import NotScored, replay_of, report_of
from games.models import Match, SeatRow
from infra.memos import Memo
from infra.rate_limits import RateLimit
from infra.tasks import send_task

NEW_REVIEWS = RateLimit("reviews", limit=300, seconds=600)
RECENT_REQUESTS = RateLimit("reviews-lately", limit=0, seconds=60)  # Only counted.
LOST_AFTER = timedelta(seconds=15)
UNDER_WAY = Memo("grading", seconds=LOST_AFTER.seconds)
# On a site too busy to keep up, a report is dropped, and is asked for again by a page that is still waiting.
PATIENCE_SECONDS = 60
ROUNDS_IN_A_TURN = 8  # Rounds cost the judge far less together than one by one.


def announce_findings(*, player_id: int | None) -> None:
    """Tells a player's profile and drills that the judge has finished with one of their matches."""
    live.publish(f"findings.{player_id}")


def open_review(*, round_number: int, seat_id: int, address: str, asker: int | None = None) -> Review | None:
    """Gives a seat's review of a round, and has it graded if it is new or its task seems lost.

    There is none for an address that is over its limit.
    """
    stored = Review.objects.filter(round=round_number, seat_id=seat_id)
    review = stored.first()
    if not review:
        if not NEW_REVIEWS.allows(address):
            return None
        review, wanted = Review.objects.get_or_create(round=round_number, seat_id=seat_id)
    else:
        wanted = _revive_if_lost(review)
    if wanted:
        # Everybody's first comes before anybody's second. One that is already waiting keeps its place.
        stored.filter(turn=None).update(turn=RECENT_REQUESTS.count(asker or address))
        send_task("games.features.reviews.tasks.grade", queue="reviews")
    return review


def _revive_if_lost(review: Review) -> bool:
    """Starts a review afresh if its task seems lost. Of several callers at once, one is told to send it again."""
    if review.is_done or review.touched_at >= timezone.now() - LOST_AFTER:
        return False
    review.has_failed = False
    untouched = Review.objects.filter(pk=review.pk, touched_at=review.touched_at)
    return bool(untouched.update(touched_at=timezone.now(), has_failed=False))


def ask_for_report(*, seat_id: int) -> None:
    """Starts on a seat's report, unless it is under way. Only a page that is waiting for it asks."""
    if not UNDER_WAY.get(seat_id):
        _send_report_task(seat_id)


def work_on_report(*, seat_id: int) -> None:
    """Grades some rounds and then goes to the back of the queue, so that a long match keeps nobody waiting."""
    UNDER_WAY.set(seat_id, "yes")  # It may have waited long in the queue.
    # The player may delete the match at any moment.
    with suppress(SeatRow.DoesNotExist, Match.DoesNotExist, NotScored, IntegrityError):
        row = SeatRow.objects.select_related("match", "player").get(pk=seat_id, player__isnull=False, report=None)
        done = set(Review.objects.filter(seat=row, par__isnull=False).values_list("round", flat=True))
        ungraded = sorted(set(range(1, row.rounds + 1)) - done)
        now, later = ungraded[:ROUNDS_IN_A_TURN], ungraded[ROUNDS_IN_A_TURN:]
        with _announcing(row):
            with _still_held(row):
                reviews = [Review.objects.get_or_create(round=number, seat=row)[0] for number in now]
            grade(review_ids=[review.pk for review in reviews])
        if later:
            _send_report_task(seat_id)
        elif row.match.ended_at:
            _sum_up(row)


def _sum_up(row: SeatRow) -> None:
    table = store.summary_of(row.match.code, row.player_id)
    report = report_of(table, table.seats[row.position])
    found = {"accuracy": report.accuracy, "mistakes": report.stored_mistakes()}
    with _still_held(row):
        Report.objects.get_or_create(seat=row, defaults=found)
    announce_findings(player_id=row.player_id)


@contextmanager
def _announcing(row: SeatRow) -> Iterator[None]:
    """Tells the pages that wait on this seat afterwards, whether the judge has something new or has failed."""
    try:
        yield
    finally:
        live.publish(f"grades.{row.match.code}.{row.position}")


@contextmanager
def _still_held(row: SeatRow) -> Iterator[None]:
    """Holds the seat's player, so that nothing is written about one who has just been deleted."""
    with locked(*filter(None, [row.player])):
        SeatRow.objects.get(pk=row.pk, player__isnull=False)
        yield


def _send_report_task(seat_id: int) -> None:
    UNDER_WAY.set(seat_id, "yes")
    send_task("games.features.reviews.tasks.report", seat_id, queue="reviews", expires=PATIENCE_SECONDS)


def grade_next() -> None:
    """Grades the review whose turn it is."""
    waiting = Review.objects.filter(turn__isnull=False).order_by("turn", "pk")
    while pk := waiting.values_list("pk", flat=True).first():
        if waiting.filter(pk=pk).update(turn=None, touched_at=timezone.now()):
            if waiting.exists():  # Its own task may have been lost.
                send_task("games.features.reviews.tasks.grade", queue="reviews", expires=PATIENCE_SECONDS)
            if review := Review.objects.filter(pk=pk).select_related("seat__match").first():
                with _announcing(review.seat):
                    grade(review_ids=[pk])
            return


def grade(*, review_ids: list[int]) -> None:
    """Grades some of one seat's reviews. If two workers do so at once, the grades that are stored first stand."""
    ungraded = Review.objects.filter(pk__in=review_ids, par__isnull=True)
    reviews = list(ungraded.select_related("seat__match").order_by("round"))
    if not reviews:
        return
    try:
        for review, found in zip(reviews, _findings(reviews), strict=True):
            ungraded.filter(pk=review.pk).update(**found)
    except Exception:
        ungraded.update(has_failed=True, touched_at=timezone.now())
        raise


def _findings(reviews: list[Review]) -> Iterator[dict[str, object]]:
    seat = reviews[0].seat
    replays = [replay_of(seat.match.code, review.round, seat.player_id) for review in reviews]
    turns = [replay.choices_of(seat.position) for replay in replays]
    choices = [
        (replay.seen_at(index, seat.position), replay.play.moves[index])
        for replay, indices in zip(replays, turns, strict=True)
        for index in indices
    ]
    deals = [(replay.play.before(0), replay.round.totals_before) for replay in replays]
    graded = thinking.think(thinking.grade, choices, Random(0))
    pars = thinking.think(thinking.pars, deals, seat.position)
    options = iter(graded.result())
    for indices, (par, as_dealt) in zip(turns, pars.result(), strict=True):
        grades = {str(index): next(options) for index in indices}
        yield {"grades": grades, "par": par, "par_as_dealt": as_dealt}
