"""The move that Hard, or one of the cast, would make."""

import numpy as np

from games.bots.cast import HARD, Character
from games.bots.network.leanings import leanings
from games.bots.network.player import scores
from games.bots.network.playout import Chooser, best
from games.bots.network.seen import seen_in
from games.bots.network.sides import Floats, sides_for
from games.bots.network.tables import Tables
from games.bots.network.weights import load
from games.rules import Move, SeatView


def likings(character: Character, tables: Tables, luck: np.random.Generator | int) -> Floats:
    """Returns how much the character likes each [row, table]. It makes the move that it likes most."""
    found = scores(load(character.network), tables)
    if character.habit:
        found += character.pull * leanings(character.habit, tables)
    if character.whim:
        found += np.random.default_rng(luck).gumbel(0, character.whim, found.shape)
    return found


def playing_as(character: Character, luck: np.random.Generator) -> Chooser:
    return lambda tables, _: best(likings(character, tables, luck))


def favourite(view: SeatView, character: Character = HARD, luck: int = 0) -> Move:
    """The seat must have a choice, because the network does not know of a card that must be led."""
    found, sides = likings(character, seen_in(view), luck)[:, 0], sides_for(view.rules)
    return max(view.legal, key=lambda move: found[sides.row_of(move)])
