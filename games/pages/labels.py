"""What players call each code. Every phrase is whole, because its words may change together in another language."""

from django.utils.translation import gettext_lazy as _

from games.match.terms import Kind, Level, Phrase

KINDS = {Kind.PRACTICE: _("Practice"), Kind.CASUAL: _("Casual"), Kind.RANKED: _("Ranked")}
MATCHES = {Kind.PRACTICE: _("Practice match"), Kind.CASUAL: _("Casual match"), Kind.RANKED: _("Ranked match")}
LEVELS = {Level.EASY: _("Easy"), Level.MEDIUM: _("Medium"), Level.HARD: _("Hard")}
ONE_BOT = {Level.EASY: _("Easy bot"), Level.MEDIUM: _("Medium bot"), Level.HARD: _("Hard bot")}
BOTS = {Level.EASY: _("Easy bots"), Level.MEDIUM: _("Medium bots"), Level.HARD: _("Hard bots")}
NOTES = {
    "forfeited": _("forfeited"),
    "unfinished": _("unfinished"),
    "left early": _("left early, and a bot finished"),
    "assisted": _("assisted"),
}
PHRASES = {
    Phrase.HELLO: _("Hello!"),
    Phrase.GOOD_LUCK: _("Good luck"),
    Phrase.WELL_PLAYED: _("Well played"),
    Phrase.SORRY: _("Sorry!"),
    Phrase.THANKS: _("Thank you"),
    Phrase.GOOD_GAME: _("Good game"),
}
