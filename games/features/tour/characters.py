"""Who the cast are to a player: what is said of each, and what each says."""

from typing import NamedTuple, TypedDict

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Lines(TypedDict):
    """Each is short enough for a bubble, and true of any hand. Those for a loss are said only if the player won."""

    greeting: StrOrPromise
    round_won: StrOrPromise
    round_lost: StrOrPromise
    match_won: StrOrPromise
    match_lost: StrOrPromise


class Persona(NamedTuple):
    colour: int  # The seat's colour that is behind their face, away from a table.
    epithet: StrOrPromise
    habit: StrOrPromise  # What their `Character` does, in words.
    advice: StrOrPromise
    lines: Lines


PERSONAS = {
    "pip": Persona(
        colour=0,
        epithet=_("The little helper"),
        habit=_("Pip likes to play whichever card opens the way for the most cards in other hands."),
        advice=_("Let Pip open the rows for you, and hold back the cards that the others are waiting for."),
        lines=Lines(
            greeting=_("Hello! Can I help? Can I?"),
            round_won=_("Oh! Was that me?"),
            round_lost=_("You did it! Did I help?"),
            match_won=_("I won? Wait till I tell Mum!"),
            match_lost=_("Hooray for you! Again, again!"),
        ),
    ),
    "clover": Persona(
        colour=1,
        epithet=_("Always in a hurry"),
        habit=_("Clover likes to play a seven as soon as she can."),
        advice=_("Once Clover plays any other card, she probably has no seven left."),
        lines=Lines(
            greeting=_("Ready, steady… I've gone!"),
            round_won=_("Zoom! Catch me if you can!"),
            round_lost=_("Hey, when did you overtake?"),
            match_won=_("Lucky seven does it again!"),
            match_lost=_("What a race! One more lap?"),
        ),
    ),
    "poppy": Persona(
        colour=5,
        epithet=_("No friend of kings"),
        habit=_("Poppy likes to play the highest card that she can, so court cards go first."),
        advice=_("When Poppy plays low, she probably has nothing higher that fits."),
        lines=Lines(
            greeting=_("Darlings! No kings at my party."),
            round_won=_("Light as a petal!"),
            round_lost=_("Oh, the scandal!"),
            match_won=_("A crown? Well, just this once."),
            match_lost=_("Keep the crown. It suits you!"),
        ),
    ),
    "rowan": Persona(
        colour=3,
        epithet=_("The romantic"),
        habit=_("Rowan likes to play a heart or a diamond whenever one fits."),
        advice=_("When Rowan plays black, he probably has no red card that fits."),
        lines=Lines(
            greeting=_("Roses are red. Shall we play?"),
            round_won=_("I followed my heart!"),
            round_lost=_("Ah, my poor heart!"),
            match_won=_("I shall write a poem about this."),
            match_lost=_("Beaten, and so beautifully!"),
        ),
    ),
    "tansy": Persona(
        colour=4,
        epithet=_("The digger"),
        habit=_("Tansy likes to play a card below seven, rather than a seven or a higher card."),
        advice=_(
            "Tansy will dig down to your low cards, so open the way to your high ones early. "
            "If you must help the others, do it with a low card."
        ),
        lines=Lines(
            greeting=_("Helmets on. We're going down!"),
            round_won=_("Struck gold!"),
            round_lost=_("Oof. Solid rock."),
            match_won=_("The best things lie deep."),
            match_lost=_("Good work. Tea's on me!"),
        ),
    ),
    "willow": Persona(
        colour=6,
        epithet=_("The dreamer"),
        habit=_("Willow likes to carry on in a suit where a card of hers is at an end of the row."),
        advice=_(
            "See which rows end in Willow's cards, and expect her to go on there. "
            "If she turns to another suit, she probably has nothing that fits them."
        ),
        lines=Lines(
            greeting=_("Mm? Oh, have we begun?"),
            round_won=_("I just went with the stream."),
            round_lost=_("I was miles away…"),
            match_won=_("What a lovely dream."),
            match_lost=_("Willows bend. Well played."),
        ),
    ),
    "hazel": Persona(
        colour=0,
        epithet=_("The hoarder"),
        habit=_("Hazel likes to keep her sevens for as long as she has another card to play."),
        advice=_(
            "A suit that stays closed may well be Hazel's doing. "
            "Leave her nothing else to play, and she will have to open it."
        ),
        lines=Lines(
            greeting=_("Sevens? What sevens, dear?"),
            round_won=_("Waste not, want not."),
            round_lost=_("But I was saving those!"),
            match_won=_("I'll put this by for winter."),
            match_lost=_("Have a nut. Just the one, mind."),
        ),
    ),
    "foxglove": Persona(
        colour=1,
        epithet=_("The bluffer"),
        habit=_("Where the rules allow it, Foxglove likes to pass even when he has a card that fits."),
        advice=_(
            "Never trust his passes, but count them. "
            "In Shichi Narabe he spends all three early, and then a card that you hold back can knock him out."
        ),
        lines=Lines(
            greeting=_("Would this face lie to you?"),
            round_won=_("Pure luck. Honestly."),
            round_lost=_("All part of the plan."),
            match_won=_("And not one fib. Well, hardly."),
            match_lost=_("You saw through me. Bravo!"),
        ),
    ),
    "thorn": Persona(
        colour=7,
        epithet=_("The leader's shadow"),
        habit=_("Thorn likes to keep off the suits that his leading rival has played this round."),
        advice=_(
            "He watches the rival with the fewest points, and then the fewest cards. "
            "While that is you, start with the suits where you need no help."
        ),
        lines=Lines(
            greeting=_("Go on. Take the lead. I dare you."),
            round_won=_("Did that sting?"),
            round_lost=_("Hmph. I've got my eye on you."),
            match_won=_("Nobody gets past the hedge."),
            match_lost=_("Not bad. Don't say I said so."),
        ),
    ),
    "yew": Persona(
        colour=2,
        epithet=_("The gatekeeper"),
        habit=_("Yew likes to play whichever card opens the way for the fewest cards in other hands."),
        advice=_(
            "Yew gives nothing away until he must. "
            "Save the cards that you can play at any time, so that he runs out of harmless moves before you do."
        ),
        lines=Lines(
            greeting=_("The gate is shut. Do sit down."),
            round_won=_("Click."),
            round_lost=_("Who left that open?"),
            match_won=_("Locked. Do call again."),
            match_lost=_("You found the key. Go through."),
        ),
    ),
    "oak": Persona(
        colour=6,
        epithet=_("The searcher"),
        habit=_(
            "Oak plays as a Hard bot does until half the cards have gone. "
            "Then he guesses at the hidden hands many times over, and plays each guess out before he chooses."
        ),
        advice=_("Oak is at his best late in a round, so open the way to your far cards early."),
        lines=Lines(
            greeting=_("Sit in the shade a while, friend."),
            round_won=_("All in good time."),
            round_lost=_("Ah. That was nicely done."),
            match_won=_("I was an acorn once. Come again."),
            match_lost=_("How tall you have grown."),
        ),
    ),
}
