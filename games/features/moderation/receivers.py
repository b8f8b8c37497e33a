"""Where blocks and sanctions take effect."""

from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts import hooks as account_hooks
from accounts.models import User
from accounts.names import tidy
from games import hooks, live
from games.features.moderation import actions
from games.features.moderation.models import Block, PlayerReport, Sanction
from games.features.moderation.names import forget_in_reports, require_no_banned_word, require_not_withdrawn
from games.features.moderation.queries import exported_dealings, sanction_of
from games.rules import Reason, Refused


@receiver(hooks.avoids)
def list_the_blocked(player_id: int, **kwargs: Any) -> list[int]:
    return list(Block.objects.filter(blocker=player_id).values_list("blocked", flat=True))


@receiver(hooks.avoided_by)
def list_the_blockers(player_id: int, **kwargs: Any) -> list[int]:
    return list(Block.objects.filter(blocked=player_id).values_list("blocker", flat=True))


@receiver([post_save, post_delete], sender=Block)
def tell_both_players(instance: Block, **kwargs: Any) -> None:
    live.refresh_calls(instance.blocker_id, instance.blocked_id)


@receiver(hooks.seeking_strangers)
def refuse_the_barred(player: User, **kwargs: Any) -> None:
    if bar := sanction_of(player, Sanction.Kind.BAR):
        why = _("You can play only the bots, and at tables that are by invitation. %(told)s")
        raise Refused(Reason.FORBIDDEN, why, told=bar.as_told)


@receiver(hooks.unlisted_players)
def list_the_unlisted(**kwargs: Any) -> list[int]:
    return list(Sanction.objects.in_force().filter(kind=Sanction.Kind.UNLIST).values_list("player", flat=True))


@receiver(account_hooks.checking_name)
def check_the_name(name: str, **kwargs: Any) -> None:
    require_not_withdrawn(name)
    require_no_banned_word(name)


@receiver(account_hooks.imposed_name)
def give_the_new_name(guest: User, **kwargs: Any) -> str:
    rename = sanction_of(guest, Sanction.Kind.RENAME)
    return rename.new_name if rename else ""


@receiver(account_hooks.sign_in_failed)
def explain_a_lock_or_a_new_name(name: str, password: str, account: User | None, **kwargs: Any) -> str:
    """Tells somebody who has the right password what the operator has done to their account."""
    if account and not account.is_active and account.check_password(password):
        lock = sanction_of(account, Sanction.Kind.LOCK)
        return lock.as_told if lock else ""
    renames = Sanction.objects.filter(kind=Sanction.Kind.RENAME, player__is_guest=False).exclude(old_name="")
    rename = renames.filter(old_name__iexact=tidy(name)).select_related("player").order_by("pk").last()
    return rename.as_told if rename and rename.player.check_password(password) else ""


@receiver(account_hooks.guest_merged)
def keep_the_guests_dealings(guest: User, account: User, **kwargs: Any) -> None:
    actions.adopt_guest(guest=guest, account=account)


@receiver(account_hooks.players_with_data)
def players_with_dealings(**kwargs: Any) -> Q:
    player = OuterRef("pk")
    return (
        Q(Exists(Sanction.objects.filter(player=player)))
        | Q(Exists(Block.objects.filter(blocker=player)))
        | Q(Exists(PlayerReport.objects.filter(Q(reporter=player) | Q(accused=player))))
    )


@receiver(account_hooks.downloading)
def add_the_dealings(player: User, **kwargs: Any) -> dict[str, object]:
    return exported_dealings(player)


@receiver(account_hooks.deleting)
def forget_the_player(player: User, names: list[str], **kwargs: Any) -> None:
    forget_in_reports(player, names)
