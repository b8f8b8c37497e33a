"""A seat's view as one of the tables that the network plays."""

from bisect import bisect_left

import numpy as np

from games.bots.network.sides import SIDES, Bytes, sides_for
from games.bots.network.tables import (
    CLUES,
    FRESH,
    LATEST,
    MISSED,
    PARTED,
    PASSED,
    PROMPT,
    RECEIVED,
    SAT,
    SECRETS,
    Tables,
)
from games.rules import DROP, GIVE, OUT, PASS, FaceDown, Passing, SeatView, Values
from games.rules.cards import cards_among, in_public
from games.rules.game import ROUNDS


def seen_in(view: SeatView) -> Tables:
    """Returns the one table that a seat sees on its turn, with the other hands empty."""
    rules, sides, tally = view.rules, sides_for(view.rules), view.tally
    seats = [*rules.seats[view.seat :], *rules.seats[: view.seat]]
    hands = np.zeros((rules.players, SIDES, 1), np.uint8)
    hands[0] = sides.of(view.hand)
    drops = [view.movers[index] for index in tally.face_down if rules.passing is Passing.DISCARD]
    return Tables(
        rules,
        hands,
        secrets=_secrets(view)[:, seats],
        left=sides.of(set(sides.deck) - view.grid.down),
        counts=np.array([[view.counts[seat]] for seat in seats], np.uint8),
        passes=np.array([[tally.passes[seat] + drops.count(seat)] for seat in seats], np.uint8),
        token=np.array([[seat == tally.last_to_pass and rules.passing is Passing.TOKEN] for seat in seats]),
        owed=np.array([[_owed(view, seat)] for seat in seats], np.uint8),
        is_extra_turn=np.array([view.is_extra_turn]),
        is_giving=np.array([view.is_giving]),
        clues=_clues(view)[:, seats, :, None],
        totals=np.array([[view.totals[seat]] for seat in seats], np.float32),
        rounds_left=np.array([rounds_left(view)], np.float32),
        mover=np.zeros(1, np.intp),
    )


def rounds_left(view: SeatView) -> int:
    return max((view.rules.rounds or ROUNDS[-1]) - view.number, 0)


def _owed(view: SeatView, seat: int) -> int:
    if view.rules.values is Values.PLACES:
        place = view.places[seat]
        return place - 1 if place else len(view.tally.went_out)
    if seat not in view.tally.knocked_out:
        return 0
    moves = view.moves_of(seat)
    return sum(map(view.rules.points, cards_among(moves[moves.index(OUT) :])))


def _secrets(view: SeatView) -> Bytes:
    """Returns the face-down cards that the seat has seen, as [secret, seat, side, 1]."""
    sides = sides_for(view.rules)
    secrets = np.zeros((SECRETS, view.rules.players, SIDES, 1), np.uint8)
    for index in view.tally.face_down:
        move, receiver = view.moves[index], view.receiver(index)
        if isinstance(move, FaceDown):
            card = sides.bits[:, [sides.deck.index(move.card)]]
            secrets[PARTED, view.movers[index]] |= card
            if receiver is not None:
                secrets[RECEIVED, receiver] |= card
    if view.tally.face_down and (fresh := view.just_given(view.seat)):
        secrets[FRESH, view.seat] = sides.of([fresh])
    return secrets


def _clues(view: SeatView) -> Bytes:
    """Counts what each seat has been seen to do on each side, as [clue, seat, side]."""
    rules, moves, fits_from, down = view.rules, list(map(in_public, view.moves)), view.fitting.since, view.grid.down
    laid, extra_turns = view.tally.laid, view.tally.extra_turns
    clues = [[[0] * SIDES for _ in rules.seats] for _ in range(CLUES)]  # An array's items are slow to set.
    passes = [index for index, move in enumerate(moves) if move in (PASS, DROP) and index not in extra_turns]
    last_pass = {view.movers[index]: index for index in passes}
    # A lead that the rules call for says nothing of the hand.
    turns: list[list[int]] = [[] for _ in rules.seats]
    for index, mover in enumerate(view.movers):
        if index not in laid and moves[index] is not GIVE and (index or not rules.rows.lead):
            turns[mover].append(index)
    played = {moves[index]: (seat, count) for seat, own in enumerate(turns) for count, index in enumerate(own)}
    for side, cards in enumerate(sides_for(rules).cards):
        latest = None
        for card in sorted(filter(played.__contains__, cards), key=fits_from.__getitem__):
            latest, count = played[card]
            missed = count - bisect_left(turns[latest], fits_from[card])
            clues[SAT if missed else PROMPT][latest][side] += missed or 1
        if latest is not None:
            clues[LATEST][latest][side] = 1
        if waiting := next((card for card in cards if card in fits_from and card not in down), None):
            for seat, own in enumerate(turns):
                clues[MISSED][seat][side] = len(own) - bisect_left(own, fits_from[waiting])
                clues[PASSED][seat][side] = last_pass.get(seat, -1) >= fits_from[waiting]
    return np.array(clues, np.uint8)
