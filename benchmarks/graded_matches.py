"""Plays and grades matches for `benchmarks.storage`. Runs inside `sevens shell`."""

from itertools import cycle
from random import Random

import time_machine
from django.utils import timezone

from accounts.models import User
from games import seating, store
from games.bots import LEVELS
from games.features.drills.actions import make_drills
from games.features.drills.models import Drill
from games.features.reviews.actions import work_on_report
from games.features.reviews.models import Report, Review
from games.match.change import Change
from games.match.formats import PRACTICE
from games.match.steps import progress
from games.match.terms import Level, MadeBy
from games.models import SeatRow


def fill(matches: int, graded: int) -> None:
    """Every match is played. To save time, those after the first few get copies of what the judge made of those."""
    rng = Random(0)
    seats = [play(User.objects.create_user(f"player {number}"), rng) for number in range(matches)]
    for seat in seats[:graded]:
        for _ in range(seat.rounds + 1):
            work_on_report(seat_id=seat.pk)
        make_drills(seat_id=seat.pk)
    reviews = cycle(Review.objects.values("grades", "par", "par_as_dealt"))
    for seat, model in zip(seats[graded:], cycle(seats[:graded])):
        Review.objects.bulk_create(Review(seat=seat, round=at + 1, **next(reviews)) for at in range(seat.rounds))
        Report.objects.bulk_create([Report(seat=seat, **Report.objects.values("accuracy", "mistakes").get(seat=model))])
        for drill in Drill.objects.filter(player=model.player):
            drill.pk, drill.player_id, drill.match = None, seat.player_id or 0, seat.match
            drill.save()
    print(f"{matches} matches, of {Review.objects.count() / matches:.1f} rounds on average")


def play(player: User, rng: Random) -> SeatRow:
    """The person plays as Easy does, against Mediums, and takes a few seconds over each turn."""

    def play_a_turn(change: Change) -> Change:
        change = change if change.table.to_move else progress.deal(change)
        while seat := change.table.to_move:
            level, made_by = (Level.MEDIUM, MadeBy.BOT) if seat.is_bot else (Level.EASY, MadeBy.PLAYER)
            move = LEVELS[level].choose(change.whole.seat_view(seat.position), rng)
            change = progress.take_turn(change, seat.position, move, made_by)
            if not seat.is_bot:
                break
        return change

    with time_machine.travel(timezone.now()) as clock:
        code = seating.start_alone(PRACTICE, player=player, level=Level.MEDIUM)
        while not store.change(code, play_a_turn).table.has_ended:
            clock.shift(rng.uniform(1, 5))
    return player.seats.get()
