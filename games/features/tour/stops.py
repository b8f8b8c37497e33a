"""The stops of the tour, in order."""

from dataclasses import dataclass, replace

from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.features.tour.characters import PERSONAS
from games.rules import GAMES, Game, Rules
from games.words.cast import cast_names


@dataclass(frozen=True, kw_only=True)
class Stop:
    key: str  # Stored with wins and matches, so it can never change. It also names the picture in `tour.svg`.
    place: StrOrPromise
    game: Game
    rounds: int = 3
    opponents: tuple[str, ...]  # In order of play. The first greets the player.
    featured: str = ""  # The opponent whom the lesson names. With none, it is about the game.
    teaches: StrOrPromise

    @property
    def number(self) -> int:
        return [stop.key for stop in STOPS].index(self.key) + 1

    @property
    def rules(self) -> Rules:
        return replace(GAMES[self.game], players=1 + len(self.opponents)).lasting(rounds=self.rounds)

    @property
    def named_opponents(self) -> list[tuple[str, str, int]]:
        """Gives each opponent with their name in the reader's language, and the colour behind their face."""
        names = cast_names(translation)
        return [(opponent, names[opponent], PERSONAS[opponent].colour) for opponent in self.opponents]

    @property
    def lesson(self) -> str:
        return str(self.teaches) % {"name": cast_names(translation).get(self.featured)}


STOPS = (
    Stop(
        key="brighton",
        place=_("Brighton"),
        game=Game.CLASSIC,
        rounds=4,
        opponents=("clover", "pip"),
        featured="pip",
        teaches=_(
            "%(name)s opens the way for everyone. Do not return the favour: play the cards that lead to your own."
        ),
    ),
    Stop(
        key="new_york",
        place=_("New York"),
        game=Game.FAN_TAN,
        opponents=("clover", "pip"),
        featured="clover",
        teaches=_("%(name)s lays every seven at once. Keep yours back, unless you hold far cards in that suit."),
    ),
    Stop(
        key="new_orleans",
        place=_("New Orleans"),
        game=Game.FAN_TAN,
        opponents=("poppy", "pip", "clover"),
        featured="poppy",
        teaches=_("%(name)s plays high cards first. After a low one, she probably has nothing higher that fits."),
    ),
    Stop(
        key="seville",
        place=_("Seville"),
        game=Game.CINQUILLO,
        opponents=("poppy", "clover", "pip"),
        teaches=_(
            "Every card left costs one point, so work first towards the cards that are farthest from their five."
        ),
    ),
    Stop(
        key="barcelona",
        place=_("Barcelona"),
        game=Game.CINQUILLO,
        opponents=("tansy", "poppy", "clover"),
        featured="tansy",
        teaches=_("%(name)s builds rows downwards first. Expect help with your low cards, and work on your high ones."),
    ),
    Stop(
        key="mumbai",
        place=_("Mumbai"),
        game=Game.BADAM_SATTI,
        opponents=("rowan", "tansy", "poppy"),
        featured="rowan",
        teaches=_("%(name)s plays red cards before black. After a black one, he probably has no red card that fits."),
    ),
    Stop(
        key="jaipur",
        place=_("Jaipur"),
        game=Game.BADAM_SATTI,
        opponents=("willow", "rowan", "poppy"),
        featured="willow",
        teaches=_(
            "%(name)s likes to carry on in the same suit. If she changes, she probably has nothing that fits it."
        ),
    ),
    Stop(
        key="beijing",
        place=_("Beijing"),
        game=Game.PAI_QI,
        opponents=("willow", "tansy", "rowan"),
        teaches=_("A discard cuts off every card beyond it. Choose a cheap one with none of your own behind it."),
    ),
    Stop(
        key="shanghai",
        place=_("Shanghai"),
        game=Game.PAI_QI,
        opponents=("hazel", "willow", "rowan"),
        featured="hazel",
        teaches=_(
            "%(name)s keeps sevens back until nothing else fits. Open little for the others, and force them out."
        ),
    ),
    Stop(
        key="kyoto",
        place=_("Kyoto"),
        game=Game.SHICHI_NARABE,
        opponents=("foxglove", "hazel", "willow"),
        featured="foxglove",
        teaches=_("%(name)s passes even when a card fits, and soon has no passes left. Save yours, and block then."),
    ),
    Stop(
        key="helsinki",
        place=_("Helsinki"),
        game=Game.RISTISEISKA_GIVEN,
        opponents=("hazel", "willow", "tansy"),
        teaches=_(
            "When you must give a card, give a costly one that is far from fitting and that none of yours waits on."
        ),
    ),
    Stop(
        key="rovaniemi",
        place=_("Rovaniemi"),
        game=Game.RISTISEISKA,
        opponents=("foxglove", "hazel", "willow"),
        teaches=_(
            "Only the last pass of a round costs 25. Late in the round, keep a card that fits for your next turn."
        ),
    ),
    Stop(
        key="edinburgh",
        place=_("Edinburgh"),
        game=Game.CLASSIC,
        opponents=("thorn", "foxglove", "hazel"),
        featured="thorn",
        teaches=_("%(name)s avoids the suits that the leader has played. When you lead, expect no help in yours."),
    ),
    Stop(
        key="london",
        place=_("London"),
        game=Game.CLASSIC,
        opponents=("yew", "thorn", "hazel"),
        featured="yew",
        teaches=_(
            "%(name)s frees as few of your cards as possible. Do the same: play last what only helps the others."
        ),
    ),
    Stop(
        key="sherwood",
        place=_("Sherwood Forest"),
        game=Game.CLASSIC,
        rounds=5,
        opponents=("oak", "yew", "thorn"),
        featured="oak",
        teaches=_("%(name)s looks ahead once half the cards are down. Do the same: work out who can go out first."),
    ),
)
BY_KEY = {stop.key: stop for stop in STOPS}
