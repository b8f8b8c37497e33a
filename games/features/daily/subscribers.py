"""A try's result is written in the transaction that ends its match."""

from games import store
from games.features.daily.queries import POSITION
from games.match.events import MatchEnded
from games.match.public import PublicTable
from games.match.terms import Phase
from games.models import Attempt
from infra.days import day_of


@store.on(MatchEnded)
def note_the_result(event: MatchEnded, table: PublicTable) -> None:
    if table.format.is_daily and table.phase is Phase.FINISHED:
        seat, on_time = table.seats[POSITION], day_of(table.changed_at) == table.day
        Attempt.objects.filter(match=table.id).update(
            scores=[penalties[POSITION] for penalties in table.scores],
            total=seat.total,
            on_time=on_time,
            on_board=on_time and not table.is_repeat and bool(seat.person and seat.person.name),
        )
