"""The limits of clubs and nights, and the sentences with which they refuse."""

from django.utils.translation import gettext_lazy as _

MAX_NAME_LENGTH = 60
MAX_CLUBS = 50  # A player's.
MAX_MEMBERS = 1000
MAX_OPEN_NIGHTS = 10
MAX_PLAYERS = 200  # In one game of a night.
MAX_GAMES = 20


NOT_A_MEMBER = _("Only members can do that. Join the club first.")
NOT_AN_ORGANISER = _("Only an organiser of the club can do that.")
REMOVED = _("An organiser has removed you from this club.")
NAME_TAKEN = _(
    "That name could pass for “%(name)s”, who is in this club. Add an initial or, if that is you, "
    "ask an organiser for a link that takes your place back."
)
FOUNDER_STAYS = _("The founder stays an organiser until they leave.")
LAST_ORGANISER = _("A club needs an organiser. Name another first.")
HAS_LEFT = _("They are no longer in the club.")
NOT_A_GUEST = _("Only a guest needs such a link. Anyone else can sign in.")
NOT_YOUR_PLACE = _("That link is for the member to open, not for an organiser.")
NIGHT_IS_OVER = _("This night is over.")
STILL_PLAYING = _("A game is being played. The next can start when every table has finished.")
NOBODY_IS_IN = _("Nobody is in for the next game yet.")
MANY_CLUBS = _("You can be in at most %(most)s clubs. Leave one first.")
MANY_MEMBERS = _("This club is full: it can have at most %(most)s members.")
MANY_NIGHTS = _("A club can have at most %(most)s nights open. End one first.")
MANY_PLAYERS = _("This night is full: it can have at most %(most)s players.")
