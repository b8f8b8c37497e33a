from contextlib import suppress
from functools import partial
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks, live, player_data, seating, store
from games.match.events import LineUpChanged
from games.match.public import PublicTable
from games.match.steps import sitting
from games.match.terms import Phase
from games.models import Match
from games.queries import LIVE_FOR, unfinished_seats


@receiver(pre_delete, sender=User)
def forget_the_player(instance: User, **kwargs: Any) -> None:
    player_data.forget(player=instance)
    # The admin's log keeps the name of whatever was changed there.
    LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(instance.pk)).delete()


@receiver(post_save, sender=User)
def free_the_seats_of_the_locked_out(instance: User, **kwargs: Any) -> None:
    if not instance.is_active:
        seating.change_matches_of(instance.seats.filter(ended_at=None), partial(sitting.leave, player=instance.pk))


@receiver(hooks.match_event, sender=LineUpChanged)
def tell_the_players(event: LineUpChanged, table: PublicTable, **kwargs: Any) -> None:
    if not table.format.is_solo:
        live.tell_players(*event.players)


@receiver(hooks.player_online)
def keep_their_seats(player: User, **kwargs: Any) -> None:
    """Counts somebody who is on any page as present in their waiting rooms, since a call will reach them."""
    rooms = player.seats.filter(ended_at=None, match__phase=Phase.WAITING)
    for code in rooms.values_list("match__code", flat=True):
        with suppress(Match.DoesNotExist):
            seating.keep_seat(code=code, player=player.pk)


@receiver(account_hooks.face_changed)
def show_the_new_face(player: User, **kwargs: Any) -> None:
    seats = unfinished_seats(player.pk).filter(match__changed_at__gt=timezone.now() - LIVE_FOR)
    seating.change_matches_of(seats, partial(sitting.show_again, person=store.person_of(player)))


@receiver(account_hooks.downloading)
def add_how_they_are_reached(player: User, account: dict[str, object], **kwargs: Any) -> dict[str, object]:
    account["appears_offline"] = player.appears_offline
    return {"dismissed_calls": list(player.dismissed_calls.order_by("pk").values_list("key", flat=True))}
