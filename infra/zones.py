"""Time zones by name, however they are typed. `ZoneInfo` alone would refuse `europe/madrid`."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones


def zone_named(typed: str) -> ZoneInfo | None:
    name = _names().get(typed.strip().lower())
    return ZoneInfo(name) if name else None


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}
