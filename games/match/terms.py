"""The small vocabularies of a match. Their values are stored, and sent to browsers."""

from enum import StrEnum, auto

SLOW_CLOCK = 24 * 60 * 60  # In seconds.


class Phase(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    SCORED = auto()  # Between rounds.
    FINISHED = auto()
    ABANDONED = auto()


class Level(StrEnum):
    """How well a bot plays, weakest first."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


class Presence(StrEnum):
    """Who is in a seat."""

    EMPTY = auto()
    BOT = auto()
    PRESENT = auto()  # Whether connected or not.
    STEPPED_OUT = auto()  # Their waiting room's page has closed.
    AWAY = auto()  # The Easy bot moves for them until they are back.
    LEFT = auto()  # A bot plays on.
    FORFEITED = auto()  # They left a rated match, and a bot plays on.


class Forfeit(StrEnum):
    """Why a seat was forfeited."""

    LEFT = auto()
    MISSED_MOVES = auto()
    AWAY_AT_END = auto()
    NOBODY_PRESENT = auto()


class MadeBy(StrEnum):
    PLAYER = auto()
    BOT = auto()
    SET = auto()  # Already played when a single round began.
    RULES = auto()  # Laid for its holder: a seven at the deal, or a card of someone knocked out.
    CLOCK = auto()  # For a player who was away, out of time, or slow to pass.
    AUTOPLAY = auto()  # The only move of a player who asked for that. Nobody else is told.


class Phrase(StrEnum):
    """The few things that players can say at any table."""

    HELLO = auto()
    GOOD_LUCK = auto()
    WELL_PLAYED = auto()
    SORRY = auto()
    THANKS = auto()
    GOOD_GAME = auto()
    # Reactions, each with a face of the same name.
    LAUGH = auto()
    WOW = auto()
    OUCH = auto()
    HMM = auto()
    PHEW = auto()
    GRR = auto()
