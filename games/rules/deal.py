"""Deals that are fixed before a match's first card, and that anyone can check afterwards."""

import hashlib
from itertools import islice

from games.rules.cards import Hand
from games.rules.game import CLASSIC, ROUNDS, Rules

Deal = tuple[Hand, ...]

CHAIN_LENGTH = ROUNDS[-1]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("ascii")).hexdigest()


def seed_of(secret: str, number: int) -> str:
    """Returns the seed of the round with this number.

    The chain of hashes is read backwards, so a round's seed gives away the earlier rounds and none of the later.
    """
    return _hashed(secret, CHAIN_LENGTH - number)


def fingerprint_of(secret: str) -> str:
    return _hashed(secret, CHAIN_LENGTH)


def leads_to(fingerprint: str, seed: str, number: int) -> bool:
    """Tells whether this is the seed that the fingerprint promised for the round with this number."""
    return _hashed(seed, number) == fingerprint


def deal_from(seed: str, rules: Rules = CLASSIC, number: int = 1) -> Deal:
    pack = iter(sorted(rules.deck.cards, key=lambda card: digest(f"{card}:{seed}")))
    return tuple(frozenset(islice(pack, size)) for size in rules.hand_sizes(number))


def _hashed(text: str, times: int) -> str:
    for _ in range(times):
        text = digest(text)
    return text
