"""Tells a bot's author where it went wrong."""

import traceback
from collections.abc import Iterable
from pathlib import Path

from games.rules import FaceDown, Passing, SeatView

# For the author of a bot that was written for games in which every move is a card or a pass.
FACE_DOWN_MOVES = (
    "In this game a player sometimes {does}, with a move such as {way}:9H, and view.playable is then empty.\n"
    "Return one of view.legal: each is then a games.rules.FaceDown, whose .card is the card to {verb}.\n"
    "view.moves holds such moves too, or a bare {way} where this seat did not see the card."
)
ADVICE = {
    Passing.GIVEN: FACE_DOWN_MOVES.format(does="gives a card to one who has passed", way="give", verb="give"),
    Passing.DISCARD: FACE_DOWN_MOVES.format(does="discards a card face down", way="drop", verb="discard"),
}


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


def must_part_with_a_card(view: SeatView) -> bool:
    return any(isinstance(move, FaceDown) for move in view.legal)


def position(view: SeatView) -> str:
    """Describes the turn, after a word on face-down moves if the bot has met one."""
    must_part = must_part_with_a_card(view)
    advice = [ADVICE[view.rules.passing]] if must_part or view.tally.face_down else []
    choices = {"legal": view.legal} if must_part else {"playable": view.playable}
    facts = {"moves": view.moves, "hand": sorted(view.hand), **choices, "totals": view.totals}
    lines = [f"  {name:<9}{' '.join(map(str, values))}" for name, values in facts.items()]
    may_pass = " It could have passed." if view.may_pass_by_choice else ""
    return "\n".join([*advice, f"It sat in seat {view.seat}, and seat {view.leader} led.{may_pass}", *lines])
