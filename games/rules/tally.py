"""Follows a round's moves from seat to seat. It needs no hand, so anyone at the table can do it."""

from functools import lru_cache
from typing import NamedTuple

from games.rules.cards import OUT, PASS, Move
from games.rules.game import Rules, Values


class Tally(NamedTuple):
    turn: int | None  # None once the round is over.
    movers: tuple[int, ...]
    laid: tuple[int, ...]  # The indices of the cards that the rules laid for their holders.
    extra_turns: tuple[int, ...]  # The indices of the moves made in one, and of the next move if it will be.
    counts: tuple[int, ...]  # By seat, the cards in hand.
    passes: tuple[int, ...]  # By seat. Declining an extra turn is not counted.
    last_to_pass: int | None
    went_out: tuple[int, ...]  # Seats, first to last.
    knocked_out: tuple[int, ...]


# A round and all the views of it ask the same question.
@lru_cache(maxsize=256)
def tally_of(
    rules: Rules, hand_sizes: tuple[int, ...], leader: int, sevens_from: tuple[int, ...], moves: tuple[Move, ...]
) -> Tally:
    players = rules.players
    earn_a_turn = rules.rows.ends if rules.play_again else ()
    counts = [size - sevens_from.count(seat) for seat, size in enumerate(hand_sizes)]
    passes = [0] * players
    movers = list(sevens_from)
    laid = list(range(len(sevens_from)))
    extra_turns: list[int] = []
    went_out: list[int] = []
    knocked_out: list[int] = []
    seat, last_to_pass = leader, None

    for index, move in enumerate(moves[len(sevens_from) :], len(sevens_from)):
        movers.append(seat)
        if move is OUT:
            knocked_out.append(seat)
        elif move is not PASS:
            counts[seat] -= 1
            if seat in knocked_out:
                laid.append(index)
            elif not counts[seat]:
                went_out.append(seat)
            elif move in earn_a_turn:
                extra_turns.append(index + 1)
                continue
        elif index not in extra_turns:
            passes[seat] += 1
            last_to_pass = seat
        # Whoever is knocked out keeps the turn until their cards have been laid.
        if not (seat in knocked_out and counts[seat]):
            seat = _next_with_cards(seat, counts)

    is_over = counts.count(0) == players - 1 or (went_out and rules.values is not Values.PLACES)
    return Tally(
        None if is_over else seat,
        tuple(movers),
        tuple(laid),
        tuple(extra_turns),
        tuple(counts),
        tuple(passes),
        last_to_pass,
        tuple(went_out),
        tuple(knocked_out),
    )


def _next_with_cards(seat: int, counts: list[int]) -> int:
    for _ in counts:
        seat = (seat + 1) % len(counts)
        if counts[seat]:
            break
    return seat
