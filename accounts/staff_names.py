"""Names that would pass for the site's own people."""

import re
from functools import cache
from itertools import pairwise

from django.apps import apps
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import hooks, names
from accounts.site_name import site_name

STAFF_WORDS = ("admin", "administrator", "moderator", "official", "operator", "staff", "support")
STAFF_NAMES = ("Sevens", "System", "Mod")


def require_allowed(name: str) -> None:
    """Raises `ValidationError` if the name could pass for the staff, or a feature objects to it."""
    hooks.checking_name.send(None, name=name)
    look = names.look_of(name)
    staff = apps.get_model("accounts.User").objects.filter(is_staff=True, name_look=look)
    taken = (*STAFF_NAMES, site_name(), *staff.values_list("username", flat=True))
    is_a_title = not _titles().isdisjoint(looks_of_words(name))
    if is_a_title or any(names.could_pass_for(name, each) for each in taken):
        raise ValidationError(_("That name could pass for the site's staff."))


@cache
def _titles() -> frozenset[str]:
    """Gives the looks of the staff's titles, also as plurals, and run together with the site's name."""
    of_the_site = (owner + word for owner in ("sevens", "site") for word in (*STAFF_WORDS, "mod", "team"))
    return frozenset(names.look_of(title + ending) for title in (*STAFF_WORDS, *of_the_site) for ending in ("", "s"))


def looks_of_words(name: str) -> set[str]:
    """Gives the look of each whole word in a name, so that Padmini is no admin. SevensAdmin and admin2 are."""
    plain = re.split(f"[{re.escape(names.SEPARATORS)}]+", name)
    parts = [part for word in plain for part in re.split(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", word)]
    words = [*plain, *parts, *(part.strip("0123456789") for part in parts), *map("".join, pairwise(parts))]
    return set(map(names.look_of, words))
