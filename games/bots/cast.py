"""The named opponents. Each is a network with a habit that pulls at it, and a whim that unsettles it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from random import Random

from games.rules import Move, SeatView

HARDS_NETWORK = Path(__file__).parent / "network" / "weights.npz"


class Habit(StrEnum):
    OPENS_THE_WAY = auto()  # Plays the card that frees most of the others' cards.
    RUSHES_SEVENS = auto()
    DUMPS_COURTS = auto()  # Plays its highest card, so court cards first.
    RED_FIRST = auto()
    BUILDS_DOWN = auto()  # Plays below a seven rather than above one.
    STAYS_IN_SUIT = auto()  # Goes on in a suit where its own card is the latest.
    HOARDS_SEVENS = auto()
    BLUFFS_PASSES = auto()
    BLOCKS_THE_LEADER = auto()  # Keeps off the suits that the leader has been playing.
    SHUTS_THE_WAY = auto()  # Plays the card that frees fewest of the others' cards.


@dataclass(frozen=True)
class Character:
    """Pull and whim are in the network's scores, where 0.5 is a clear preference. With neither, this plays as Hard."""

    habit: Habit | None = None
    pull: float = 0
    whim: float = 0
    search: int = 0  # The cards that it plays out, as the judge does, before a choice late in a round.
    network: Path = HARDS_NETWORK

    def choose(self, view: SeatView, rng: Random) -> Move:
        if len(view.legal) < 2:
            return view.legal[0]
        # These are imported here so that starting the site waits for neither NumPy nor the weights.
        if self.searches(view):
            from games.bots.judge.search import searched

            return searched(view, self.search, rng.getrandbits(64))
        from games.bots.network.favourite import favourite

        return favourite(view, self, rng.getrandbits(64))

    def searches(self, view: SeatView) -> bool:
        """Says whether it would search here. Until half the cards have gone, too much is hidden for that to pay."""
        return bool(self.search) and 2 * sum(view.counts) <= len(view.rules.deck.cards)


HARD = Character()

# Gentlest first. The names are stored with matches, so none can change or go.
CAST = {
    "pip": Character(Habit.OPENS_THE_WAY, pull=200, whim=20),
    "clover": Character(Habit.RUSHES_SEVENS, pull=200, whim=20),
    "poppy": Character(Habit.DUMPS_COURTS, pull=2),
    "rowan": Character(Habit.RED_FIRST, pull=8, whim=0.5),
    "tansy": Character(Habit.BUILDS_DOWN, pull=4, whim=0.4),
    "willow": Character(Habit.STAYS_IN_SUIT, pull=4, whim=0.3),
    "hazel": Character(Habit.HOARDS_SEVENS, pull=8, whim=0.25),
    "foxglove": Character(Habit.BLUFFS_PASSES, pull=8, whim=0.35),
    "thorn": Character(Habit.BLOCKS_THE_LEADER, pull=1),
    "yew": Character(Habit.SHUTS_THE_WAY, pull=0.5),
    "oak": Character(search=12_000),
}
# Those that training can face. A search is far too slow.
NETWORKS = {"hard": HARD} | {name: character for name, character in CAST.items() if not character.search}
