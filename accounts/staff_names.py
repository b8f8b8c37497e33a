"""Names that would pass for the site's own people, or that hold a word which its operator has banned."""

import re
from functools import cache
from itertools import pairwise

from django.apps import apps
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import names

STAFF_WORDS = ("admin", "administrator", "moderator", "official", "operator", "staff", "support")
STAFF_NAMES = ("Sevens", "System", "Mod")


def require_allowed(name: str) -> None:
    words = {names.look_of(word) for word in _words(name)}
    sanctions = apps.get_model("accounts.Sanction").objects.in_force().filter(kind="rename").exclude(old_name="")
    if any(
        names.could_pass_for(name, old)
        for olds in sanctions.values_list("old_name", flat=True)
        for old in olds.split(" / ")
    ):
        raise ValidationError(_("Whoever runs this site has withdrawn that name."))
    look = names.look_of(name)
    staff = apps.get_model("accounts.User").objects.filter(is_staff=True, name_look=look)
    taken = (*STAFF_NAMES, *staff.values_list("username", flat=True))
    is_a_title = not _titles().isdisjoint(words)
    if is_a_title or any(names.could_pass_for(name, each) for each in taken):
        raise ValidationError(_("That name could pass for the site's staff."))
    for word, anywhere in apps.get_model("accounts.BannedWord").objects.values_list("word", "anywhere"):
        banned = names.look_of(word)
        is_inside = anywhere and banned.replace(" ", "") in look.replace(" ", "")
        if is_inside or banned in words or f" {banned} " in f" {look} ":
            raise ValidationError(_("That name has a word that this site does not allow."))


@cache
def _titles() -> frozenset[str]:
    """Their looks, also as plurals, and run together with the site's name."""
    of_the_site = (owner + word for owner in ("sevens", "site") for word in (*STAFF_WORDS, "mod", "team"))
    return frozenset(names.look_of(title + ending) for title in (*STAFF_WORDS, *of_the_site) for ending in ("", "s"))


def _words(name: str) -> list[str]:
    """Whole words, so that Padmini is no admin. SevensAdmin and admin2 are."""
    plain = re.split(f"[{re.escape(names.SEPARATORS)}]+", name)
    parts = [part for word in plain for part in re.split(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", word)]
    return [*plain, *parts, *(part.strip("0123456789") for part in parts), *map("".join, pairwise(parts))]
