"""Who may see what. Every page, socket, record and download asks here."""

from games.match.public import Summary


def may_watch(table: Summary, viewer: int | None) -> bool:
    return table.format.anyone_may_watch or bool(table.seat_of(viewer) or table.seat_left_by(viewer))


def may_see_round(table: Summary, number: int, viewer: int | None) -> bool:
    """Every hand of it, and its seed."""
    return may_watch(table, viewer) and number <= table.rounds_scored
