"""What is true of every round, whatever its rules."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from games.bots.ruled_out import ruled_out
from games.rules import DECK, DROP, GIVE, OUT, PASS, Card, FaceDown, Passing, Refused, Round, SeatView, Values
from tests.positions import any_rules, ever_held, exchanged, hidden_from, random_round

SEEDS = range(48)
EVERY_MOVE = (*DECK, PASS, OUT, *(FaceDown(way, card) for way in (GIVE, DROP) for card in DECK))


def rules_for(seed):
    return replace(any_rules(Random(seed)), tunnel=seed % 2 == 0)


@pytest.fixture(scope="module", params=SEEDS)
def positions(request):
    return list(random_round(request.param, rules_for(request.param), request.param % 7 + 1))


def test_the_seeds_meet_each_way_of_passing_with_the_tunnel_and_the_spanish_deck():
    drawn = list(map(rules_for, SEEDS))
    assert {each.players for each in drawn} == set(range(3, 9))
    for has_it in ([each for each in drawn if each.tunnel], [each for each in drawn if each.deck == "spanish"]):
        assert {each.passing for each in has_it} >= {Passing.THREE, Passing.GIVEN, Passing.DISCARD}
        assert any(each.five_waits for each in has_it)
    assert any((each.passing, each.values) == (Passing.GIVEN, Values.PLACES) for each in drawn)


def test_a_round_ends_and_is_won_by_whoever_pays_least_for_cards(positions):
    last = positions[-1]
    assert len(last.moves) <= len(DECK) * last.rules.players
    for_cards = [total - passes for total, passes in zip(last.penalties, last.for_passes, strict=True)]
    assert last.winners == tuple(seat for seat, cost in enumerate(for_cards) if cost == min(for_cards))
    assert last.rules.passing is Passing.DISCARD or for_cards.count(0) == 1


def test_cards_are_conserved(positions):
    for round_ in positions:
        hands = [round_.hand(seat) for seat in round_.rules.seats]
        laid = [move for move in round_.moves if isinstance(move, Card)]
        dropped = [card for seat in round_.rules.seats for card in round_.dropped_by(seat)]
        assert sorted([*laid, *dropped, *(card for hand in hands for card in hand)]) == list(round_.rules.deck.cards)
        assert round_.counts == tuple(map(len, hands))


def test_every_card_leaves_the_hand_of_its_mover_and_a_gift_goes_to_whoever_passed(positions):
    last = positions[-1]
    hands = list(map(set, last.deal))
    for index, (seat, move) in enumerate(zip(last.movers, last.moves, strict=True)):
        if move not in (PASS, OUT):
            hands[seat].remove(move if isinstance(move, Card) else move.card)
        if isinstance(move, FaceDown) and move.way is GIVE:
            assert last.moves[index - 1] is PASS
            hands[last.movers[index - 1]].add(move.card)
    assert hands == [last.hand(seat) for seat in last.rules.seats]


def test_a_move_that_is_not_legal_is_refused(positions):
    for round_ in positions[:-1:7]:
        view, accepted = round_.view(round_.turn), []
        for move in EVERY_MOVE:
            with suppress(Refused):
                round_.play(view.seat, move)
                accepted.append(move)
        assert tuple(accepted) == view.legal


def test_undo_returns_to_the_seats_latest_turn_with_a_card_to_play_or_part_with(positions):
    latest = {}
    for before, round_ in pairwise(positions[:-1]):
        if before.view(before.turn).playable or isinstance(round_.moves[-1], FaceDown):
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
                "moves": list(map(str, round_.view(seat).moves)),
                "movers": list(round_.movers),
                "seats": [{"total": 7 * each} for each in round_.rules.seats],
            }
            assert SeatView.from_json(message) == round_.view(seat, [7 * each for each in round_.rules.seats])


def test_fitting_agrees_with_the_grid_at_every_move(positions):
    fitted = {}
    for round_ in positions:
        fitted[len(round_.moves)] = set(round_.grid.playable(round_.rules.deck.cards))
        since, shut = round_.fitting
        for count, cards in fitted.items():
            told = {card for card, start in since.items() if start <= count}
            told |= {card for card, (start, end) in shut.items() if start <= count < end}
            assert told.difference(round_.moves[:count]) == cards


def test_a_seat_can_work_out_what_it_knew_at_any_earlier_move(positions):
    *earlier, latest, last = positions
    for seat in last.rules.seats:
        views = latest.view(seat), last.view(seat)  # The second has seen every card, and must forget them.
        for round_ in earlier[seat % 3 :: 3]:
            assert {view.before(len(round_.moves)) for view in views} == {round_.view(seat)}


def test_no_seat_holds_a_card_that_is_ruled_out(positions):
    for count, round_ in enumerate(positions[::2]):
        lacks = ruled_out(round_.view(count % round_.rules.players))
        assert not any(cards & round_.hand(seat) for seat, cards in enumerate(lacks))


def test_nobody_can_tell_when_cards_that_they_did_not_see_are_swapped(positions):
    rng = Random(1)
    # Not before the first move, when being the leader may show who holds a seven.
    for round_ in positions[1:-1]:
        seat = rng.choice(round_.rules.seats)
        hidden = sorted(set().union(*hidden_from(round_, seat).values()))
        face_down = [round_.moves[index].card for index in round_.tally.face_down]
        for card in [each for each in face_down if each in hidden][-2:] or hidden[:1]:
            swapped = exchanged(round_, card, rng.choice(hidden))
            assert (swapped.view(seat), swapped.public_view) == (round_.view(seat), round_.public_view)


def test_a_seat_is_shown_a_face_down_card_only_if_it_held_it_and_all_are_shown_at_the_end(positions):
    *_, latest, last = positions
    assert not any(isinstance(move, FaceDown) for move in latest.public_view.known_moves)
    assert last.public_view.known_moves == last.moves
    for seat in last.rules.seats:
        shown = {move.card for move in latest.view(seat).moves if isinstance(move, FaceDown)}
        assert latest.deal[seat] | shown == ever_held(latest, seat)
        assert last.view(seat).moves == last.moves
