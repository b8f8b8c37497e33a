"""The games that have a name. Each is only a value of `Rules`, which a table may change further."""

from enum import StrEnum, auto
from typing import NamedTuple

from games.rules.cards import Deck
from games.rules.game import CLASSIC, Opening, Passing, Rules, Values


class Game(StrEnum):
    CLASSIC = auto()
    FAN_TAN = auto()
    BADAM_SATTI = auto()
    RISTISEISKA = auto()
    SHICHI_NARABE = auto()
    CINQUILLO = auto()
    RISTISEISKA_GIVEN = auto()
    PAI_QI = auto()


GAMES = {
    Game.CLASSIC: CLASSIC,
    Game.FAN_TAN: Rules(opening=Opening.ANY, passing=Passing.CHIP, values=Values.CARDS).lasting(rounds=6),
    Game.BADAM_SATTI: Rules(opening=Opening.HEARTS, values=Values.RANKS).lasting(rounds=7),
    Game.RISTISEISKA: Rules(
        opening=Opening.CLUBS, six_first=True, play_again=True, passing=Passing.TOKEN, values=Values.ACE_14, target=200
    ),
    Game.SHICHI_NARABE: Rules(opening=Opening.ALL, passing=Passing.THREE, values=Values.PLACES).lasting(rounds=5),
    Game.CINQUILLO: Rules(deck=Deck.SPANISH, opening=Opening.COINS, values=Values.CARDS).lasting(rounds=6),
    Game.RISTISEISKA_GIVEN: Rules(
        opening=Opening.CLUBS,
        six_first=True,
        five_waits=True,
        play_again=True,
        passing=Passing.GIVEN,
        values=Values.ACE_14,
    ),
    Game.PAI_QI: Rules(opening=Opening.SPADES, passing=Passing.DISCARD, values=Values.RANKS).lasting(rounds=4),
}


class Chosen(NamedTuple):
    """A game to start from, and the rules as they then stand."""

    game: Game = Game.CLASSIC
    rules: Rules = CLASSIC
