from games.rules import Card, Deck, Suit
from games.words.language import Language


def suit_in_words(suit: Suit, deck: Deck, language: Language) -> str:
    _ = language.gettext
    if deck is Deck.SPANISH:
        return (language.pgettext("Spanish pack", "clubs"), _("cups"), _("coins"), _("swords"))[suit]
    return (_("clubs"), _("hearts"), _("diamonds"), _("spades"))[suit]


def card_in_words(card: Card, deck: Deck, language: Language) -> str:
    _ = language.gettext
    names = {1: _("ace"), 11: _("jack"), 12: _("queen"), 13: _("king")}
    if deck is Deck.SPANISH:
        names |= {11: _("sota"), 12: _("caballo"), 13: _("rey")}
    suit = suit_in_words(card.suit, deck, language)
    return _("%(rank)s of %(suit)s") % {"rank": names.get(card.rank, card.rank), "suit": suit}


def card_label(card: Card, deck: Deck, language: Language) -> str:
    """Names a card within a sentence: "5♦", or "5 of coins", since the Spanish suits have no symbols."""
    return card.label if deck is Deck.FRENCH else card_in_words(card, deck, language)
