"""Ways to write down or reach a position."""

from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from games.rules import (
    CLASSIC,
    DECK,
    Card,
    Deck,
    FaceDown,
    Opening,
    Passing,
    Refused,
    Round,
    Rules,
    SeatView,
    Values,
    deal_from,
    parse_move,
)
from games.words.language import ENGLISH
from games.words.refusals import sentence_for

LETTERS = str.maketrans("♣♥♦♠", "CHDS")


def moves(text):
    return tuple(parse_move(code) for code in text.translate(LETTERS).split())


cards = moves


def diagram(text, totals=(), rules=CLASSIC):
    """Seat 0's view, on its turn, of a drawn grid. The cards down are shared out among the seats in turn."""
    down, (hand, *_) = _read(text, rules)
    for leader in rules.seats:
        view = SeatView(
            seat=0,
            hand=hand,
            leader=leader,
            moves=down,
            totals=totals or rules.totals([]),
            rules=rules,
            hand_sizes=rules.hand_sizes(1),
            sevens_from=(leader,) * 4 if rules.opening is Opening.ALL else (),
            number=1,
        )
        if view.turn == 0:
            return view
    raise ValueError("It cannot be seat 0's turn.")


def drawn(text, **rules):
    """The same as a whole round, with a `hand` line for each player. A card that is not drawn is not in the deck."""
    _, hands = _read(text, CLASSIC)
    view = diagram(text, rules=Rules.from_json({"players": len(hands), **rules}))
    deal = tuple(hand.union(view.moves_of(seat)) for seat, hand in enumerate(hands))
    return Round(deal, view.moves, view.rules, view.leader + 1)


def _read(text, rules):
    lines = [line.translate(LETTERS).split() for line in text.strip().splitlines()]
    down = [Card.parse(face + suit) for suit, *faces in lines if suit != "hand" for face in faces if face != "."]
    down.sort(key=lambda card: (sum(near.suit is card.suit for near in rules.rows.path[card]), card != rules.rows.lead))
    return tuple(down), [frozenset(map(Card.parse, held)) for label, *held in lines if label == "hand"]


def suit_each(rules=CLASSIC):
    """A round in which seat 0 holds the clubs, 1 the hearts, 2 the diamonds and 3 the spades."""
    return Round(tuple(frozenset(DECK[13 * seat : 13 * seat + 13]) for seat in range(4)), rules=rules)


def after(round_, text):
    for move in moves(text):
        round_ = round_.play(round_.turn, move)
    return round_


def legal(round_):
    return round_.view(round_.turn).legal


def any_rules(rng):
    """Any rules that a table could choose, but never a long match."""
    target, rounds = rng.choice([(10, None), (25, None), (None, 1), (None, 3)])
    deck, six_first, passing = rng.choice([Deck.FRENCH, *Deck]), rng.random() < 0.4, rng.choice(list(Passing))
    return Rules(
        players=rng.randint(3, 8),
        deck=deck,
        opening=rng.choice([each for each in Opening if each is each.in_deck(deck)]),
        ace_high=rng.random() < 0.4,
        six_first=six_first,
        five_waits=six_first and rng.random() < 0.5,
        tunnel=rng.random() < 0.3,
        play_again=rng.random() < 0.4,
        passing=passing,
        values=rng.choice([each for each in Values if (each, passing) != (Values.PLACES, Passing.DISCARD)]),
        target=target,
        rounds=rounds,
    )


def random_round(seed, rules=CLASSIC, number=1):
    """Every position of one round played at random, from the deal to the last card."""
    rng = Random(seed)
    round_ = Round(deal_from(f"{seed:064x}", rules, number), rules=rules, number=number)
    yield round_
    while not round_.is_over:
        round_ = round_.play(round_.turn, rng.choice(round_.view(round_.turn).legal))
        yield round_


def ever_held(round_, seat):
    """The cards that the seat was dealt or has been given. A spectator's seat is None."""
    if seat is None:
        return frozenset()
    return round_.deal[seat] | {round_.moves[at].card for at in round_.tally.face_down if round_.receiver(at) == seat}


def hidden_from(round_, seat):
    """By opponent, the cards in its hand or among its discards that `seat` has never seen, if there are any."""
    seen = ever_held(round_, seat)
    hidden = {other: (round_.hand(other) | round_.dropped_by(other)) - seen for other in round_.rules.seats}
    return {other: cards for other, cards in hidden.items() if cards}


def face_down_from(round_, seat):
    """The indices of the gifts and discards whose cards `seat` has not seen, then or since."""
    seen = ever_held(round_, seat) | round_.grid.down
    return [index for index in round_.tally.face_down if round_.moves[index].card not in seen]


def exchanged(round_, one, other):
    """The round with each of two cards dealt, given and discarded in the other's place."""
    swap = {one: other, other: one}
    deal = tuple(frozenset(swap.get(card, card) for card in hand) for hand in round_.deal)
    made = [replace(it, card=swap.get(it.card, it.card)) if isinstance(it, FaceDown) else it for it in round_.moves]
    return replace(round_, deal=deal, moves=tuple(made))


def with_hidden_cards_swapped(round_, seat, rng):
    """The same round as `seat` knows it, with unseen cards of two opponents exchanged, if two have any."""
    hidden = hidden_from(round_, seat)
    if len(hidden) < 2:
        return round_
    return exchanged(round_, *(rng.choice(sorted(hidden[other])) for other in rng.sample(list(hidden), 2)))


def has_a_choice(round_):
    return not round_.is_over and len(round_.view(round_.turn).legal) > 1


@contextmanager
def refused(words):
    with pytest.raises(Refused) as raised:
        yield
    assert words in sentence_for(raised.value, ENGLISH)
