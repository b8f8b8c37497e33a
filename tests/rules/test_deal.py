from hashlib import sha256

import pytest

from games.rules import GAMES, Rules, deal_from, fingerprint_of, seed_of
from tests.positions import cards


def hashed(text):
    return sha256(text.encode()).hexdigest()


def test_a_known_seed_gives_a_known_deal():
    deal = deal_from("60fa25f217c5febbe5cedb89728926a4d3d15f09c8ca25347864ae61eda832f8")
    assert [tuple(sorted(hand)) for hand in deal] == [
        cards("3♣ 5♣ 9♣ 10♣ A♥ 5♥ 10♥ J♥ 10♦ J♦ 4♠ 10♠ K♠"),
        cards("A♣ 4♣ 6♣ 7♣ 4♥ K♥ A♦ 9♦ K♦ 2♠ 3♠ 7♠ Q♠"),
        cards("8♣ J♣ 2♥ 8♥ 9♥ 3♦ 5♦ 6♦ 8♦ A♠ 6♠ 9♠ J♠"),
        cards("2♣ Q♣ K♣ 3♥ 6♥ 7♥ Q♥ 2♦ 4♦ 7♦ Q♦ 5♠ 8♠"),
    ]


def test_the_spanish_deal_sorts_its_forty_codes():
    codes = sorted((face + suit for face in "A234567JQK" for suit in "CHDS"), key=lambda code: hashed(f"{code}:seed"))
    hands = [set(map(str, hand)) for hand in deal_from("seed", GAMES["cinquillo"])]
    assert hands == [set(codes[start : start + 10]) for start in (0, 10, 20, 30)]


def test_seeds_hash_back_to_the_fingerprint():
    secret = "5e" * 32
    chain = [fingerprint_of(secret), *(seed_of(secret, number) for number in range(1, 200)), secret]
    assert [hashed(seed) for seed in chain[1:]] == chain[:-1]


@pytest.mark.parametrize(
    ("players", "number", "sizes"),
    [
        (3, 1, (18, 17, 17)),
        (3, 5, (17, 18, 17)),
        (4, 2, (13, 13, 13, 13)),
        (5, 5, (11, 10, 10, 10, 11)),
        (6, 4, (9, 8, 8, 9, 9, 9)),
        (7, 7, (8, 8, 7, 7, 7, 7, 8)),
        (8, 2, (6, 7, 7, 7, 7, 6, 6, 6)),
    ],
)
def test_the_spare_cards_move_round_the_table(players, number, sizes):
    assert Rules(players=players).hand_sizes(number) == sizes
    assert tuple(map(len, deal_from("0" * 64, Rules(players=players), number))) == sizes
