from typing import Any

from django.dispatch import receiver

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks, live
from games.calls import Call
from games.features.friends import actions, calls, queries
from games.features.friends.models import Friendship, Invitation
from games.match.events import GotUp, LineUpChanged
from games.match.public import PublicTable


@receiver(hooks.calls)
def call_the_player(player_id: int, **kwargs: Any) -> list[Call]:
    return [*calls.to_tables(player_id), *calls.to_be_friends(player_id)]


@receiver(hooks.companions)
def list_their_friends(player_id: int, **kwargs: Any) -> list[int]:
    return queries.friend_ids(player_id)


@receiver(hooks.began_avoiding)
def end_the_friendship(player_id: int, other_id: int, **kwargs: Any) -> None:
    actions.part(player_id=player_id, other_id=other_id)


@receiver(hooks.match_event, sender=GotUp)
def take_back_their_invitations(event: GotUp, table: PublicTable, **kwargs: Any) -> None:
    invitations = Invitation.objects.filter(match=table.id, sender__in=[event.player])
    live.refresh_calls(*invitations.values_list("invitee", flat=True))
    invitations.delete()


@receiver(hooks.match_event, sender=LineUpChanged)
def settle_the_invitations(table: PublicTable, **kwargs: Any) -> None:
    """Tells those invited to a waiting room that it has changed, and drops the invitations that have had their day."""
    if table.format.is_solo or table.started_at not in (None, table.changed_at):
        return
    invitations = Invitation.objects.filter(match=table.id)
    if invitees := set(invitations.values_list("invitee", flat=True)):
        taken_up = invitations.filter(invitee__in=[seat.player for seat in table.people])
        (invitations if table.started_at else taken_up).delete()
        live.refresh_calls(*invitees)


@receiver(account_hooks.guest_merged)
def keep_the_guests_invitations(guest: User, account: User, **kwargs: Any) -> None:
    guest.invitations_sent.exclude(invitee=account).update(sender=account)


@receiver(account_hooks.downloading)
def add_the_friends(player: User, **kwargs: Any) -> dict[str, object]:
    return {"friends": queries.exported(player)}


@receiver(account_hooks.deleting)
def tell_those_they_asked(player: User, **kwargs: Any) -> None:
    live.tell_players(*Friendship.objects.filter(player=player, is_accepted=False).values_list("friend", flat=True))
