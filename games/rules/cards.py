"""Cards and moves, and the short notation for them: `7D`, `10S`, `pass`, `out`, `give:9H`, `drop:9H`."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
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


class Unseen(Enum):
    """A face-down move, as it looks to somebody who is not shown the card."""

    GIVE = "give"
    DROP = "drop"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class FaceDown:
    """A card that is given to another player, or dropped out of the round."""

    way: Unseen
    card: Card

    def __str__(self) -> str:
        return f"{self.way}:{self.card}"


class Deck(StrEnum):
    """A pack of cards. The Spanish one has no 8, 9 or 10, and its fives do what sevens do in the French."""

    FRENCH = auto()
    SPANISH = auto()

    @property
    def cards(self) -> tuple[Card, ...]:
        return DECK if self is Deck.FRENCH else _SPANISH_DECK

    @property
    def sevens(self) -> tuple[Card, ...]:
        """Returns the four cards from which the rows grow."""
        return _SEVENS if self is Deck.FRENCH else _FIVES


Move = Card | Declaration | FaceDown  # What a seat may do.
PublicMove = Card | Declaration | Unseen  # What everybody sees of it.
SeenMove = Move | Unseen  # What one seat sees of it.
Hand = frozenset[Card]

PASS: Final = Declaration.PASS
OUT: Final = Declaration.OUT
GIVE: Final = Unseen.GIVE
DROP: Final = Unseen.DROP
DECK = tuple(Card(suit, rank) for suit in Suit for rank in range(1, 14))
_SPANISH_DECK = tuple(card for card in DECK if card.rank not in (8, 9, 10))
_SEVENS, _FIVES = (tuple(Card(suit, rank) for suit in Suit) for rank in (7, 5))
_CODES = {card: card.face + card.suit.letter for card in DECK}
_NEEDS = {card: Card(card.suit, card.rank + (1 if card.rank < 7 else -1)) for card in DECK if card.rank != 7}
_BY_CODE = {code: card for card, code in _CODES.items()}
_DECLARATIONS = {each.value: each for each in Declaration}
_UNSEEN = {each.value: each for each in Unseen}


def parse_move(code: str) -> Move:
    way, colon, card = code.partition(":")
    if colon:
        return FaceDown(Unseen(way.strip().lower()), Card.parse(card))
    return _DECLARATIONS.get(code.strip().lower()) or Card.parse(code)


def parse_seen_move(code: str) -> SeenMove:
    """Reads a move from a view, in which it may be a bare `give` or `drop`."""
    return _UNSEEN.get(code) or parse_move(code)


def in_public(move: SeenMove) -> PublicMove:
    return move.way if isinstance(move, FaceDown) else move


def card_in(move: SeenMove | None) -> Card | None:
    """Returns the card that a move plays, gives or drops, if it names one."""
    if isinstance(move, FaceDown):
        return move.card
    return move if isinstance(move, Card) else None


def cards_among(moves: Iterable[SeenMove]) -> Hand:
    """Returns the cards that these moves laid on the grid."""
    return frozenset([move for move in moves if isinstance(move, Card)])
