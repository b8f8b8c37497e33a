"""Drawn positions for the Spanish deck, the five that waits, and the tunnel."""

from dataclasses import replace

import pytest

from games.rules import GAMES, Deck, Game, Opening, Round, Rules, deal_from
from tests.positions import after, cards, diagram, drawn, legal, refused

CINQUILLO = GAMES[Game.CINQUILLO]
SPANISH = {"deck": "spanish", "opening": "5D"}


def test_the_spanish_deck_has_no_eight_nine_or_ten():
    assert [card.face for card in Deck.SPANISH.cards] == [*"A234567JQK"] * 4


def test_a_spanish_row_grows_from_its_five_and_the_jack_follows_the_seven():
    view = diagram(
        """
        ♥  . . . . 5 . . . . .
        ♦  . . . . 5 6 7 . . .
        hand  5♣ 7♠ 4♥ 7♥ J♦ Q♦
        """,
        rules=CINQUILLO,
    )
    assert view.legal == cards("5♣ 4♥ J♦")


@pytest.mark.parametrize("opening", ["5C", "5H", "5D", "5S"])
def test_the_holder_of_the_opening_five_leads_it(opening):
    rules = replace(CINQUILLO, opening=Opening(opening))
    assert legal(Round(deal_from("0" * 64, rules), rules=rules)) == cards(opening)


def test_where_all_fives_are_laid_whoever_had_the_five_of_coins_moves():
    rules = replace(CINQUILLO, opening=Opening.ALL)
    round_ = Round(deal_from("0" * 64, rules), rules=rules)
    assert (round_.moves, round_.turn) == (cards("5♣ 5♥ 5♦ 5♠"), round_.movers[2])


def test_a_refusal_names_spanish_cards_by_their_own_names():
    round_ = drawn("♦  . . . . 5 6 . . . .\nhand  J♦ 4♦\nhand  7♦\nhand  2♥", **SPANISH)
    with refused("The sota of coins needs the 7 of coins first."):
        after(round_, "J♦")


@pytest.mark.parametrize(
    ("values", "costs"),
    [
        ("faces", [1, 7, 10, 10, 10]),
        ("ranks", [1, 7, 10, 11, 12]),
        ("ace_14", [14, 7, 10, 11, 12]),
        ("cards", [1] * 5),
    ],
)
def test_what_spanish_cards_cost(values, costs):
    assert list(map(Rules.from_json(SPANISH | {"values": values}).points, cards("A♣ 7♣ J♣ Q♣ K♣"))) == costs


@pytest.mark.parametrize(
    ("deck", "order"), [({}, ["7♦", "6♦", "8♦", "5♦ 9♦"]), (SPANISH, ["5♦", "4♦", "6♦", "3♦ 7♦"])], ids=list(Deck)
)
def test_where_a_five_waits_a_row_begins_seven_six_eight(deck, order):
    rules = Rules.from_json({"six_first": True, "five_waits": True, **deck})
    diamonds = " ".join(str(card) for card in rules.deck.cards if str(card).endswith("D"))
    for count, fits in enumerate(order):
        down = " ".join(code[:-1] for code in order[:count])
        view = diagram(f"♦ {down}\nhand {diamonds}", rules=rules)
        assert view.playable == cards(fits)


def test_a_five_says_that_it_waits_for_the_eight():
    round_ = drawn("♦  . . . . . 6 7\nhand  5♦\nhand  8♦\nhand  2♥", six_first=True, five_waits=True)
    with refused("The 5♦ needs the 8♦ first."):
        after(round_, "5♦")


TUNNEL = """
    ♦  . . . . . 6 7 8 9 10 J Q .
    hand  K♦ 2♦ 4♦ 2♥
    hand  5♦ A♦ 3♥
    hand  3♦ 4♥
"""


def test_once_a_row_reaches_its_king_it_goes_on_from_its_ace_inwards():
    opened = after(drawn(TUNNEL, tunnel=True), "K♦")
    assert legal(opened) == cards("A♦")
    with refused("The 5♦ needs the 4♦ first."):
        after(opened, "5♦")
    assert legal(after(opened, "A♦ pass 2♦ pass 3♦ 4♦")) == cards("5♦")
    assert legal(after(drawn(TUNNEL), "K♦")) == cards("5♦")


def test_a_card_that_the_tunnel_shuts_out_fits_again_when_the_row_comes_round():
    start = drawn(TUNNEL, tunnel=True)
    [five], count = cards("5♦"), len(start.moves)
    opened = after(start, "K♦")
    assert opened.fitting.shut == {five: (start.fitting.since[five], count + 1)}
    assert five not in opened.fitting.since
    assert after(opened, "A♦ pass 2♦ pass 3♦ 4♦").fitting.since[five] == count + 7


@pytest.mark.parametrize(
    ("rules", "row", "hand", "fits"),
    [
        ({}, "A 2 3 4 5 6 7 8 . . . . .", "9♦ Q♦ K♦", "K♦"),
        ({"ace_high": True}, "2 3 4 5 6 7 8 . . . . . .", "9♦ K♦ A♦", "A♦"),
        ({"ace_high": True}, ". . . . . 7 8 9 10 J Q K A", "2♦ 6♦", "2♦"),
        (SPANISH, ". . . . 5 6 7 J Q K", "A♦ 4♦", "A♦"),
    ],
)
def test_the_tunnel_runs_either_way_between_whichever_cards_end_the_row(rules, row, hand, fits):
    view = diagram(f"♦ {row}\nhand {hand}", rules=Rules.from_json(rules | {"tunnel": True}))
    assert view.legal == cards(fits)


def test_a_king_that_was_laid_beyond_a_gap_opens_the_tunnel_only_when_the_gap_is_filled():
    round_ = drawn(
        """
        ♦  . . . . . . 7 8 9 10 J . .
        hand  K♦
        hand  Q♦ 2♥
        hand  6♦ A♦
        """,
        tunnel=True,
        passing="three",
    )
    laid = after(round_, "pass " * 9 + "out")
    assert laid.view(2).playable == cards("6♦")
    assert legal(after(laid, "Q♦")) == cards("A♦")
