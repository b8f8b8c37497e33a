"""Deals the cards that a seat cannot see, in ways that agree with everything that it has seen."""

import numpy as np
from numpy.typing import NDArray

from games.bots.network.reader import OPPONENTS
from games.bots.network.sides import SIDES, Indices, among, as_bits
from games.bots.network.tables import Tables
from games.bots.network.weights import shipped
from games.rules import DECK, Card, SeatView

Odds = NDArray[np.float64]

# People do not play as the network does, so no guess about their hands is taken as certain. A pass is.
OPEN_MIND = 0.05


def likely_tables(view: SeatView, size: int, rng: np.random.Generator) -> Tables:
    """Copies of the view's table, each with its own guess at the other three hands."""
    seen = Tables.seen_in(view)
    odds = hidden_odds(view, seen)
    holders = np.full((len(DECK), size), -1)
    holders[[DECK.index(card) for card in odds]] = share_out(
        list(odds.values()), seen.counts[1:, 0].tolist(), size, rng
    )
    theirs = holders == np.arange(OPPONENTS)[:, None, None]
    hands = as_bits(np.concatenate([np.tile(among(view.hand), (1, 1, size)), theirs]))
    return seen.only(np.zeros(size, np.intp))._replace(hands=hands)


def hidden_odds(view: SeatView, seen: Tables) -> dict[Card, Odds]:
    guesses = shipped().reader.guesses(seen)[:, 0].astype(np.float64) + OPEN_MIND
    guesses[:, 0] *= 1 - seen.lacks[1:, :, 0].T
    return {
        card: guesses[side, step]
        for side, down in enumerate(seen.down[:, 0])
        for step, card in enumerate(SIDES[side][down:])
        if card not in view.hand
    }


def share_out(odds: list[Odds], counts: list[int], size: int, rng: np.random.Generator) -> Indices:
    """[card, table]: its holder. A deal with the right counts is as likely as the product of its cards' odds."""
    # ways[n][a, b, c] weighs all the ways to give a, b and c of the cards from n on. Index -1 is a wall of zeros.
    ways = [np.zeros([count + 2 for count in counts])]
    ways[0][0, 0, 0] = 1
    for card in reversed(odds):
        ways.insert(0, np.zeros_like(ways[0]))
        for holder, chance in enumerate(card):
            ways[0][:-1, :-1, :-1] += chance * np.roll(ways[1], 1, axis=holder)[:-1, :-1, :-1]
    if not ways[0][tuple(counts)]:
        raise ValueError("No deal agrees with this hand and these moves.")

    room = np.tile(np.array(counts)[:, None], size)
    one_card = np.eye(OPPONENTS, dtype=np.intp)
    holders = np.zeros((len(odds), size), np.intp)
    for index, (card, later) in enumerate(zip(odds, ways[1:], strict=True)):
        weights = (card[:, None] * [later[tuple(room - taken[:, None])] for taken in one_card]).cumsum(axis=0)
        holders[index] = (weights[:-1] <= rng.random(size) * weights[-1]).sum(axis=0)
        room -= one_card[:, holders[index]]
    return holders
