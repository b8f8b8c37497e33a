"""What a player can do about a nuisance, and what the operator can."""

from functools import partial

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.lifecycle import guest_renamed
from accounts.models import Sanction, User
from games import store
from games.features.lobby import actions as lobby
from games.features.moderation.queries import guest_names
from games.match.change import Step
from games.match.steps import seating
from games.match.terms import Phase
from games.models import Block, Complaint, SeatRow, Ticket
from games.rules import Reason, Refused, Why
from infra.rate_limits import RateLimit

COMPLAINTS = RateLimit("complaints", most=20, seconds=24 * 60 * 60)
MAX_BLOCKS = 500


def complain(*, reporter: User, accused: User, name: str, about: str, note: str, match: int | None) -> None:
    """Saying the same twice is saying it once."""
    same = {"reporter": reporter, "accused": accused, "about": about, "note": note, "match_id": match}
    if not Complaint.objects.filter(closed_at=None, **same).exists():
        if not COMPLAINTS.allows(reporter.pk):
            raise Refused(Reason.TOO_MANY, Why.MANY_REPORTS, count=COMPLAINTS.most)
        Complaint.objects.create(name=name, **same)


def block(*, blocker: User, blocked: User, name: str) -> None:
    if blocker.blocks.exclude(blocked=blocked).count() >= MAX_BLOCKS:
        raise Refused(Reason.TOO_MANY, Why.MANY_BLOCKS, count=MAX_BLOCKS)
    Block.objects.get_or_create(blocker=blocker, blocked=blocked, defaults={"name": name})
    hosted = blocker.seats.filter(is_host=True, match__phase=Phase.WAITING).values("match")
    _change_each(blocked.seats.filter(match__in=hosted), partial(seating.leave_room, player=blocked.pk))


def close(*, complaints: QuerySet[Complaint], by: User) -> int:
    """Closes the open ones, and says how many. The note of one that has outlived somebody is no longer needed."""
    complaints.filter(Q(reporter=None) | Q(accused=None)).update(note="")
    return complaints.filter(closed_at=None).update(closed_at=timezone.now(), closed_by=by)


@transaction.atomic
def impose(sanction: Sanction) -> None:
    player = sanction.player
    # A guest's names are kept with their seats, which the sanction may take away.
    sanction.old_name = " / ".join(sorted(guest_names(player) - {sanction.new_name})) if player.is_guest else ""
    match sanction.kind:
        case Sanction.Kind.RENAME:
            _rename(sanction)
        case Sanction.Kind.BAR:
            Ticket.objects.filter(player=player).delete()
            listed = player.seats.filter(match__listed=True, match__phase=Phase.WAITING)
            _change_each(listed, partial(seating.leave_room, player=player.pk))
        case Sanction.Kind.LOCK:
            player.is_active = False
            player.save(update_fields=["is_active"])
    sanction.save()


def free_seats(player: User) -> None:
    Ticket.objects.filter(player=player).delete()
    _change_each(player.seats.filter(ended_at=None), partial(seating.leave, player=player.pk))


@transaction.atomic
def lift(*, sanctions: QuerySet[Sanction], by: User | None) -> int:
    lifted = list(sanctions.filter(lifted_at=None).select_related("player"))
    Sanction.objects.filter(pk__in=[each.pk for each in lifted]).update(lifted_at=timezone.now(), lifted_by=by)
    for player in {each.player for each in lifted if each.kind == Sanction.Kind.LOCK}:
        if not player.sanction(Sanction.Kind.LOCK):
            User.objects.filter(pk=player.pk).update(is_active=True)
    return len(lifted)


def end_locks() -> None:
    """The other sanctions end by their dates alone."""
    if (ended := Sanction.objects.filter(kind=Sanction.Kind.LOCK, lifted_at=None, until__lte=timezone.now())).exists():
        lift(sanctions=ended, by=None)


def adopt_guest(*, guest: User, account: User) -> None:
    """Signing up sheds no block, report or bar."""
    guest.blocks.exclude(blocked__in=account.blocks.values("blocked")).exclude(blocked=account).update(blocker=account)
    others = guest.blocked_by.exclude(blocker__in=account.blocked_by.values("blocker")).exclude(blocker=account)
    others.update(blocked=account)
    guest.complaints.update(reporter=account)
    guest.complaints_against.update(accused=account)
    guest.sanctions.filter(kind=Sanction.Kind.RENAME).update(read_at=timezone.now())  # It is of a name that has gone.
    guest.sanctions.update(player=account)


def _rename(sanction: Sanction) -> None:
    player, name = sanction.player, sanction.new_name
    if player.is_guest:
        guest_renamed.send(User, guest=player, name=name)
    lobby.lock(player)
    person = store.person_of(player)._replace(name="" if player.is_guest else name)
    step = partial(seating.rename, person=person, guest_name=name if player.is_guest else "")
    _change_each(player.seats.filter(ended_at=None), step)
    player.blocked_by.update(name=name)
    if player.is_guest:
        store.set_guest_name(player.pk, name)
    else:
        sanction.old_name, player.username = player.username, name
        player.save(update_fields=["username"])


def _change_each(seats: QuerySet[SeatRow], step: Step) -> None:
    store.change_each(seats.order_by("match").values_list("match__code", flat=True), step)
