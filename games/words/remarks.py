"""The reasons that hints and reviews give."""

from games.rules import Card, Move
from games.rules.remarks import Effect, Remark
from games.words.cards import suit_in_words
from games.words.language import Language, listed, spelled


def explain(move: Move, remark: Remark, language: Language, *, is_yours: bool = True) -> str:
    """A whole sentence, for the player whose choice it was or for somebody looking on."""
    if not isinstance(move, Card):
        return _explain_pass(remark, language)
    _, ngettext, theirs = language.gettext, language.ngettext, remark.theirs
    sentences = {
        Effect.LAST_CARD: _("The %(card)s is your last card."),
        Effect.ONLY_CARD: _("The %(card)s is the only card that you can play."),
        Effect.OPENS_OWN: _("The %(card)s opens the way to %(own)s."),
        Effect.KEEPS_BLOCKER: ngettext(
            "The %(card)s lets you keep the %(other)s, and so block %(count)s card.",
            "The %(card)s lets you keep the %(other)s, and so block %(count)s cards.",
            theirs,
        ),
        Effect.OPENS_NOTHING: _("The %(card)s opens nothing for anyone."),
        Effect.CAME_OUT_BETTER: _("The %(card)s came out better over many guesses at the hidden hands."),
        Effect.SHEDS_POINTS: ngettext(
            "The %(card)s sheds %(points)s points, though it frees %(count)s card for the others.",
            "The %(card)s sheds %(points)s points, though it frees %(count)s cards for the others.",
            theirs,
        ),
        Effect.BETTER_KEPT: _("The %(card)s frees no more than the %(other)s does, but is the better one to keep."),
        Effect.FREES_OTHERS: ngettext(
            "The %(card)s frees %(count)s card for the others and none for you.",
            "The %(card)s frees %(count)s cards for the others and none for you.",
            theirs,
        ),
        Effect.OPENS_BOTH: ngettext(
            "The %(card)s opens the way to %(own)s, but also to %(count)s card for the others.",
            "The %(card)s opens the way to %(own)s, but also to %(count)s cards for the others.",
            theirs,
        ),
        Effect.LEAVES_OWN: _("The %(card)s leaves %(own)s waiting behind the %(other)s."),
        Effect.SPARE_TURN: _("The %(card)s uses up a spare turn: it holds up nobody, and could be played later."),
        Effect.FREES_FEWEST: ngettext(
            "The %(card)s frees %(count)s card for the others, and no card that could be played frees fewer.",
            "The %(card)s frees %(count)s cards for the others, and no card that could be played frees fewer.",
            theirs,
        ),
    }
    if not is_yours:  # A forced card is never reviewed, so the first two need no other form.
        sentences[Effect.KEEPS_BLOCKER] = ngettext(
            "The %(card)s lets them keep the %(other)s, and so block %(count)s card.",
            "The %(card)s lets them keep the %(other)s, and so block %(count)s cards.",
            theirs,
        )
        sentences[Effect.FREES_OTHERS] = ngettext(
            "The %(card)s frees %(count)s card for the others and none for them.",
            "The %(card)s frees %(count)s cards for the others and none for them.",
            theirs,
        )
    return sentences[remark.effect] % {
        "card": move.label,
        "points": move.points,
        "other": remark.other and remark.other.label,
        "count": spelled(theirs, language),
        "own": _own_cards(remark.other or move, remark, language, is_yours),
    }


def reason_for(move: Move, remark: Remark, language: Language) -> str:
    """The `reason` that programs are given. In English it reads on from the move: "opens the way to your J♥"."""
    sentence, subject = explain(move, remark, language), f"The {move.label} " if isinstance(move, Card) else "Passing "
    return sentence.removeprefix(subject).removesuffix(".") if sentence.startswith(subject) else sentence


def _explain_pass(remark: Remark, language: Language) -> str:
    """Only a hint suggests a pass, so the reader is always the player."""
    _, ngettext = language.gettext, language.ngettext
    sentences = {
        Effect.PASS_BLOCKS: ngettext(
            "Passing lets you keep the %(other)s, and so block %(count)s card.",
            "Passing lets you keep the %(other)s, and so block %(count)s cards.",
            remark.theirs,
        ),
        Effect.PASS_SAVES_CARD: _("Passing saves the %(other)s for a turn when nothing else fits."),
    }
    return sentences[remark.effect] % {
        "other": remark.other and remark.other.label,
        "count": spelled(remark.theirs, language),
    }


def _own_cards(behind: Card, remark: Remark, language: Language, is_yours: bool) -> str:
    _ = language.gettext
    if remark.named:
        cards = listed([card.label for card in remark.named], language)
        return (_("your %(cards)s") if is_yours else _("their %(cards)s")) % {"cards": cards}
    many = _("%(count)s of your %(suit)s") if is_yours else _("%(count)s of their %(suit)s")
    return many % {"count": spelled(remark.own, language), "suit": suit_in_words(behind.suit, language)}
