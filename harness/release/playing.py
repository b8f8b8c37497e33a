"""Plays several people's seats at one table, whatever its clock does meanwhile."""

import random
from collections.abc import Callable, Iterable
from contextlib import ExitStack

from harness.visitor import Message, TableSocket, Visitor

Goal = Callable[[Message], bool]


def finished(view: Message) -> bool:
    return bool(view["phase"] == "finished")


def scored(rounds: int) -> Goal:
    return lambda view: len(view["scores"]) >= rounds


def choosing(number: int) -> Goal:
    """A person has a card to play, some way into that round. A table would not wait at a forced pass."""
    return lambda view: view["round"] >= number and len(view["moves"]) >= 8 and view["legal"] not in ([], ["pass"])


def play(code: str, people: Iterable[Visitor], goal: Goal) -> Message:
    """Returns the first view, of anyone's, that meets the goal."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(person.socket(code)) for person in people]
        version = 0
        while True:
            for socket in sockets:
                while socket.view["version"] < version:
                    socket.receive()
                if goal(socket.view):
                    return socket.view
            for socket in sockets:
                answer(socket)
            version = max(socket.view["version"] for socket in sockets)
            version += all(socket.view["version"] == version for socket in sockets)


def answer(socket: TableSocket) -> None:
    view = socket.view
    seat = view["seats"][view["you"]]
    if seat["away"]:
        socket.send(type="back")
    elif view["legal"]:
        # At random, so that the judge has every sort of card to remark on.
        socket.send(type="move", move=random.choice(view["legal"]), version=view["version"])
    elif view["phase"] == "scored" and not seat["ready"]:
        socket.send(type="next", round=view["round"])
