"""Tells a bot's author where it went wrong."""

import traceback
from collections.abc import Iterable
from pathlib import Path

from games.rules import SeatView


class BotFailed(Exception):
    """A bot could not be loaded or gave no legal move. The message is for its author."""


def described(error: BaseException) -> str:
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)[1:]]
    return f"{type(error).__name__}: {error}".removesuffix(": ") + own_line(reversed(frames))


def own_line(frames: Iterable[tuple[str, object]]) -> str:
    """Names the first of these files and lines that is in the current folder, if any is."""
    for filename, number in frames:
        path = Path(filename)
        if path.is_relative_to(Path.cwd()) and "site-packages" not in path.parts:
            return f" ({path.name}, line {number})"
    return ""


def position(view: SeatView) -> str:
    facts = {"moves": view.moves, "hand": sorted(view.hand), "playable": view.playable, "totals": view.totals}
    lines = [f"  {name:<9}{' '.join(map(str, values))}" for name, values in facts.items()]
    may_pass = " It could have passed." if view.may_pass_by_choice else ""
    return "\n".join([f"It sat in seat {view.seat}, and seat {view.leader} led.{may_pass}", *lines])
