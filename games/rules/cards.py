"""Cards and moves, and the short notation for them: `7D`, `10S`, `pass`, `out`."""

from collections.abc import Iterable
from enum import Enum, IntEnum
from typing import Final, NamedTuple

FACES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Suit(IntEnum):
    """A suit. They are in the order of the grid's rows."""

    CLUBS = 0
    HEARTS = 1
    DIAMONDS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "CHDS"[self]

    @property
    def symbol(self) -> str:
        return "♣♥♦♠"[self]


class Card(NamedTuple):
    """Cards sort by suit, then from ace (1) to king (13).

    `points`, `needs` and `beyond` are the classic game's. `Rules.points`, `Rules.rows` and a `GameCard` have
    any game's.
    """

    suit: Suit
    rank: int

    @staticmethod
    def parse(code: str) -> "Card":
        try:
            return _BY_CODE[code.strip().upper()]
        except KeyError:
            raise ValueError(f"{code!r} is not a card") from None

    def __str__(self) -> str:
        return _CODES[self]

    def __repr__(self) -> str:
        return self.label

    @property
    def face(self) -> str:
        return FACES[self.rank - 1]

    @property
    def label(self) -> str:
        return self.face + self.suit.symbol

    @property
    def points(self) -> int:
        return min(self.rank, 10)

    @property
    def needs(self) -> "Card | None":
        """Returns the card that must be down before this one, or None for a seven."""
        return _NEEDS.get(self)

    @property
    def beyond(self) -> "frozenset[Card]":
        """Returns the cards that cannot be played until this one is down."""
        lower = range(1, self.rank) if self.rank <= 7 else ()
        higher = range(self.rank + 1, 14) if self.rank >= 7 else ()
        return frozenset(Card(self.suit, rank) for rank in (*lower, *higher))


class Declaration(Enum):
    """A move that is not a card."""

    PASS = "pass"
    OUT = "out"  # Of a player who can neither play nor pass, and is knocked out.

    def __str__(self) -> str:
        return self.value


Move = Card | Declaration
Hand = frozenset[Card]

PASS: Final = Declaration.PASS
OUT: Final = Declaration.OUT
DECK = tuple(Card(suit, rank) for suit in Suit for rank in range(1, 14))
SEVENS = tuple(Card(suit, 7) for suit in Suit)
_CODES = {card: card.face + card.suit.letter for card in DECK}
_NEEDS = {card: Card(card.suit, card.rank + (1 if card.rank < 7 else -1)) for card in DECK if card.rank != 7}
_BY_CODE = {code: card for card, code in _CODES.items()}
_DECLARATIONS = {each.value: each for each in Declaration}


def parse_move(code: str) -> Move:
    return _DECLARATIONS.get(code.strip().lower()) or Card.parse(code)


def cards_among(moves: Iterable[Move]) -> Hand:
    return frozenset([move for move in moves if isinstance(move, Card)])
