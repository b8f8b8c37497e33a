"""Bots as a user might write them. Tests copy this into the folder where they run a command, as `own.py`."""

import itertools
import os

from games.rules import PASS, Card


def released(view, rng):
    """The example in the first release's manual, word for word."""

    def worth(card):
        return sum(held.points for held in card.beyond & view.hand)

    return max(view.playable, key=worth)


def costliest(view, rng):
    return max(view.playable, key=lambda card: card.points)


def patient(view, rng):
    print("thinking")
    return PASS if PASS in view.legal else rng.choice(view.legal)


def raises(view, rng):
    return 1 / 0


def cheats(view, rng):
    return Card.parse("7D")


def passes(view, rng):
    return PASS


def writes(view, rng):
    return "6D"


def dies(view, rng):
    os._exit(1)


def hangs(view, rng):
    return max(itertools.cycle(view.playable))  # One call to C, which no signal or thread of Python's interrupts.


number = 7


def lowest(view, rng):
    return view.playable[0] if view.playable else min(view.hand)


def counts_hearts(view, rng):
    """Takes every move that is not a pass for a card."""
    sum(move.suit == 1 for move in view.moves if move is not PASS)
    return view.legal[0]
