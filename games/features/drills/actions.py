"""Making drills of a match's mistakes, and setting when each comes back."""

from contextlib import suppress
from random import Random

from django.db import IntegrityError

from accounts.locks import locked
from accounts.models import User
from games import store
from games.bots import thinking
from games.bots.grades import GradedChoice
from games.bots.puzzles import Puzzle
from games.features.drills.models import Drill
from games.features.drills.queries import drills_of, seats_awaiting_drills
from games.features.reviews.actions import announce_findings, ask_for_report
from games.features.reviews.models import Report
from games.features.reviews.queries import report_of
from games.models import Match, SeatRow
from games.rules import Move
from infra.days import A_DAY, today
from infra.rate_limits import RateLimit
from infra.tasks import send_task

GAPS = (1, 3, 7)  # Days until it comes back, by how often it has been right since it was last wrong.
MAX_DRILLS_PER_MATCH = 5
ASKED_AT_ONCE = 3
ASKS = RateLimit("drilling", limit=1, seconds=60)


def catch_up(*, player: User) -> list[SeatRow]:
    """Gives the seats whose drills are still to come, and sets the judge to work on the latest."""
    seats = seats_awaiting_drills(player)
    for seat in seats[:ASKED_AT_ONCE]:
        if not Report.objects.filter(seat=seat).exists():
            ask_for_report(seat_id=seat.pk)
        elif ASKS.allows(seat.pk):
            send_task("games.features.drills.tasks.make_drills", seat.pk, queue="reviews")
    return seats


def make_drills(*, seat_id: int) -> None:
    """Makes drills of the costliest mistakes that a second grading, on other guesses, finds just as clear."""
    # The player may delete the match, or their account, at any moment.
    with suppress(SeatRow.DoesNotExist, Match.DoesNotExist, IntegrityError):
        row = SeatRow.objects.select_related("match").get(pk=seat_id, player__isnull=False)
        table = store.summary_of(row.match.code, row.player_id)
        rounds = report_of(table, table.seats[row.position]).rounds
        clear = [turn for each in rounds for turn in each.turns if turn.choice.is_clear_mistake]
        for turn in sorted(clear, key=lambda turn: turn.severity, reverse=True)[:MAX_DRILLS_PER_MATCH]:
            view, played = turn.view, turn.choice.played.move
            [options] = thinking.think(thinking.grade, [(view, played)], Random(f"again {turn.index}")).result()
            if puzzle := Puzzle.agreed(view, turn.choice, GradedChoice.from_json(options, played, view.rules)):
                row.refresh_from_db(fields=["player"])  # A guest may have signed up meanwhile.
                fresh = {
                    "puzzle": puzzle.as_json(),
                    "match": row.match,
                    "round": turn.replay.round.number,
                    "severity": turn.severity,
                    "due_on": today(),
                }
                Drill.objects.get_or_create(player_id=row.player_id, key=puzzle.key, defaults=fresh)
        Report.objects.filter(seat=row).update(has_drills=True)
        announce_findings(player_id=row.player_id)


def answer(*, player: User, puzzle: Puzzle, move: Move) -> None:
    """Notes an answer, if it is the first or the drill is due. A starter that was never missed is done."""
    with locked(player):
        drill, is_new = Drill.objects.get_or_create(
            player=player, key=puzzle.key, defaults={"puzzle": puzzle.as_json()}
        )
        if not is_new and not (drill.due_on and drill.due_on <= today()):
            return
        is_right = move == puzzle.best
        drill.was_missed = not is_right
        drill.right_in_a_row = drill.right_in_a_row + 1 if is_right else 0
        is_learnt = is_right and (is_new or drill.right_in_a_row >= len(GAPS))
        drill.due_on = None if is_learnt else today() + GAPS[drill.right_in_a_row] * A_DAY
        drill.save()


def adopt_drills(*, guest: User, account: User) -> None:
    drills_of(guest).exclude(key__in=drills_of(account).values("key")).update(player=account)
