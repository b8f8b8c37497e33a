"""The kinds of match. Steps and pages ask a format what it allows, and never which one it is."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta

from games.match.terms import Kind


@dataclass(frozen=True, kw_only=True)
class Format:
    name: str  # Stored with each match, so it can never change.
    kind: Kind
    is_solo: bool = False  # Nobody sits but one person and the bots.
    may_return: bool = False  # Whoever leaves may take their seat back.
    allows_help: bool = False  # Undo, hints, and changing the bots' level.
    may_cut_short: bool = False  # The host may call the last round.
    takes_newcomers: bool = False  # A spectator may join its rematch.
    takes_programs: bool = False  # Somebody's own bot may sit.
    is_rated: bool = False
    in_statistics: bool = True  # And in histories.
    is_single_round: bool = False  # On set cards.
    is_guided: bool = False
    is_daily: bool = False  # Everyone is dealt the same cards, and the bots answer them all alike.
    is_drop_in: bool = False  # People come to its waiting room unasked, so a seat is not kept for long.
    keeps_pace: bool = False  # Other tables wait for it, so even with no clock it waits long for nobody.
    gives_up_after: timedelta = timedelta(days=1)  # With nobody present.


PRACTICE = Format(name="practice", kind=Kind.PRACTICE, is_solo=True, allows_help=True, may_cut_short=True)
SINGLE_ROUND = replace(PRACTICE, name="single_round", is_single_round=True, may_cut_short=False, in_statistics=False)
GUIDED = replace(SINGLE_ROUND, name="guided", is_guided=True)
DAILY = Format(name="daily", kind=Kind.DAILY, is_solo=True, is_daily=True)
CASUAL = Format(
    name="casual", kind=Kind.CASUAL, may_return=True, may_cut_short=True, takes_newcomers=True, takes_programs=True
)
DROP_IN = replace(CASUAL, name="drop_in", is_drop_in=True)
# Somebody who is not at the table seats it, and says when it ends.
ORGANISED = Format(
    name="organised", kind=Kind.CASUAL, may_return=True, keeps_pace=True, gives_up_after=timedelta(minutes=5)
)
RANKED = Format(name="ranked", kind=Kind.RANKED, is_rated=True, gives_up_after=timedelta(minutes=10))

FORMATS = {each.name: each for each in (PRACTICE, SINGLE_ROUND, GUIDED, DAILY, CASUAL, DROP_IN, ORGANISED, RANKED)}


def formats_where(test: Callable[[Format], bool]) -> list[str]:
    """Their names, for a query."""
    return [name for name, each in FORMATS.items() if test(each)]
