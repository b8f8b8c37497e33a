"""Who may see what. Every page, socket, record and download asks here."""

from collections.abc import Callable
from datetime import date

from games.match.public import Summary


def may_watch(table: Summary, viewer: int | None, today: date, has_finished: Callable[[date], bool]) -> bool:
    """Anyone with the code may, unless it has a daily deal's cards, which the viewer could still be dealt that day."""
    return not table.day or table.day < today or bool(table.seat_played_by(viewer)) or has_finished(table.day)


def may_see_round(table: Summary, number: int) -> bool:
    """Every hand of it, and its seed, for somebody who may watch."""
    return number <= table.rounds_scored
