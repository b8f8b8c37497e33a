from games.rules import Card, Suit
from games.words.language import Language


def suit_in_words(suit: Suit, language: Language) -> str:
    _ = language.gettext
    return (_("clubs"), _("hearts"), _("diamonds"), _("spades"))[suit]


def card_in_words(card: Card, language: Language) -> str:
    _ = language.gettext
    rank = {1: _("ace"), 11: _("jack"), 12: _("queen"), 13: _("king")}.get(card.rank, card.rank)
    return _("%(rank)s of %(suit)s") % {"rank": rank, "suit": suit_in_words(card.suit, language)}
