import pytest

from games.rules import DECK, DROP, GIVE, PASS, Card, Deck, FaceDown, parse_move
from games.words.cards import card_in_words
from games.words.language import ENGLISH
from tests.positions import cards


def test_notation_round_trips():
    assert len(set(DECK)) == 52
    face_down = [FaceDown(way, card) for way in (GIVE, DROP) for card in DECK]
    assert all(parse_move(str(move)) == move for move in (*DECK, PASS, *face_down))


def test_notation_forgives_case_and_spaces():
    assert (parse_move(" qh "), parse_move("PASS\n")) == (Card.parse("QH"), PASS)
    assert str(parse_move(" Give: 10h")) == "give:10H"


@pytest.mark.parametrize("code", ["", "7", "D7", "1S", "11C", "7X", "7D 8D", "give", "drop:", "give:pass"])
def test_other_text_is_not_a_move(code):
    with pytest.raises(ValueError, match="is not a card"):
        parse_move(code)


def test_an_ace_costs_one_and_a_picture_ten():
    assert [card.points for card in DECK[:13]] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]


def test_cards_in_words():
    assert [card_in_words(card, Deck.FRENCH, ENGLISH) for card in cards("5♣ Q♥ A♦ 10♠")] == [
        "5 of clubs",
        "queen of hearts",
        "ace of diamonds",
        "10 of spades",
    ]


@pytest.mark.parametrize(
    ("card", "beyond"),
    [("J♥", "Q♥ K♥"), ("3♣", "A♣ 2♣"), ("K♠", ""), ("7♦", "A♦ 2♦ 3♦ 4♦ 5♦ 6♦ 8♦ 9♦ 10♦ J♦ Q♦ K♦")],
)
def test_the_cards_that_wait_on_a_card(card, beyond):
    assert cards(card)[0].beyond == set(cards(beyond))
