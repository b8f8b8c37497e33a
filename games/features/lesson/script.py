"""The guided round: a set deal, and what the coach says.

The Medium bot uses no luck, and the player's first four turns are forced, so the lessons always come in this order.
"""

from typing import TypedDict

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.match.terms import Level
from games.rules import Card, Round

LEVEL = Level.MEDIUM
HANDS = (
    "AH 2H 3H 5H 6H 8H 4D 7D 8D KD 3S 4S 8S",
    "2C 3C 6C 7C 8C QC 4H 7H 2S 6S 10S QS KS",
    "AC 9H JH KH 2D 5D 6D 9D 10D JD 5S 7S 9S",
    "4C 5C 9C 10C JC KC 10H QH AD 3D QD AS JS",
)
START = Round(tuple(frozenset(map(Card.parse, hand.split())) for hand in HANDS))


class Advice(TypedDict):
    line: StrOrPromise
    move: str | None


# By the player's moves so far. After those, "stuck" is for a turn with no card to play, and "later" for any other.
SCRIPT = {
    "": Advice(
        line=_("Be the first to lay down all your cards. The 7♦ always starts, and you hold it: play it."), move="7D"
    ),
    "7D": Advice(
        line=_("Any seven starts its suit's row. Rows grow one card at a time, so build up with the 8♦."), move="8D"
    ),
    "7D 8D": Advice(line=_("Rows grow downwards too. The diamonds have reached the 5♦, so your 4♦ fits."), move="4D"),
    "7D 8D 4D": Advice(
        line=_("None of your cards fits, so press Pass. You may pass only when you cannot play."), move="pass"
    ),
    "7D 8D 4D pass": Advice(
        line=_("A choice! The 6♥ leads to your low hearts. The 8♥ only helps the others, so hold it back."), move="6H"
    ),
    "7D 8D 4D pass 6H": Advice(
        line=_("While you keep the 8♥, five hearts are stuck in other hands. Carry on with the 5♥."), move="5H"
    ),
    "7D 8D 4D pass 8H": Advice(
        line=_("That is allowed, but it has freed the others' high hearts. Now make way for your own."), move="6H"
    ),
    "stuck": Advice(line=_("Nothing fits, so pass."), move="pass"),
    "later": Advice(
        line=_("Now finish by yourself. Any card still in your hand when someone goes out costs points."), move=None
    ),
}
