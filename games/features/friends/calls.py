"""Tells a player of their invitations, and of who would like to be their friend."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from games import seating, store
from games.calls import Call, with_pace
from games.features.friends.models import Friendship, Invitation
from games.features.friends.queries import MAX_REQUESTS_SHOWN, requests_to
from games.match.terms import Phase
from games.words.names import name_of


def to_tables(player_id: int) -> Iterator[Call]:
    # Every page asks, and nearly always there is none, so nothing is joined.
    waiting = Invitation.objects.filter(invitee=player_id, is_delivered=True)
    invitations = list(waiting.prefetch_related("match").order_by("-pk"))
    for invitation, room in zip(invitations, store.summaries(each.match for each in invitations), strict=True):
        sender = room.seat_of(invitation.sender_id) if room.phase is Phase.WAITING else None
        is_open = (room.free_seats or room.may_grow) and player_id not in room.removed and not room.seat_of(player_id)
        if sender and is_open and not seating.is_avoided_by_host(room, invitation.invitee):
            url = reverse("table", args=[room.code])
            yield Call(
                kind="invitation",
                key=f"invitation:{room.code}",
                sender=sender.name,
                text=with_pace(
                    _("%(name)s invites you to play.") % {"name": name_of(sender.called, translation)}, room
                ),
                label=_("Sit down") if room.free_seats else _("Go to the table"),
                url=url,
                action=reverse("join", args=[room.code]) if room.free_seats else "",
                is_sent_on=True,
                known_on=(url,),
            )


def to_be_friends(player_id: int) -> Iterator[Call]:
    if not Friendship.objects.filter(friend=player_id, is_accepted=False).exists():
        return
    for request in requests_to(player_id)[:MAX_REQUESTS_SHOWN]:
        name = request.player.username
        url = reverse("profile", args=[name])
        yield Call(
            kind="friend",
            key=f"friend:{request.pk}",
            sender=name,
            text=_("%(name)s would like to be your friend.") % {"name": name},
            label=_("Accept"),
            url=url,
            action=reverse("friend", args=[name]),
            known_on=(url, reverse("friends")),
        )
