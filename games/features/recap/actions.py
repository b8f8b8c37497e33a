from django.db.models import Q

from games import live, store
from games.features.recap.models import Bookmark
from games.rules import Reason, Refused, Why


def note_seen(*, code: str, player_id: int | None, number: int, moves: int, has_ended: bool) -> None:
    """Moves the player's bookmark on to so many moves of that round. An older tab never moves it back."""
    table = store.summary_of(code, player_id)
    if not (seat := table.seat_of(player_id)):
        raise Refused(Reason.NOT_SEATED, Why.NO_SEAT)
    mark = Bookmark.objects.filter(seat=seat.id)
    if has_ended and table.has_ended:
        mark.delete()
        live.tell_players(player_id)
    elif number <= table.round_number:
        mark.filter(Q(round__lt=number) | Q(round=number, moves__lt=moves)).update(round=number, moves=moves)
