"""What a move does, as a code and its parameters. `games.words.remarks` has the sentences."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Self

from games.rules.cards import Card, Deck, Move, parse_move


class Effect(StrEnum):
    """The kind of thing that a remark says. Reviews store these values."""

    # With nothing to weigh.
    LAST_CARD = auto()
    ONLY_CARD = auto()
    ONLY_MOVE = auto()

    # For a move.
    EARNS_TURN = auto()
    BLOCKS_PASSER = auto()
    BLOCKS_LEADER = auto()
    KEEPS_STUCK = auto()
    KEEPS_DISCARDING = auto()
    SHUTS_OUT_SHORT_HAND = auto()
    SHUTS_OUT_PASSLESS = auto()
    SHEDS_NEAR_TARGET = auto()
    SHEDS_BEFORE_END = auto()
    SHEDS_IN_RACE = auto()
    OPENS_OWN = auto()
    MORE_URGENT = auto()
    OPENS_MORE = auto()
    OPENS_ONLY_OWN = auto()
    KEEPS_BLOCKER = auto()
    KEEPS_AHEAD = auto()
    FREES_FEWER = auto()
    OPENS_COSTLIER = auto()
    BLOCKS_COSTLIER = auto()
    SHEDS_MORE = auto()
    NEEDS_NOBODY = auto()
    SAVES_PASS = auto()
    USES_EXTRA_TURN = auto()
    PASS_SAVES_CARD = auto()
    ALIKE = auto()
    CAME_OUT_BETTER = auto()
    TOSS_UP = auto()

    # Against one.
    ENDS_TURN = auto()
    FREES_OTHERS = auto()
    FREES_UNSEEN = auto()
    LEAVES_OWN = auto()
    OPENS_BOTH = auto()
    LETS_IN = auto()
    FREES_COSTLIER = auto()
    SHEDS_LESS = auto()
    SPARE_TURN = auto()
    SPENDS_PASS = auto()
    WASTES_TURN = auto()
    CAME_OUT_WORSE = auto()

    # Of a tunnel: three for a move, and two against.
    TUNNEL_BRINGS_NEARER = auto()
    TUNNEL_SHUTS_OTHERS = auto()
    PUTS_OFF_TUNNEL = auto()
    TUNNEL_SETS_BACK = auto()
    MISSES_TUNNEL = auto()

    # For a gift or a discard.
    GIVES_NO_PLAY = auto()
    GIVES_BLOCKED = auto()
    KEEPS_OWN_WAY = auto()
    ENDS_LONGER_WAIT = auto()
    ALREADY_CUT_OFF = auto()
    STRANDS_NONE = auto()
    COSTS_LESS = auto()
    CUTS_OFF_OTHERS = auto()

    # Against one.
    GIVES_A_PLAY = auto()
    GIVES_OWN_WAY = auto()
    KEEPS_LONGER_WAIT = auto()
    KEEPS_CUT_OFF = auto()
    STRANDS_OWN = auto()
    COSTS_MORE = auto()


@dataclass(frozen=True)
class Remark:
    effect: Effect
    other: Move | None = None  # The move that this one is compared with.
    own: int = 0  # How many of the player's cards it concerns.
    named: tuple[Card, ...] = ()  # Which those are, unless too many to name. With no own cards, some of the others'.
    theirs: int = 0  # How many of the other players' cards it concerns.
    seat: int | None = None  # The opponent whom it concerns.
    count: int = 0  # The smaller of two numbers of cards; or the cards, passes or points left.
    points: int = 0  # Where points are compared, this move's,
    other_points: int = 0  # and the other's.
    is_close: bool = False
    deck: Deck = Deck.FRENCH  # Whose names its cards go by.

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        other = fields["other"] and parse_move(fields["other"])
        named = tuple(map(Card.parse, fields["named"]))
        effect, deck = Effect(fields["effect"]), Deck(fields.get("deck", Deck.FRENCH))
        parsed: dict[str, Any] = {"effect": effect, "other": other, "named": named, "deck": deck}
        return cls(**fields | parsed)

    def as_json(self) -> dict[str, Any]:
        """Returns the stored form, which names the deck only if it is not the French one."""
        fields = {name: value for name, value in vars(self).items() if value is not Deck.FRENCH}
        return fields | {"other": self.other and str(self.other), "named": list(map(str, self.named))}
