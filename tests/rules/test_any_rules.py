"""What is true of every round, whatever its rules."""

from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from games.rules import DECK, OUT, PASS, Card, Refused, Round, SeatView
from tests.positions import any_rules, random_round, with_hidden_cards_swapped


@pytest.fixture(scope="module", params=range(40))
def positions(request):
    rng = Random(request.param)
    return list(random_round(request.param, any_rules(rng), rng.randint(1, 7)))


def test_a_round_ends_with_a_winner_who_pays_only_for_passes(positions):
    last = positions[-1]
    assert len(last.moves) <= len(DECK) * last.rules.players
    assert last.penalties[last.winners[0]] == last.for_passes[last.winners[0]]
    for_cards = [total - passes for total, passes in zip(last.penalties, last.for_passes, strict=True)]
    assert for_cards.count(0) == 1


def test_cards_are_conserved(positions):
    for round_ in positions:
        hands = [round_.hand(seat) for seat in round_.rules.seats]
        laid = [move for move in round_.moves if isinstance(move, Card)]
        assert sorted([*laid, *(card for hand in hands for card in hand)]) == list(DECK)
        assert round_.counts == tuple(map(len, hands))


def test_every_card_is_put_down_to_the_seat_that_was_dealt_it(positions):
    last = positions[-1]
    for seat, hand in enumerate(last.deal):
        assert set(last.moves_of(seat)) - {PASS, OUT} == hand - last.hand(seat)


def test_a_move_that_is_not_legal_is_refused(positions):
    for round_ in positions[:-1:3]:
        view, accepted = round_.view(round_.turn), []
        for move in (*DECK, PASS, OUT):
            with suppress(Refused):
                round_.play(view.seat, move)
                accepted.append(move)
        assert tuple(accepted) == view.legal


def test_undo_returns_to_the_seats_latest_turn_with_a_card_that_fitted(positions):
    latest = {}
    for before, round_ in pairwise(positions[:-1]):
        if before.view(before.turn).playable:
            latest[before.turn] = before
        for seat in round_.rules.seats:
            if seat in latest:
                assert round_.undo(seat) == latest[seat]
            else:
                with pytest.raises(Refused):
                    round_.undo(seat)


def test_as_a_first_round_it_has_the_same_moves_with_the_seats_turned(positions):
    last = positions[-1]
    first, rules = last.rules.first_seat(last.number), last.rules
    replayed = Round(last.as_first().deal, rules=rules)
    while not replayed.is_over:
        replayed = replayed.play(replayed.turn, last.moves[len(replayed.moves)])
    assert replayed == last.as_first()
    assert replayed.hand_sizes == rules.hand_sizes(1)
    assert replayed.penalties == last.penalties[first:] + last.penalties[:first]


def test_a_view_message_reads_as_the_seats_view(positions):
    for round_ in positions[::4]:
        for seat in round_.rules.seats:
            message = {
                "rules": round_.rules.as_json(),
                "round": round_.number,
                "you": seat,
                "leader": round_.leader,
                "hand": list(map(str, round_.hand(seat))),
                "moves": list(map(str, round_.moves)),
                "movers": list(round_.movers),
                "seats": [{"total": 7 * each} for each in round_.rules.seats],
            }
            assert SeatView.from_json(message) == round_.view(seat, [7 * each for each in round_.rules.seats])


def test_nobody_can_tell_when_hidden_cards_are_swapped(positions):
    rng = Random(1)
    # Not before the first move, when being the leader may show who holds a seven.
    for round_ in (each for each in positions[1:-1] if sum(map(bool, each.counts[1:])) > 1):
        swapped = with_hidden_cards_swapped(round_, 0, rng)
        assert swapped != round_
        assert (swapped.view(0), swapped.public_view) == (round_.view(0), round_.public_view)
