"""The reasons that hints and reviews give."""

from collections.abc import Callable, Sequence
from functools import cache

from games.rules import GIVE, Card, Deck, FaceDown, Move
from games.rules.cards import card_in
from games.rules.remarks import Effect, Remark
from games.words.cards import card_label, suit_in_words
from games.words.language import ENGLISH, Language, listed, spelled

Sentences = dict[Effect, str]

# The player's own cards that these speak of are in the other move's row.
BEHIND_THE_OTHER = {
    Effect.LEAVES_OWN,
    Effect.PUTS_OFF_TUNNEL,
    Effect.MISSES_TUNNEL,
    Effect.KEEPS_OWN_WAY,
    Effect.STRANDS_NONE,
}


def explain(move: Move, remark: Remark, language: Language, *, is_yours: bool = True, names: Sequence[str] = ()) -> str:
    """Words a remark as a sentence, for the player whose choice it was or for somebody looking on.

    Without `names`, seats go by their numbers.
    """
    _ = language.gettext
    sentences = _group_with(remark.effect, is_yours)(remark, language)
    other, seat, deck = card_in(remark.other), remark.seat, remark.deck
    labels = [card_label(card, deck, language) for card in remark.named]
    sentence = sentences[remark.effect] % {
        "move": _subject(move, deck, language),
        "other": _("the %(card)s") % {"card": card_label(other, deck, language)} if other else _("passing"),
        "own": _own_cards(other if remark.effect in BEHIND_THE_OTHER else card_in(move), remark, language, is_yours),
        "cards": listed(labels, language),
        **dict(zip(("first", "second"), labels, strict=False)),
        "theirs": spelled(remark.theirs, language),
        "count": spelled(remark.count, language),
        "gap": remark.count,
        "points": remark.points,
        "other_points": remark.other_points,
        "name": names[seat] if names and seat is not None else _("seat %(number)s") % {"number": seat},
    }
    return _("%(reason)s It is a close call.") % {"reason": sentence} if remark.is_close else sentence


def reason_for(move: Move, remark: Remark, language: Language, *, names: Sequence[str] = ()) -> str:
    """Words the `reason` that programs get. In English it reads on from the move: "opens the way to your J♥"."""
    sentence, subject = explain(move, remark, language, names=names), f"{_subject(move, remark.deck, language)} "
    return sentence.removeprefix(subject).removesuffix(".") if sentence.startswith(subject) else sentence


@cache
def _group_with(effect: Effect, is_yours: bool) -> Callable[[Remark, Language], Sentences]:
    groups = (_merits, _faults, _of_opponents, _of_tunnels, _of_partings)
    searched = groups if is_yours else (_for_onlookers, *groups)
    return next(group for group in searched if effect in group(Remark(effect), ENGLISH))


def _subject(move: Move, deck: Deck, language: Language) -> str:
    _ = language.gettext
    if isinstance(move, FaceDown):
        parting = _("Giving the %(card)s") if move.way is GIVE else _("Discarding the %(card)s")
        return parting % {"card": card_label(move.card, deck, language)}
    # Translators: This is the "move" with which a reason begins. Its "other" is the same within a sentence.
    return _("The %(card)s") % {"card": card_label(move, deck, language)} if isinstance(move, Card) else _("Passing")


def _own_cards(behind: Card | None, remark: Remark, language: Language, is_yours: bool) -> str:
    _ = language.gettext
    if remark.named or not behind:
        cards = listed([card_label(card, remark.deck, language) for card in remark.named], language)
        yours = language.ngettext("your %(cards)s", "your %(cards)s", len(remark.named))
        theirs = language.ngettext("their %(cards)s", "their %(cards)s", len(remark.named))
        return (yours if is_yours else theirs) % {"cards": cards}
    many = _("%(count)s of your %(suit)s") if is_yours else _("%(count)s of their %(suit)s")
    return many % {"count": spelled(remark.own, language), "suit": suit_in_words(behind.suit, remark.deck, language)}


def _merits(remark: Remark, language: Language) -> Sentences:
    _, ngettext = language.gettext, language.ngettext
    return {
        Effect.LAST_CARD: _("%(move)s is your last card."),
        Effect.ONLY_CARD: _("%(move)s is the only card that you can play."),
        Effect.ONLY_MOVE: _("%(move)s is the only move."),
        Effect.EARNS_TURN: _("%(move)s earns an extra turn, in which %(other)s can still be played."),
        Effect.SHEDS_NEAR_TARGET: _(
            "%(move)s sheds %(points)s points and %(other)s only %(other_points)s, "
            "when %(gap)s more on your total would end the match."
        ),
        Effect.OPENS_OWN: _("%(move)s opens the way to %(own)s."),
        Effect.MORE_URGENT: ngettext(
            "%(move)s is more urgent than %(other)s: reaching %(own)s takes %(theirs)s card from the others.",
            "%(move)s is more urgent than %(other)s: reaching %(own)s takes %(theirs)s cards from the others.",
            remark.theirs,
        ),
        Effect.OPENS_MORE: _("%(move)s opens the way to %(own)s, and %(other)s to only %(count)s of your cards."),
        Effect.OPENS_ONLY_OWN: _(
            "%(move)s opens nothing yet for the others, while %(other)s would let them play the %(cards)s."
        ),
        Effect.KEEPS_BLOCKER: ngettext(
            "%(move)s lets you keep %(other)s, and so block %(theirs)s card.",
            "%(move)s lets you keep %(other)s, and so block %(theirs)s cards.",
            remark.theirs,
        ),
        Effect.KEEPS_AHEAD: ngettext(
            "%(move)s keeps %(other)s back, with %(theirs)s unseen card behind it.",
            "%(move)s keeps %(other)s back, with %(theirs)s unseen cards behind it.",
            remark.theirs,
        ),
        Effect.FREES_FEWER: ngettext(
            "%(move)s frees only %(count)s card for the others, where %(other)s would free %(theirs)s.",
            "%(move)s frees only %(count)s cards for the others, where %(other)s would free %(theirs)s.",
            remark.count,
        ),
        Effect.OPENS_COSTLIER: _(
            "%(move)s opens the way to %(own)s, worth %(points)s points, and %(other)s to only %(other_points)s."
        ),
        Effect.BLOCKS_COSTLIER: _(
            "%(move)s keeps %(other_points)s points of the others' cards behind %(other)s, and frees only %(points)s."
        ),
        Effect.SHEDS_MORE: _("%(move)s sheds %(points)s points, and %(other)s only %(other_points)s."),
        Effect.NEEDS_NOBODY: _("%(move)s loses no time, and none of your cards waits on anybody else."),
        Effect.SAVES_PASS: ngettext(
            "%(move)s keeps %(count)s pass in reserve for when nothing fits.",
            "%(move)s keeps %(count)s passes in reserve for when nothing fits.",
            remark.count,
        ),
        Effect.USES_EXTRA_TURN: _("%(move)s uses the extra turn to get one card nearer to going out."),
        Effect.PASS_SAVES_CARD: _("%(move)s saves %(other)s for a turn when nothing else fits."),
        Effect.ALIKE: _("%(move)s is much like %(other)s: it sheds as much and opens as much."),
        Effect.CAME_OUT_BETTER: _("%(move)s came out better over many guesses at the hidden hands."),
        Effect.TOSS_UP: _("%(move)s came out much the same as %(other)s over many guesses at the hidden hands."),
    }


def _of_opponents(remark: Remark, language: Language) -> Sentences:
    _, ngettext = language.gettext, language.ngettext
    stuck = {
        1: _("%(move)s opens nothing for %(name)s, who passed and so lacks the %(first)s; %(other)s might."),
        2: _(
            "%(move)s opens nothing for %(name)s, who passed and so has neither the %(first)s nor the %(second)s; "
            "%(other)s might."
        ),
    }
    return {
        Effect.KEEPS_STUCK: stuck.get(len(remark.named))
        or _("%(move)s opens nothing for %(name)s, who passed and is still stuck; %(other)s might."),
        Effect.KEEPS_DISCARDING: _(
            "%(move)s opens nothing for %(name)s, who had to discard and is still stuck; %(other)s might."
        ),
        Effect.BLOCKS_PASSER: _("%(move)s keeps %(other)s back: %(name)s passed, and so must have a card behind it."),
        Effect.BLOCKS_LEADER: _(
            "%(move)s keeps %(other)s back: %(name)s, who leads the match, passed and so must have a card behind it."
        ),
        Effect.SHUTS_OUT_SHORT_HAND: ngettext(
            "%(move)s opens nothing for %(name)s, who is down to %(count)s card; %(other)s might.",
            "%(move)s opens nothing for %(name)s, who is down to %(count)s cards; %(other)s might.",
            remark.count,
        ),
        Effect.SHUTS_OUT_PASSLESS: _("%(move)s opens nothing for %(name)s, who has no passes left; %(other)s might."),
        Effect.SHEDS_BEFORE_END: ngettext(
            "%(move)s sheds %(points)s points and %(other)s only %(other_points)s, "
            "with %(name)s down to %(count)s card.",
            "%(move)s sheds %(points)s points and %(other)s only %(other_points)s, "
            "with %(name)s down to %(count)s cards.",
            remark.count,
        ),
        Effect.SHEDS_IN_RACE: _(
            "%(move)s sheds %(points)s points and %(other)s only %(other_points)s, "
            "with you and %(name)s just %(gap)s apart late in the match."
        ),
    }


def _faults(remark: Remark, language: Language) -> Sentences:
    _, ngettext = language.gettext, language.ngettext
    return {
        Effect.ENDS_TURN: _("%(move)s ends the turn, where %(other)s would earn another."),
        Effect.FREES_OTHERS: ngettext(
            "%(move)s frees %(theirs)s card for the others and none for you.",
            "%(move)s frees %(theirs)s cards for the others and none for you.",
            remark.theirs,
        ),
        Effect.FREES_UNSEEN: ngettext(
            "%(move)s opens the way to %(theirs)s unseen card, and to none in hand.",
            "%(move)s opens the way to %(theirs)s unseen cards, and to none in hand.",
            remark.theirs,
        ),
        Effect.LEAVES_OWN: _("%(move)s leaves %(own)s waiting behind %(other)s."),
        Effect.OPENS_BOTH: ngettext(
            "%(move)s opens the way to %(own)s, but also to %(theirs)s card for the others.",
            "%(move)s opens the way to %(own)s, but also to %(theirs)s cards for the others.",
            remark.theirs,
        ),
        Effect.LETS_IN: _("%(move)s lets the others play the %(cards)s at once, which %(other)s would put off."),
        Effect.FREES_COSTLIER: _(
            "%(move)s frees %(points)s points of the others' cards, and %(other)s only %(other_points)s."
        ),
        Effect.SHEDS_LESS: _("%(move)s leaves the costlier card in hand: %(other)s is worth %(other_points)s points."),
        Effect.SPARE_TURN: _("%(move)s uses up a spare turn: it holds up nobody, and could be played later."),
        Effect.SPENDS_PASS: _("%(move)s spends one of the three passes while %(other)s fits."),
        Effect.WASTES_TURN: _("%(move)s gives up a free turn to be rid of %(other)s."),
        Effect.CAME_OUT_WORSE: _("%(move)s ranks below %(other)s after many guesses at the hidden hands."),
    }


def _of_tunnels(remark: Remark, language: Language) -> Sentences:
    _ = language.gettext
    return {
        Effect.TUNNEL_BRINGS_NEARER: _("%(move)s opens the tunnel, which shortens the way to %(own)s."),
        Effect.TUNNEL_SHUTS_OTHERS: _("%(move)s opens the tunnel, so the %(cards)s no longer fits."),
        Effect.PUTS_OFF_TUNNEL: _("%(move)s puts off the tunnel: %(other)s would lengthen the way to %(own)s."),
        Effect.TUNNEL_SETS_BACK: _("%(move)s opens the tunnel, which lengthens the way to %(own)s."),
        Effect.MISSES_TUNNEL: _("%(move)s puts off the tunnel: %(other)s would shorten the way to %(own)s."),
    }


def _of_partings(remark: Remark, language: Language) -> Sentences:
    _, ngettext = language.gettext, language.ngettext
    return {
        Effect.GIVES_NO_PLAY: _("%(move)s hands %(name)s a card that does not fit yet, while %(other)s does."),
        Effect.GIVES_BLOCKED: _("%(move)s leaves %(name)s with a card that waits on %(own)s."),
        Effect.KEEPS_OWN_WAY: _("%(move)s keeps %(other)s, which opens the way to %(own)s."),
        Effect.ENDS_LONGER_WAIT: ngettext(
            "%(move)s ends the longer wait: it needs %(theirs)s card from the others, more than %(other)s.",
            "%(move)s ends the longer wait: it needs %(theirs)s cards from the others, more than %(other)s.",
            remark.theirs,
        ),
        Effect.ALREADY_CUT_OFF: _("%(move)s loses nothing: with the %(cards)s face down, it can never be played."),
        Effect.STRANDS_NONE: _("%(move)s cuts off nothing in hand, while %(other)s would cut off %(own)s."),
        Effect.COSTS_LESS: ngettext(
            "%(move)s costs %(points)s point, and %(other)s would cost %(other_points)s.",
            "%(move)s costs %(points)s points, and %(other)s would cost %(other_points)s.",
            remark.points,
        ),
        Effect.CUTS_OFF_OTHERS: ngettext(
            "%(move)s leaves the others to pay for %(theirs)s card behind it.",
            "%(move)s leaves the others to pay for %(theirs)s cards behind it.",
            remark.theirs,
        ),
        Effect.GIVES_A_PLAY: _("%(move)s hands %(name)s a card that fits."),
        Effect.GIVES_OWN_WAY: _("%(move)s leaves %(own)s waiting on %(name)s."),
        Effect.KEEPS_LONGER_WAIT: ngettext(
            "%(move)s keeps %(other)s, which still needs %(theirs)s card from the others.",
            "%(move)s keeps %(other)s, which still needs %(theirs)s cards from the others.",
            remark.theirs,
        ),
        Effect.KEEPS_CUT_OFF: _("%(move)s keeps %(other)s, which can never be played with the %(cards)s face down."),
        Effect.STRANDS_OWN: _("%(move)s also cuts off %(own)s."),
        Effect.COSTS_MORE: _("%(move)s costs %(points)s points, and %(other)s only %(other_points)s."),
    }


def _for_onlookers(remark: Remark, language: Language) -> Sentences:
    """Returns the sentences that replace those which say "you"."""
    _, ngettext = language.gettext, language.ngettext
    return {
        Effect.LAST_CARD: _("%(move)s is their last card."),
        Effect.SHEDS_NEAR_TARGET: _(
            "%(move)s sheds %(points)s points and %(other)s only %(other_points)s, "
            "when %(gap)s more on their total would end the match."
        ),
        Effect.SHEDS_IN_RACE: _(
            "%(move)s sheds %(points)s points and %(other)s only %(other_points)s, "
            "with them and %(name)s just %(gap)s apart late in the match."
        ),
        Effect.OPENS_MORE: _("%(move)s opens the way to %(own)s, and %(other)s to only %(count)s of their cards."),
        Effect.NEEDS_NOBODY: _("%(move)s loses no time, and none of their cards waits on anybody else."),
        Effect.KEEPS_BLOCKER: ngettext(
            "%(move)s lets them keep %(other)s, and so block %(theirs)s card.",
            "%(move)s lets them keep %(other)s, and so block %(theirs)s cards.",
            remark.theirs,
        ),
        Effect.FREES_OTHERS: ngettext(
            "%(move)s frees %(theirs)s card for the others and none for them.",
            "%(move)s frees %(theirs)s cards for the others and none for them.",
            remark.theirs,
        ),
    }
