"""A `SeatView` as numbers. They are laid out alike in every game, with seats counted on from the observer's."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from games.bots.environment.actions import ACTIONS, NUMBERS, action_for
from games.rules import DECK, DROP, PASS, Card, FaceDown, SeatView
from games.rules.cards import in_public
from games.rules.game import PLAYERS

Observation = dict[str, NDArray[Any]]

SEATS, ROW = PLAYERS[-1], len(DECK)

# Where the rows of flags start, each with a flag for every card. The last two have a row for each seat.
HAND, DOWN, FITS, PARTED_WITH, LAID_BY = range(0, 5 * ROW, ROW)
PASSED_OVER_BY = LAID_BY + SEATS * ROW
FLAGS = PASSED_OVER_BY + SEATS * ROW

FOR_A_SEAT, FOR_THE_TURN = 6, 3
SIZE = FLAGS + SEATS * FOR_A_SEAT + FOR_THE_TURN
LARGEST = 1000  # No total reaches 100,000, even in the longest match.


def space() -> spaces.Space[Any]:
    highest = np.where(np.arange(SIZE) < FLAGS, 1, LARGEST).astype(np.float32)
    return spaces.Dict(
        observation=spaces.Box(0, highest, dtype=np.float32), action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8)
    )


def observe(view: SeatView) -> Observation:
    """Returns what the environment shows a seat that has this view."""
    numbers, mask = np.zeros(SIZE, np.float32), np.zeros(ACTIONS, np.int8)
    numbers[:FLAGS] = np.frombuffer(_flags(view), np.uint8)
    seats = _seats(view)
    numbers[FLAGS : FLAGS + len(seats)] = seats
    numbers[-FOR_THE_TURN:] = view.number / 10, view.is_giving, view.is_extra_turn
    mask.put(list(map(action_for, view.legal)), 1)
    return {"observation": numbers, "action_mask": mask}


def _flags(view: SeatView) -> bytearray:
    flags, players = bytearray(FLAGS), view.rules.players
    row_of = [(seat - view.seat) % players * ROW for seat in range(players)]
    last_pass: dict[int, int] = {}
    for card in view.hand:
        flags[HAND + NUMBERS[card]] = 1
    for index, (move, mover) in enumerate(zip(view.moves, view.movers, strict=True)):
        if isinstance(move, Card):
            number = NUMBERS[move]
            flags[DOWN + number] = flags[LAID_BY + row_of[mover] + number] = 1
        elif move is PASS or in_public(move) is DROP:
            last_pass[mover] = index
        if mover == view.seat and isinstance(move, FaceDown):
            flags[PARTED_WITH + NUMBERS[move.card]] = move.card not in view.hand
    since = view.fitting.since
    for card in since.keys() - view.grid.down:
        flags[FITS + NUMBERS[card]] = 1
        for seat, index in last_pass.items():
            flags[PASSED_OVER_BY + row_of[seat] + NUMBERS[card]] = since[card] <= index
    return flags


def _seats(view: SeatView) -> list[float]:
    tally, numbers = view.tally, list[float]()
    for seat in (*view.rules.seats[view.seat :], *range(view.seat)):
        counts = tally.counts[seat] / 10, tally.passes[seat] / 10, view.totals[seat] / 100
        numbers += 1, seat == tally.turn, seat == tally.last_to_pass, *counts
    return numbers
