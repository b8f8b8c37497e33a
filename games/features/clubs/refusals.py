"""Why a club or a night said no, and the limits."""

from enum import Enum

from django.utils.translation import gettext_lazy as _

MAX_NAME_LENGTH = 60
MAX_CLUBS = 50  # A player's.
MAX_MEMBERS = 1000
MAX_OPEN_NIGHTS = 10
MAX_PLAYERS = 200  # In one game of a night.
MAX_GAMES = 20


class Why(Enum):
    """Each is a status and a sentence. With 302, the sentence is shown on the page that the form came from."""

    NOT_A_MEMBER = 403, _("Only members can do that. Join the club first.")
    NOT_AN_ORGANISER = 403, _("Only an organiser of the club can do that.")
    REMOVED = 403, _("An organiser has removed you from this club.")
    NAME_TAKEN = (
        400,
        _(
            "That name could pass for “%(name)s”, who is in this club. Add an initial or, if that is you, "
            "ask an organiser for a link that takes your place back."
        ),
    )
    FOUNDER_STAYS = 302, _("The founder stays an organiser until they leave.")
    LAST_ORGANISER = 302, _("A club needs an organiser. Name another first.")
    HAS_LEFT = 302, _("They are no longer in the club.")
    NOT_A_GUEST = 302, _("Only a guest needs such a link. Anyone else can sign in.")
    NOT_YOUR_PLACE = 302, _("That link is for the member to open, not for an organiser.")
    NIGHT_IS_OVER = 302, _("This night is over.")
    STILL_PLAYING = 302, _("A game is being played. The next can start when every table has finished.")
    NOBODY_IS_IN = 302, _("Nobody is in for the next game yet.")
    MANY_CLUBS = 429, _("You can be in at most %(most)s clubs. Leave one first.")
    MANY_MEMBERS = 429, _("This club is full: it can have at most %(most)s members.")
    MANY_NIGHTS = 429, _("A club can have at most %(most)s nights open. End one first.")
    MANY_PLAYERS = 429, _("This night is full: it can have at most %(most)s players.")


class TurnedDown(Exception):
    def __init__(self, why: Why, **parameters: object) -> None:
        self.why, self.parameters = why, parameters

    @property
    def status(self) -> int:
        return self.why.value[0]

    @property
    def sentence(self) -> str:
        return self.why.value[1] % self.parameters
