"""How far a player has come."""

from dataclasses import dataclass

from accounts.models import User
from games.features.tour.formats import TOUR
from games.features.tour.models import StopMatch, StopWon
from games.features.tour.stops import BY_KEY, STOPS, Stop
from games.match.public import Seated, Summary
from games.queries import unfinished_seats


@dataclass(frozen=True)
class Progress:
    won: list[Stop]

    @property
    def next_stop(self) -> Stop | None:
        return next((stop for stop in STOPS if stop not in self.won), None)

    @property
    def open(self) -> list[Stop]:
        """Lists the stops that may be played. One that is won stays open if a new stop is put before it."""
        before = (None, *STOPS[:-1])
        return [stop for last, stop in zip(before, STOPS, strict=True) if not last or {last, stop} & set(self.won)]


def progress_of(player: User | None) -> Progress:
    keys = set(StopWon.objects.filter(player=player).values_list("stop", flat=True)) if player else set()
    return Progress([stop for stop in STOPS if stop.key in keys])


def unfinished_matches(player: User | None) -> dict[Stop, str]:
    """Gives, by stop, the code of each match that the player has yet to finish, oldest first."""
    if not player:
        return {}
    rows = StopMatch.objects.filter(match__in=unfinished_seats(player.pk).values("match")).order_by("match")
    return {BY_KEY[key]: code for key, code in rows.values_list("stop", "match__code")}


def stop_of(table: Summary) -> Stop | None:
    row = StopMatch.objects.filter(match=table.id).first() if table.format is TOUR else None
    return BY_KEY[row.stop] if row else None


def winner_of(table: Summary) -> int | None:
    """Gives the id of the table's one person, if they played their way to first place or a share of it."""
    return next((seat.player for seat in table.people if Seated(table, seat).place == 1), None)
