"""What players call each code. Every phrase is whole, because its words may change together in another language."""

from django.utils.translation import gettext_lazy as _

from games.bots.reasons.habits import Habit
from games.match.terms import Level, Phrase

LEVELS = {Level.EASY: _("Easy"), Level.MEDIUM: _("Medium"), Level.HARD: _("Hard")}
ONE_BOT = {Level.EASY: _("Easy bot"), Level.MEDIUM: _("Medium bot"), Level.HARD: _("Hard bot")}
BOTS = {Level.EASY: _("Easy bots"), Level.MEDIUM: _("Medium bots"), Level.HARD: _("Hard bots")}
NOTES = {
    "forfeited": _("forfeited"),
    "unfinished": _("unfinished"),
    "left early": _("left early"),
    "assisted": _("assisted"),
    "second try": _("second try"),
}
POLITE_PHRASES = {
    Phrase.HELLO: _("Hello!"),
    Phrase.GOOD_LUCK: _("Good luck"),
    Phrase.WELL_PLAYED: _("Well played"),
    Phrase.SORRY: _("Sorry!"),
    Phrase.THANKS: _("Thank you"),
    Phrase.GOOD_GAME: _("Good game"),
}
REACTIONS = {
    Phrase.LAUGH: _("Ha ha!"),
    Phrase.WOW: _("Wow!"),
    Phrase.OUCH: _("Ouch!"),
    Phrase.HMM: _("Hmm…"),
    Phrase.PHEW: _("Phew!"),
    Phrase.GRR: _("Grr!"),
}
PHRASES = POLITE_PHRASES | REACTIONS
HABITS = {
    Habit.EARLY_SEVEN: _("Opening a suit too early"),
    Habit.LATE_SEVEN: _("Sitting on a seven that you need"),
    Habit.LOST_BLOCK: _("Letting go of a card that blocks"),
    Habit.FAR_CARDS: _("Leaving your far cards too late"),
    Habit.COSTLY_CARDS: _("Holding on to costly cards"),
    Habit.PASSING: _("Passing, or playing, at the wrong time"),
    Habit.GIVING: _("Giving the wrong card"),
    Habit.DISCARDING: _("Discarding the wrong card"),
    Habit.OTHER: _("Other choices"),
}
ADVICE = {
    Habit.EARLY_SEVEN: _("A seven opens twelve cards. Unless several are yours, play something else while you can."),
    Habit.LATE_SEVEN: _("Your cards at the ends of a suit need many turns to reach, so open that suit early."),
    Habit.LOST_BLOCK: _("A card with only the others' cards behind it holds them up. Play it last."),
    Habit.FAR_CARDS: _("Start with the card that leads to your farthest ones, since others must play the way there."),
    Habit.COSTLY_CARDS: _("When two cards open much the same, be rid of the one that would cost more."),
    Habit.PASSING: _("A pass is worth it only when it holds others up for longer than it holds you."),
    Habit.GIVING: _("Give a card that is far from fitting, and that none of yours waits on."),
    Habit.DISCARDING: _("A discard cuts off every card behind it. Count your own among them, and then the others'."),
    Habit.OTHER: _("No rule of thumb covers these. Count what each card opens, for you and for the others."),
}
