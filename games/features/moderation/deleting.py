"""What becomes of the reports by or about a player who is deleted."""

import re
from typing import Any

from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from games.features.moderation.queries import guest_names, without_label
from games.models import Complaint


@receiver(pre_delete, sender=User)
def forget_the_player_in_reports(instance: User, **kwargs: Any) -> None:
    """Deletes the closed reports, and takes the player's names out of the open ones."""
    reports = Complaint.objects.filter(Q(reporter=instance) | Q(accused=instance))
    reports.exclude(closed_at=None).delete()
    for pk, note in reports.values_list("pk", "note"):
        reports.filter(pk=pk).update(note=_mention_of(instance).sub("…", note))
    instance.complaints_against.update(name="")


def _mention_of(player: User) -> re.Pattern[str]:
    reported_as = map(without_label, player.complaints_against.values_list("name", flat=True))
    known_as = {player.username, *reported_as, *guest_names(player)} - {""}
    longest_first = "|".join(map(re.escape, sorted(known_as, key=len, reverse=True)))
    # Only Latin letters count as the rest of a word, because Japanese puts no space around a name.
    return re.compile(f"(?<![a-z0-9])(?:{longest_first})(?![a-z0-9])", re.IGNORECASE)
