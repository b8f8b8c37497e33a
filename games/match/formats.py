"""The kinds of match. Steps ask a format what it allows, and never which one it is."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from games.words.language import gettext_noop


@dataclass(frozen=True, kw_only=True)
class Format:
    name: str  # Stored with each match, so it can never change.
    kind: str  # Formats of one kind are counted together in a player's history. Programs are told it.
    label: str  # What lists call that kind, in English. Pages translate it, and the title.
    title: str
    is_solo: bool = False  # Nobody sits but one person and the bots.
    may_return: bool = False  # Whoever leaves may take their seat back.
    allows_help: bool = False  # Undo, hints, and changing the bots' level.
    offers_levels: bool = False  # Its page has a menu of the bots' levels, unless any of the cast are playing.
    teaches: bool = False  # It starts with forced moves left to its player, whatever their options say.
    may_be_listed: bool = False  # Its host may list it in the lobby.
    may_be_slow: bool = False  # Its host may give each turn a day.
    may_cut_short: bool = False  # The host may call the last round.
    takes_programs: bool = False  # Somebody's own bot may sit.
    is_rated: bool = False
    in_statistics: bool = True  # And in histories.
    is_single_round: bool = False  # On set cards.
    bots_see_totals: bool = True  # Bots that do not will answer everyone with the same cards alike.
    is_drop_in: bool = False  # People come to its waiting room unasked, so a seat is not kept for long.
    keeps_pace: bool = False  # Other tables wait for it, so even with no clock it waits long for nobody.
    lists_itself: bool = False  # Its feature shows a player their unfinished ones, so other lists leave them out.
    gives_up_after: timedelta = timedelta(days=1)  # With nobody present.


FORMATS: dict[str, Format] = {}


def register(format_: Format) -> Format:
    """Makes a format known by its name. A feature registers its own in its `formats.py`."""
    FORMATS[format_.name] = format_
    return format_


PRACTICE = register(
    Format(
        name="practice",
        kind="practice",
        label=gettext_noop("Practice"),
        title=gettext_noop("Practice match"),
        is_solo=True,
        allows_help=True,
        offers_levels=True,
        may_cut_short=True,
    )
)
CASUAL = register(
    Format(
        name="casual",
        kind="casual",
        label=gettext_noop("Casual"),
        title=gettext_noop("Casual match"),
        may_return=True,
        may_be_listed=True,
        may_be_slow=True,
        may_cut_short=True,
        takes_programs=True,
    )
)


def formats_where(test: Callable[[Format], bool]) -> list[str]:
    """Lists the names of the formats that pass a test, for use in a query."""
    return [name for name, each in FORMATS.items() if test(each)]


def kind_labels() -> dict[str, str]:
    """Gives each kind's English label, with the kinds that are played alone first."""
    return {each.kind: each.label for each in sorted(FORMATS.values(), key=lambda each: not each.is_solo)}
