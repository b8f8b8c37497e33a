"""What somebody who writes a bot from the manual gets, in every game."""

import pickle
from random import Random

import pytest

from games.bots.arena.entrants import OwnBot
from games.rules import GAMES, Card, FaceDown, Grid, SeatView
from games.rules.game_cards import deck_for
from tests.positions import any_rules, has_a_choice, random_round

RULES = [*GAMES.values(), *(any_rules(Random(seed)) for seed in range(10))]


def views(rules):
    return [round_.view(round_.turn) for round_ in random_round(1, rules) if has_a_choice(round_)]


@pytest.mark.parametrize("rules", RULES)
def test_every_card_in_a_bots_view_follows_the_rules_in_force(rules):
    def look(view, rng):
        copy = pickle.loads(pickle.dumps(view))
        held = [*view.hand, *view.playable, *view.grid.down, *view.moves, *view.moves_of(0), *copy.hand]
        held += [move.card for move in (*view.moves, *view.legal) if isinstance(move, FaceDown)]
        cards = [card for card in held if isinstance(card, Card)]
        for card in [*cards, *(far for near in view.hand for far in near.beyond)]:
            assert (card.points, card.beyond) == (rules.points(Card(*card)), rules.rows.beyond[card])
        return view.legal[0]

    for view in views(rules)[::5]:
        OwnBot("look", look).choose(view, Random(1))


@pytest.mark.parametrize("rules", RULES)
def test_a_card_needs_the_last_of_its_suit_that_it_waits_for(rules):
    for card in deck_for(rules).values():
        chain = [card]
        while chain[-1].needs:
            chain.append(chain[-1].needs)
        others = frozenset(each for each in rules.deck.cards if each.suit != card.suit)
        assert chain[-1] in rules.deck.sevens
        assert Grid(rules, others.union(chain[1:])).fits(card)


def test_a_view_read_from_a_message_has_its_games_cards():
    rules = GAMES["ristiseiska"]
    message = {"you": 0, "hand": ["AH", "6H"], "leader": 0, "moves": [], "seats": [], "round": 1}
    ace, six = sorted(SeatView.from_json(message | {"rules": rules.as_json()}).hand)
    assert (ace.points, Card.parse("KH") in six.beyond) == (14, True)
