from typing import Literal, TypedDict

from games.words.language import Language


class Called(TypedDict):
    """What a seat is called. Only a name of one's own is the same in every language."""

    code: Literal[
        "name", "named_guest", "numbered_guest", "guest", "named_program", "numbered_program", "deleted", "empty"
    ]
    name: str
    number: int


def name_of(called: Called, language: Language) -> str:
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
    return forms[called["code"]] % called
