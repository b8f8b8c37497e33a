"""Asking, accepting and inviting. To somebody who is blocked, each looks as if it had worked."""

from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.locks import locked
from accounts.models import User
from games import live, seating, store
from games.circles import people_avoided_by, people_avoiding
from games.features.friends import queries
from games.features.friends.models import Friendship, Invitation
from games.match.public import Summary
from games.match.steps.sitting import leave_room
from games.match.terms import Level, Phase
from games.models import Match
from games.queries import last_guest_name
from games.rules import Chosen, Reason, Refused, Why
from infra.rate_limits import RateLimit

HOUR, DAY = 60 * 60, 24 * 60 * 60
MAX_FRIENDS = 500
MAX_UNANSWERED = 100
REQUESTS = RateLimit("requests", limit=100, seconds=DAY)
REQUESTS_TO_ONE = RateLimit("requests_to_one", limit=3, seconds=7 * DAY)
INVITATIONS = RateLimit("invitations", limit=60, seconds=HOUR)
INVITATIONS_TO_ONE = RateLimit("invitations_to_one", limit=10, seconds=HOUR)


def befriend(*, player: User, other: User) -> None:
    """Asks the other to be the player's friend, or accepts if they have asked."""
    if other == player:
        raise Refused(Reason.ILLEGAL, _("That is you."))
    with locked(*sorted((player, other), key=lambda each: each.pk)):
        _require_not_avoided(player, other)
        is_delivered = other.pk not in people_avoiding(player.pk)
        rows = {row.player_id: row for row in queries.between(player.pk, other.pk)}
        own, theirs = rows.get(player.pk), rows.get(other.pk)
        if own and (own.is_accepted or own.is_delivered or not is_delivered):
            return
        _require_room_for_a_friend(player)
        if theirs and is_delivered:
            _require_room_for_a_friend(other)
        elif not own:
            _require_within_limits_to_ask(player, other)
        Friendship.objects.update_or_create(player=player, friend=other, defaults={"is_delivered": is_delivered})
        if theirs and is_delivered:
            queries.between(player.pk, other.pk).update(is_accepted=True, is_delivered=True)
        live.tell_players(player.pk, other.pk if is_delivered else None)


def part(*, player_id: int, other_id: int) -> None:
    """Declines, withdraws or ends a friendship, and takes back any invitations between the two."""
    with locked(*User.objects.filter(pk__in=[player_id, other_id]).order_by("pk")):
        ended = queries.between(player_id, other_id).exclude(player=other_id, is_delivered=False)
        either_way = Q(sender=player_id, invitee=other_id) | Q(sender=other_id, invitee=player_id, is_delivered=True)
        invitations = Invitation.objects.filter(either_way)
        is_news = ended.filter(is_delivered=True).exists() or invitations.filter(is_delivered=True).exists()
        ended.delete()
        invitations.delete()
        live.tell_players(player_id, other_id if is_news else None)


def set_appears_offline(*, player: User, appears_offline: bool) -> None:
    User.objects.filter(pk=player.pk).update(appears_offline=appears_offline)


@transaction.atomic
def invite(*, code: str, player: User | None, invitee: User | None) -> None:
    room = _own_waiting_room(code, player)
    if not (player and invitee):
        raise Refused(Reason.FORBIDDEN, _("No account has that name. It may have been deleted."))
    _require_not_avoided(player, invitee)
    is_delivered = invitee.pk not in people_avoiding(player.pk)
    if is_delivered and not queries.may_invite(player, invitee):
        why = _("You can invite friends, members of your clubs, and anybody who has finished a casual match with you.")
        raise Refused(Reason.FORBIDDEN, why)
    pair = {"match_id": room.id, "sender": player, "invitee": invitee}
    if room.seat_of(invitee.pk) or Invitation.objects.filter(**pair).exists():
        return
    if invitee.pk in room.removed:
        raise Refused(Reason.ILLEGAL, _("The host has removed %(name)s from this table."), name=invitee.username)
    if not (room.free_seats or room.may_grow):
        raise Refused(Reason.ILLEGAL, Why.FULL)
    if not (INVITATIONS_TO_ONE.allows(f"{player.pk}:{invitee.pk}") and INVITATIONS.allows(player.pk)):
        why = _("You can send %(most)s invitations an hour, and %(each)s to any one person.")
        raise Refused(Reason.TOO_MANY, why, most=INVITATIONS.limit, each=INVITATIONS_TO_ONE.limit)
    Invitation.objects.create(is_delivered=is_delivered, **pair)
    live.refresh_calls(invitee.pk if is_delivered else None)


@transaction.atomic
def challenge(*, player: User, invitee: User, chosen: Chosen, level: Level, clock: int) -> str:
    """Opens a table by invitation and invites one person to it, or else does neither. Returns its code."""
    if invitee == player:
        raise Refused(Reason.ILLEGAL, _("That is you."))
    game, rules = chosen
    # An earlier challenge on the same terms is called off, or the friend would have two tables to choose from.
    earlier = player.invitations_sent.filter(invitee=invitee, match__game=game, match__clock=clock)
    for room in store.summaries(each.match for each in earlier.select_related("match")):
        if not room.has_company and room.rules == rules and Invitation.objects.filter(match=room.id).count() == 1:
            transaction.on_commit(partial(store.change_each, [room.code], partial(leave_room, player=player.pk)))
    name = last_guest_name(player)
    code = seating.open_table(player=player, guest_name=name, game=game, rules=rules, level=level, clock=clock)
    invite(code=code, player=player, invitee=invitee)
    return code


def _own_waiting_room(code: str, player: User | None) -> Summary:
    """Locks the match, so that it cannot start or go before the invitation is stored."""
    Match.objects.select_for_update(no_key=True).get(code=code)
    room = store.summary_of(code, player.pk if player else None)
    if not (player and room.seat_of(player.pk)):
        raise Refused(Reason.NOT_SEATED, Why.NO_SEAT)
    if room.phase is not Phase.WAITING:
        raise Refused(Reason.ILLEGAL, Why.FINISHED if room.has_ended else Why.STARTED)
    return room


def _require_not_avoided(player: User, other: User) -> None:
    if other.pk in people_avoided_by(player.pk):
        raise Refused(Reason.ILLEGAL, _("You have blocked %(name)s. Unblock them first."), name=other.username)


def _require_room_for_a_friend(player: User) -> None:
    if player.friendships.filter(is_accepted=True).count() >= MAX_FRIENDS:
        why = _("%(name)s has %(most)s friends, which is the most that anybody can have.")
        raise Refused(Reason.TOO_MANY, why, name=player.username, most=MAX_FRIENDS)


def _require_within_limits_to_ask(player: User, other: User) -> None:
    if player.friendships.filter(is_accepted=False).count() >= MAX_UNANSWERED:
        why = _("You have %(most)s requests that nobody has answered. Withdraw one first.")
        raise Refused(Reason.TOO_MANY, why, most=MAX_UNANSWERED)
    if not (REQUESTS_TO_ONE.allows(f"{player.pk}:{other.pk}") and REQUESTS.allows(player.pk)):
        why = _("You can ask %(most)s people a day to be your friend, and any one of them %(each)s times a week.")
        raise Refused(Reason.TOO_MANY, why, most=REQUESTS.limit, each=REQUESTS_TO_ONE.limit)
