"""The names that the operator has withdrawn or banned, and taking a deleted player's out of reports."""

import re

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import User
from accounts.staff_names import looks_of_words
from games.features.moderation.models import BannedWord, PlayerReport, Sanction
from games.features.moderation.queries import without_label


def require_not_withdrawn(name: str) -> None:
    renames = Sanction.objects.in_force().filter(kind=Sanction.Kind.RENAME).exclude(old_name="")
    withdrawn = (old for olds in renames.values_list("old_name", flat=True) for old in olds.split(" / "))
    if any(names.could_pass_for(name, old) for old in withdrawn):
        raise ValidationError(_("Whoever runs this site has withdrawn that name."))


def require_no_banned_word(name: str) -> None:
    look, words = names.look_of(name), looks_of_words(name)
    for word, anywhere in BannedWord.objects.values_list("word", "anywhere"):
        banned = names.look_of(word)
        is_inside = anywhere and banned.replace(" ", "") in look.replace(" ", "")
        if is_inside or banned in words or f" {banned} " in f" {look} ":
            raise ValidationError(_("That name has a word that this site does not allow."))


def forget_in_reports(player: User, guest_names: list[str]) -> None:
    """Deletes the closed reports by or about a player, and takes their names out of the open ones."""
    reports = PlayerReport.objects.filter(Q(reporter=player) | Q(accused=player))
    reports.exclude(closed_at=None).delete()
    for pk, note in reports.values_list("pk", "note"):
        reports.filter(pk=pk).update(note=_mention_of(player, guest_names).sub("…", note))
    player.reports_against.update(name="")


def _mention_of(player: User, guest_names: list[str]) -> re.Pattern[str]:
    reported_as = map(without_label, player.reports_against.values_list("name", flat=True))
    known_as = {player.username, *reported_as, *guest_names} - {""}
    longest_first = "|".join(map(re.escape, sorted(known_as, key=len, reverse=True)))
    # Only Latin letters count as the rest of a word, because Japanese puts no space around a name.
    return re.compile(f"(?<![a-z0-9])(?:{longest_first})(?![a-z0-9])", re.IGNORECASE)
