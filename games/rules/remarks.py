"""What a move does, as a code and its parameters. `games.words.remarks` has the sentences."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Self

from games.rules.cards import Card


class Effect(StrEnum):
    """Reviews store these values."""

    LAST_CARD = auto()
    ONLY_CARD = auto()
    OPENS_OWN = auto()
    KEEPS_BLOCKER = auto()
    OPENS_NOTHING = auto()
    CAME_OUT_BETTER = auto()
    SHEDS_POINTS = auto()
    BETTER_KEPT = auto()
    FREES_OTHERS = auto()
    OPENS_BOTH = auto()
    LEAVES_OWN = auto()
    SPARE_TURN = auto()
    FREES_FEWEST = auto()
    PASS_BLOCKS = auto()
    PASS_SAVES_CARD = auto()


@dataclass(frozen=True)
class Remark:
    effect: Effect
    other: Card | None = None  # The card that this move is compared with.
    own: int = 0  # How many of the player's cards it concerns.
    named: tuple[Card, ...] = ()  # Which those are, unless they are too many to name.
    theirs: int = 0  # How many of the other players' cards it concerns.

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        other, named = fields["other"] and Card.parse(fields["other"]), tuple(map(Card.parse, fields["named"]))
        return cls(Effect(fields["effect"]), other, fields["own"], named, fields["theirs"])

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"other": self.other and str(self.other), "named": list(map(str, self.named))}
