from typing import Literal, NotRequired, TypedDict
from unicodedata import east_asian_width

from games.words.cast import cast_names
from games.words.language import Language


class Called(TypedDict):
    """What a seat is called. Only a name of one's own is the same in every language."""

    code: Literal[
        "name",
        "bot",
        "cast",
        "named_guest",
        "numbered_guest",
        "guest",
        "named_program",
        "numbered_program",
        "deleted",
        "empty",
    ]
    name: str  # For one of the cast, its key in `cast_names`.
    number: int
    # Only when others in the same list have a name that looks like this one. It counts from 1 among those with
    # the same code, and is shown from 2.
    namesake: NotRequired[int]


def with_namesake(called: Called, namesake: int) -> Called:
    return {**called, "namesake": namesake} if namesake else called


def bot_names(language: Language) -> tuple[str, ...]:
    """Returns the bots' names, by seat."""
    _ = language.gettext
    # Translators: A bot's name. Write its sound in your own script, or keep it if that is Latin.
    return (_("Reed"), _("Ivy"), _("Moss"), _("Fern"), _("Gorse"), _("Sedge"), _("Briar"), _("Sorrel"))


def name_of(called: Called, language: Language) -> str:
    if called["code"] == "bot":
        return bot_names(language)[called["number"] - 1]
    _ = language.gettext
    # No account's name can hold a bracket or a hash, so a guest cannot pass for one.
    forms = {
        "name": "%(name)s",
        "named_guest": _("%(name)s (guest)"),
        "numbered_guest": _("Guest #%(number)s"),
        "guest": _("Guest"),
        "named_program": _("%(name)s (program)"),
        "numbered_program": _("Program #%(number)s"),
        "deleted": _("Deleted player"),
        "empty": _("Empty seat"),
    }
    name = cast_names(language)[called["name"]] if called["code"] == "cast" else forms[called["code"]] % called
    namesake = called.get("namesake", 0)
    return f"{name} #{namesake}" if namesake > 1 else name


def width_of(name: str) -> int:
    """Counts a name's letters, and a Japanese one as two."""
    return sum(2 if east_asian_width(letter) == "W" else 1 for letter in name)
