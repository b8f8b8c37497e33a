"""What a player can do about a nuisance, and what the operator can."""

from functools import partial

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import ngettext_lazy

from accounts.models import User
from games import hooks, player_data, seating
from games.features.moderation.models import Block, PlayerReport, QuotedLine, Sanction
from games.features.moderation.queries import sanction_of
from games.match.steps import sitting
from games.match.terms import Phase
from games.queries import guest_names
from games.rules import Reason, Refused
from infra.rate_limits import RateLimit
from infra.signals import gathered

REPORTS = RateLimit("reports", limit=20, seconds=24 * 60 * 60)
MAX_BLOCKS = 500
TOO_MANY_REPORTS = ngettext_lazy(
    "You can send %(count)s report a day.", "You can send %(count)s reports a day.", "count"
)
TOO_MANY_BLOCKS = ngettext_lazy(
    "You can block %(count)s player. Unblock them first.",
    "You can block %(count)s players. Unblock one first.",
    "count",
)


@transaction.atomic
def report(*, reporter: User, accused: User, name: str, about: str, note: str, match: int | None) -> None:
    """Files a report, unless the same one is open already. Either way it quotes all that has been said at the match."""
    same = {"reporter": reporter, "accused": accused, "about": about, "note": note, "match_id": match}
    filed = PlayerReport.objects.filter(closed_at=None, **same).first()
    if not filed:
        if not REPORTS.allows(reporter.pk):
            raise Refused(Reason.TOO_MANY, TOO_MANY_REPORTS, count=REPORTS.limit)
        filed = PlayerReport.objects.create(name=name, **same)
    heard = gathered(hooks.overheard, match_id=match, player_id=reporter.pk) if match else []
    quoted = set(filed.lines.values_list("speaker", "said_at", "text"))
    QuotedLine.objects.bulk_create(
        QuotedLine(report=filed, speaker_id=speaker, said_at=at, text=text) for speaker, at, text in set(heard) - quoted
    )


def block(*, blocker: User, blocked: User, name: str) -> None:
    if blocker.blocks.exclude(blocked=blocked).count() >= MAX_BLOCKS:
        raise Refused(Reason.TOO_MANY, TOO_MANY_BLOCKS, count=MAX_BLOCKS)
    Block.objects.get_or_create(blocker=blocker, blocked=blocked, defaults={"name": name})
    hooks.began_avoiding.send(None, player_id=blocker.pk, other_id=blocked.pk)
    hosted = blocker.seats.filter(is_host=True, match__phase=Phase.WAITING).values("match")
    seating.change_matches_of(blocked.seats.filter(match__in=hosted), partial(sitting.leave_room, player=blocked.pk))


def close(*, reports: QuerySet[PlayerReport], by: User) -> int:
    """Closes the open reports among these, and says how many. One that has outlived a player loses its note."""
    reports.filter(Q(reporter=None) | Q(accused=None)).update(note="")
    QuotedLine.objects.filter(report__in=reports).delete()
    return reports.filter(closed_at=None).update(closed_at=timezone.now(), closed_by=by)


@transaction.atomic
def impose(sanction: Sanction) -> None:
    player = sanction.player
    # A guest's names are kept with their seats, which the sanction may take away.
    sanction.old_name = " / ".join(sorted(set(guest_names(player)) - {sanction.new_name})) if player.is_guest else ""
    match sanction.kind:
        case Sanction.Kind.RENAME:
            _rename(sanction)
        case Sanction.Kind.BAR:
            hooks.barred.send(None, player=player)
            listed = player.seats.filter(match__listed=True, match__phase=Phase.WAITING)
            seating.change_matches_of(listed, partial(sitting.leave_room, player=player.pk))
        case Sanction.Kind.LOCK:
            player.is_active = False
            player.save(update_fields=["is_active"])
    sanction.save()


@transaction.atomic
def lift(*, sanctions: QuerySet[Sanction], by: User | None) -> int:
    lifted = list(sanctions.filter(lifted_at=None).select_related("player"))
    Sanction.objects.filter(pk__in=[each.pk for each in lifted]).update(lifted_at=timezone.now(), lifted_by=by)
    for player in {each.player for each in lifted if each.kind == Sanction.Kind.LOCK}:
        if not sanction_of(player, Sanction.Kind.LOCK):
            User.objects.filter(pk=player.pk).update(is_active=True)
    return len(lifted)


def end_locks() -> None:
    """Lifts the locks that have run out. The other sanctions end by their dates alone."""
    ended = Sanction.objects.filter(kind=Sanction.Kind.LOCK, lifted_at=None, until__lte=timezone.now())
    if ended.exists():
        lift(sanctions=ended, by=None)


def adopt_guest(*, guest: User, account: User) -> None:
    """Moves a guest's blocks, reports and sanctions to their account, so that signing up sheds none."""
    pairs = [(account.pk, each) for each in guest.blocks.values_list("blocked", flat=True)]
    pairs += [(each, account.pk) for each in guest.blocked_by.values_list("blocker", flat=True)]
    for blocker, blocked in pairs:
        # After the commit, because a receiver may lock the other player, whose lock comes before a match's.
        transaction.on_commit(partial(hooks.began_avoiding.send, None, player_id=blocker, other_id=blocked))
    guest.blocks.exclude(blocked__in=account.blocks.values("blocked")).exclude(blocked=account).update(blocker=account)
    others = guest.blocked_by.exclude(blocker__in=account.blocked_by.values("blocker")).exclude(blocker=account)
    others.update(blocked=account)
    QuotedLine.objects.filter(speaker=guest).update(speaker=account)
    guest.reports_made.update(reporter=account)
    guest.reports_against.update(accused=account)
    guest.sanctions.filter(kind=Sanction.Kind.RENAME).update(read_at=timezone.now())  # It is of a name that has gone.
    guest.sanctions.update(player=account)


def _rename(sanction: Sanction) -> None:
    player = sanction.player
    if not player.is_guest:
        sanction.old_name = player.username
    player_data.rename(player=player, name=sanction.new_name)
    player.blocked_by.update(name=sanction.new_name)
