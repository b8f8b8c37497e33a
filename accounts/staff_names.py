"""Names that would pass for the site's own people, or that hold a word which its operator has banned."""

import re

from django.apps import apps
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import names

STAFF_WORDS = ("admin", "administrator", "moderator", "official", "operator", "staff", "support")
STAFF_NAMES = ("Sevens", "Sevens team", "System", "Mod")


def require_allowed(name: str) -> None:
    words = {names.look_of(word) for word in _words(name)}
    look = names.look_of(name)
    staff = apps.get_model("accounts.User").objects.filter(is_staff=True, name_look=look)
    taken = (*STAFF_NAMES, *staff.values_list("username", flat=True))
    if words & set(map(names.look_of, STAFF_WORDS)) or any(names.could_pass_for(name, each) for each in taken):
        raise ValidationError(_("That name could pass for the site's staff."))
    for word, anywhere in apps.get_model("accounts.BannedWord").objects.values_list("word", "anywhere"):
        banned = names.look_of(word)
        is_inside = anywhere and banned.replace(" ", "") in look.replace(" ", "")
        if is_inside or banned in words or f" {banned} " in f" {look} ":
            raise ValidationError(_("That name has a word that this site does not allow."))


def _words(name: str) -> list[str]:
    """Whole words, so that Padmini is no admin. SevensAdmin and admin2 are."""
    plain = re.split(f"[{re.escape(names.SEPARATORS)}]+", name)
    parts = [part for word in plain for part in re.split(r"(?<=[a-z])(?=[A-Z])", word)]
    return [*plain, *parts, *(part.strip("0123456789") for part in parts)]
