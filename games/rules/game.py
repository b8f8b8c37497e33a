"""What may differ from one game of Sevens to another."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, Self, TypedDict

from games.rules.cards import Card, Deck
from games.rules.refusals import Reason, Refused, Why, quoted
from games.rules.rows import Layout, Rows, rows_for

PLAYERS, TARGETS, ROUNDS = range(3, 9), range(10, 501), range(1, 201)
PASSES_ALLOWED = 3
TOKEN_POINTS = 25


class Opening(StrEnum):
    """The seven that its holder must lead, or one of two other ways to begin."""

    CLUBS = "7C"
    HEARTS = "7H"
    DIAMONDS = "7D"
    SPADES = "7S"
    SPANISH_CLUBS = "5C"
    CUPS = "5H"
    COINS = "5D"
    SWORDS = "5S"
    ANY = "any"  # The lead goes round the table, and any seven opens.
    ALL = "all"  # The sevens are laid for their holders, and whoever had the 7♦ moves.

    @property
    def card(self) -> Card | None:
        return None if self in (Opening.ANY, Opening.ALL) else Card.parse(self)

    def in_deck(self, deck: Deck) -> "Opening":
        """Returns the same opening with that deck's own card: the 7♦ becomes the five of coins."""
        return Opening(str(deck.sevens[self.card.suit])) if self.card else self


class Passing(StrEnum):
    """When a player may pass, and what it costs."""

    FREE = auto()  # Only when nothing fits.
    CHIP = auto()  # The same, and each pass costs a point.
    TOKEN = auto()  # The same, and the last to pass in a round pays for the token.
    THREE = auto()  # Three times a round, at will. After that, whoever cannot play is knocked out.
    GIVEN = auto()  # Only when nothing fits, and the player before then gives the passer a card.
    DISCARD = auto()  # Never. Whoever cannot play drops a card face down, and pays for it.


class Values(StrEnum):
    """What the cards left in a hand cost."""

    FACES = auto()  # Ace 1, and court cards 10.
    RANKS = auto()  # Ace 1 to king 13.
    ACE_14 = auto()
    CARDS = auto()  # One each.
    PLACES = auto()  # Nothing: the round is played on, and each place costs a point more than the one before.


class RulesJson(TypedDict):
    players: int
    opening: Opening
    ace_high: bool
    six_first: bool
    play_again: bool
    passing: Passing
    values: Values
    target: int | None
    rounds: int | None
    deck: Deck
    five_waits: bool
    tunnel: bool


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every rule that can vary, each with the classic game's value as its default.

    Only `from_json` checks the values, so use it for whatever comes from outside.
    """

    players: int = 4
    opening: Opening = Opening.DIAMONDS
    ace_high: bool = False  # Rows run from the two to the ace.
    six_first: bool = False  # An eight waits for its six as well.
    play_again: bool = False  # A row's end card earns an extra turn, which may be declined.
    passing: Passing = Passing.FREE
    values: Values = Values.FACES
    target: int | None = 100  # One of these two ends the match, and the other is None.
    rounds: int | None = None
    deck: Deck = Deck.FRENCH
    five_waits: bool = False  # A five waits for its eight too.
    tunnel: bool = False  # Once a row has reached one end, it goes on from the other, inwards.

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        """Reads and checks the rules, or raises `Refused`.

        A rule that is left out is the classic one, so adding a rule changes no stored match or saved record.
        """
        rules = cls(**{name: _read(name, value) for name, value in fields.items()})
        if (rules.target is None) == (rules.rounds is None):
            raise Refused(Reason.MALFORMED, Why.ONE_ENDING)
        if rules.opening is not rules.opening.in_deck(rules.deck):
            choices = ", ".join(each for each in Opening if each is each.in_deck(rules.deck))
            raise Refused(Reason.MALFORMED, Why.NOT_A_CHOICE, field="opening", choices=choices)
        if rules.five_waits and not rules.six_first:
            raise Refused(Reason.MALFORMED, Why.FIVE_WITHOUT_SIX)
        if rules.passing is Passing.DISCARD and rules.values is Values.PLACES:
            raise Refused(Reason.MALFORMED, Why.DISCARDS_WITH_PLACES)
        return rules

    @classmethod
    def chosen(cls, fields: Mapping[str, Any]) -> Self:
        """Reads every rule from a person's choices, in which the opening may be either deck's five or seven."""
        opening = _read("opening", fields["opening"]).in_deck(_read("deck", fields["deck"]))
        return cls.from_json({**fields, "opening": opening})

    def as_json(self) -> RulesJson:
        return {
            "players": self.players,
            "opening": self.opening,
            "ace_high": self.ace_high,
            "six_first": self.six_first,
            "play_again": self.play_again,
            "passing": self.passing,
            "values": self.values,
            "target": self.target,
            "rounds": self.rounds,
            "deck": self.deck,
            "five_waits": self.five_waits,
            "tunnel": self.tunnel,
        }

    def lasting(self, *, target: int | None = None, rounds: int | None = None) -> Self:
        """Returns the same rules with another ending."""
        return replace(self, target=target, rounds=rounds)

    @property
    def seats(self) -> range:
        return range(self.players)

    @cached_property
    def rows(self) -> Rows:
        """Returns the rows' shape at the deal. `Grid.rows` has it as any tunnels have since changed it."""
        return rows_for(Layout(self.deck, self.opening.card, self.ace_high, self.six_first, self.five_waits))

    @property
    def counts_passes(self) -> bool:
        """Tells whether a pass can count against the player who makes it."""
        return self.passing in (Passing.CHIP, Passing.TOKEN, Passing.THREE)

    @property
    def has_face_down_moves(self) -> bool:
        return self.passing in (Passing.GIVEN, Passing.DISCARD)

    def first_seat(self, number: int) -> int:
        """Returns the seat that gets this round's first spare card, and that leads if any seven may."""
        rotates = self.opening is Opening.ANY or len(self.deck.cards) % self.players != 0
        return (number - 1) % self.players if rotates else 0

    def hand_sizes(self, number: int) -> tuple[int, ...]:
        each, spare = divmod(len(self.deck.cards), self.players)
        first = self.first_seat(number)
        return tuple(each + ((seat - first) % self.players < spare) for seat in self.seats)

    def points(self, card: Card) -> int:
        """Returns what the card costs a player who is left with it."""
        # Spanish court cards are numbered 10, 11 and 12.
        number = card.rank - (card.rank > 10 and self.deck is Deck.SPANISH)
        match self.values:
            case Values.FACES:
                return min(number, 10)
            case Values.RANKS:
                return number
            case Values.ACE_14:
                return 14 if number == 1 else number
            case Values.CARDS:
                return 1
            case Values.PLACES:
                return 0

    def totals(self, scores: Sequence[Sequence[int]]) -> tuple[int, ...]:
        return tuple(sum(penalties[seat] for penalties in scores) for seat in self.seats)

    def ends_match(self, totals: Sequence[int], rounds_scored: int) -> bool:
        has_reached_target = self.target is not None and max(totals) >= self.target
        return has_reached_target or rounds_scored >= (self.rounds or ROUNDS[-1])


CLASSIC = Rules()

_NUMBERS = {"players": PLAYERS, "target": TARGETS, "rounds": ROUNDS}
_CHOICES: dict[str, type[StrEnum]] = {"opening": Opening, "passing": Passing, "values": Values, "deck": Deck}


def places_of(totals: Sequence[int], forfeits: Collection[int] = ()) -> tuple[int, ...]:
    """Places the seats. Totals of 40, 40, 71, 103 are placed 1, 1, 3, 4, and every seat that forfeited is last."""
    stayed = [total for seat, total in enumerate(totals) if seat not in forfeits]
    return tuple(
        len(totals) if seat in forfeits else 1 + sum(other < total for other in stayed)
        for seat, total in enumerate(totals)
    )


def _read(name: str, value: object) -> Any:
    if name not in RulesJson.__annotations__:
        raise Refused(Reason.MALFORMED, Why.NO_SUCH_RULE, field=quoted(name))
    if name in _NUMBERS:
        return _read_number(name, value)
    if name in _CHOICES:
        return _read_choice(name, value)
    if not isinstance(value, bool):
        raise Refused(Reason.MALFORMED, Why.NOT_A_CHOICE, field=name, choices="true, false")
    return value


def _read_number(name: str, value: object) -> int | None:
    allowed = _NUMBERS[name]
    if value is None and name != "players":
        return None
    if type(value) is int and value in allowed:
        return value
    raise Refused(Reason.MALFORMED, Why.OUT_OF_RANGE, field=name, least=allowed[0], most=allowed[-1])


def _read_choice(name: str, value: object) -> StrEnum:
    typed = unicodedata.normalize("NFKC", str(value)).strip().lower()
    for choice in _CHOICES[name]:
        if choice.lower() == typed:
            return choice
    raise Refused(Reason.MALFORMED, Why.NOT_A_CHOICE, field=name, choices=", ".join(_CHOICES[name]))
