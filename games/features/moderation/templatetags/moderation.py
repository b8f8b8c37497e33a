from django import template
from django.db.models import Q

from accounts.models import User
from games.features.moderation.models import PlayerReport, Sanction
from games.features.moderation.queries import sanction_of

register = template.Library()


@register.simple_tag
def unread_sanctions(player_id: int | None) -> list[Sanction]:
    """Lists what the operator has to tell this visitor. A lock is told for as long as it lasts."""
    if not player_id:
        return []
    unread = Q(read_at=None) | Q(kind=Sanction.Kind.LOCK, player__is_active=False)
    return list(Sanction.objects.in_force().filter(unread, player=player_id).select_related("player").order_by("pk"))


@register.filter
def is_barred(player: User) -> bool:
    return sanction_of(player, Sanction.Kind.BAR) is not None


@register.filter
def is_blocked_by(player: User, viewer_id: int | None) -> bool:
    return player.blocked_by.filter(blocker=viewer_id or 0).exists()


@register.simple_tag
def open_reports() -> int:
    return PlayerReport.objects.filter(closed_at=None).count()
