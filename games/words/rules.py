"""The games and their rules, in plain lines."""

from dataclasses import replace
from typing import NamedTuple

from games.rules import GAMES, Deck, Game, Opening, Passing, Rules, Values
from games.rules.game import TOKEN_POINTS
from games.words.cards import card_label
from games.words.language import Language

HOUSE_RULES = ("deck", "opening", "ace_high", "six_first", "five_waits", "tunnel", "play_again", "passing", "values")
# As menus list them, with the two forms of Ristiseiska side by side.
GAMES_IN_ORDER = (
    Game.CLASSIC,
    Game.FAN_TAN,
    Game.BADAM_SATTI,
    Game.CINQUILLO,
    Game.SHICHI_NARABE,
    Game.PAI_QI,
    Game.RISTISEISKA_GIVEN,
    Game.RISTISEISKA,
)


class About(NamedTuple):
    name: str
    country: str
    line: str  # What sets it apart.


class Line(NamedTuple):
    text: str
    is_house_rule: bool  # The game's own rule is another.


def about(game: Game, language: Language) -> About:
    _ = language.gettext
    return {
        Game.CLASSIC: About(_("Classic Sevens"), _("Britain"), _("Play if you can. Cards left cost their number.")),
        Game.FAN_TAN: About(_("Fan Tan"), _("United States"), _("Every pass and every card left costs a point.")),
        Game.BADAM_SATTI: About(_("Badam Satti"), _("India"), _("The 7♥ leads, and a king left costs 13.")),
        Game.RISTISEISKA: About(
            _("Ristiseiska with the token"), _("Finland"), _("Aces and kings play again. The last to pass pays 25.")
        ),
        Game.SHICHI_NARABE: About(
            _("Shichi Narabe"), _("Japan"), _("Three passes, bluff or not. A fourth knocks you out.")
        ),
        Game.CINQUILLO: About(_("Cinquillo"), _("Spain"), _("Forty Spanish cards, and rows grow from the fives.")),
        Game.RISTISEISKA_GIVEN: About(_("Ristiseiska"), _("Finland"), _("Whoever cannot play is given a card.")),
        Game.PAI_QI: About(_("Pai Qi"), _("China"), _("Whoever cannot play discards a card, and pays for it.")),
    }[game]


def lines(game: Game, rules: Rules, language: Language) -> list[Line]:
    """Returns all that a player must know of these rules, a line for each."""
    differing = _differences(game, rules)
    return [
        Line(text, field in differing)
        for field, text in _sentences(rules, language).items()
        # What is switched off needs saying only if the game would have it.
        if getattr(rules, field, True) not in (False, Deck.FRENCH) or field in differing
    ]


def house_rules(game: Game, rules: Rules, language: Language) -> list[str]:
    """Lists what differs from the named game, in a few words each, leaving out the players and the length."""
    labels = house_rule_labels(rules.deck, language)
    return [labels[field][getattr(rules, field)] for field in _differences(game, rules)]


def house_rule_labels(deck: Deck, language: Language) -> dict[str, dict[object, str]]:
    """Names each value of each house rule, as it is with this deck."""
    _, is_french = language.gettext, deck is Deck.FRENCH
    leads: dict[object, str] = {
        Opening(str(card)): _("%(card)s leads") % {"card": card_label(card, deck, language)} for card in deck.sevens
    }
    return {
        "deck": {Deck.FRENCH: _("52 cards"), Deck.SPANISH: _("40 Spanish cards")},
        "opening": {
            **leads,
            Opening.ANY: _("Any seven opens") if is_french else _("Any five opens"),
            Opening.ALL: _("All sevens laid first") if is_french else _("All fives laid first"),
        },
        "ace_high": {False: _("Aces low"), True: _("Aces high")},
        "six_first": {
            False: _("Six or eight first") if is_french else _("Four or six first"),
            True: _("Six before eight") if is_french else _("Four before six"),
        },
        "five_waits": {
            False: _("Five or eight next") if is_french else _("Three or six next"),
            True: _("Eight before five") if is_french else _("Six before three"),
        },
        "tunnel": {False: _("No tunnel"), True: _("With the tunnel")},
        "play_again": {False: _("No extra turns"), True: _("End cards play again")},
        "passing": {
            Passing.FREE: _("Passes are free"),
            Passing.CHIP: _("A point a pass"),
            Passing.TOKEN: _("Last to pass pays %(points)s") % {"points": TOKEN_POINTS},
            Passing.THREE: _("Three passes, then out"),
            Passing.GIVEN: _("Pass, and be given a card"),
            Passing.DISCARD: _("Discard face down"),
        },
        "values": {
            Values.FACES: _("Ace 1, court cards 10"),
            Values.RANKS: _("Ace 1 to king 13") if is_french else _("Ace 1 to rey 12"),
            Values.ACE_14: _("King 13, ace 14") if is_french else _("Rey 12, ace 14"),
            Values.CARDS: _("A point a card"),
            Values.PLACES: _("Points for places"),
        },
    }


def length(rules: Rules, language: Language) -> str:
    if rules.rounds:
        return language.ngettext("%(count)s round", "%(count)s rounds", rules.rounds) % {"count": rules.rounds}
    return language.gettext("To %(target)s points") % {"target": rules.target}


def scoring(rules: Rules, language: Language) -> str:
    """Says how a round's penalties come about."""
    _ = language.gettext
    passes = {
        Passing.CHIP: _("Each pass adds a point."),
        Passing.TOKEN: _("The token adds %(points)s for whoever passed last.") % {"points": TOKEN_POINTS},
        Passing.THREE: "" if rules.values is Values.PLACES else _("Whoever is knocked out pays for the cards laid."),
    }
    return f"{_values(rules, language)} {passes.get(rules.passing, '')}".strip()


def own_rules(game: Game, deck: Deck) -> Rules:
    """Returns the game's rules, but for an opening that follows the deck and so is no house rule."""
    return replace(GAMES[game], opening=GAMES[game].opening.in_deck(deck))


def _differences(game: Game, rules: Rules) -> list[str]:
    own = own_rules(game, rules.deck)
    return [field for field in HOUSE_RULES if getattr(rules, field) != getattr(own, field)]


def _sentences(rules: Rules, language: Language) -> dict[str, str]:
    _ = language.gettext
    cards = _french_cards(rules, language) if rules.deck is Deck.FRENCH else _spanish_cards(rules, language)
    if lead := rules.opening.card:
        cards["opening"] = _("Whoever holds the %(card)s leads it.") % {"card": card_label(lead, rules.deck, language)}
    if rules.opening is Opening.ALL:
        cards["rows"] = _("On your turn, lay one card: the next at either end of its suit's row.")
    if rules.ace_high:
        cards["play_again"] = _("Playing a two or an ace earns an extra turn, which you may decline at no cost.")
    else:
        cards["ace_high"] = _("Aces are low.")
    if not rules.play_again:
        cards["play_again"] = _("There are no extra turns.")
    return cards | {
        "tunnel": _("The tunnel: once a row has run all the way to one end, it goes on only from the other, inwards.")
        if rules.tunnel
        else _("There is no tunnel."),
        "passing": _passing(rules.passing, language),
        "round": _end_of_round(rules, language),
        "values": _values(rules, language),
        "ending": _ending(rules, language),
    }


def _french_cards(rules: Rules, language: Language) -> dict[str, str]:
    """Gives the sentences that name this deck's cards."""
    _ = language.gettext
    return {
        "deck": _("The deck is the usual one, of 52 cards."),
        "opening": _("Each player leads a round in turn, and any seven opens.")
        if rules.opening is Opening.ANY
        else _("All four sevens are laid first, and whoever had the 7♦ moves."),
        "rows": _("On your turn, lay one card: a seven, or the next at either end of its suit's row."),
        "ace_high": _("Aces are high: a row runs from 2 up to king, then ace."),
        "six_first": _("An eight must wait for its six.")
        if rules.six_first
        else _("An eight need not wait for its six."),
        "five_waits": _("A five must wait for its eight, so a row begins 7, 6, 8.")
        if rules.five_waits
        else _("A five need not wait for its eight."),
        "play_again": _("Playing an ace or a king earns an extra turn, which you may decline at no cost."),
    }


def _spanish_cards(rules: Rules, language: Language) -> dict[str, str]:
    _ = language.gettext
    return {
        "deck": _("The deck is the Spanish one, of 40 cards. After the 7 come the sota, the caballo and the rey."),
        "opening": _("Each player leads a round in turn, and any five opens.")
        if rules.opening is Opening.ANY
        else _("All four fives are laid first, and whoever had the 5 of coins moves."),
        "rows": _("On your turn, lay one card: a five, or the next at either end of its suit's row."),
        "ace_high": _("Aces are high: a row runs from 2 up to rey, then ace."),
        "six_first": _("A six must wait for its four.") if rules.six_first else _("A six need not wait for its four."),
        "five_waits": _("A three must wait for its six, so a row begins 5, 4, 6.")
        if rules.five_waits
        else _("A three need not wait for its six."),
        "play_again": _("Playing an ace or a rey earns an extra turn, which you may decline at no cost."),
    }


def _passing(passing: Passing, language: Language) -> str:
    _ = language.gettext
    return {
        Passing.FREE: _("Pass only when no card fits."),
        Passing.CHIP: _("Pass only when no card fits. Each pass costs a point."),
        Passing.TOKEN: _("Pass only when no card fits. The last to pass keeps the token, which costs %(points)s."),
        Passing.THREE: _(
            "You may pass three times a round, even if a card fits. Stuck after that, you are knocked out, and your "
            "cards are laid in their slots."
        ),
        Passing.GIVEN: _(
            "Pass only when no card fits. The player before you then gives you a card of their choice, unless it is "
            "their last. Nobody may hand on a card that fits if they have just been given it."
        ),
        Passing.DISCARD: _("When no card fits, discard any one face down. It never reaches its row."),
    }[passing] % {"points": TOKEN_POINTS}


def _end_of_round(rules: Rules, language: Language) -> str:
    _ = language.gettext
    if rules.passing is Passing.DISCARD:
        return _("The round ends when every hand is empty. The player whose discards cost least wins it.")
    if rules.values is Values.PLACES and rules.passing is Passing.THREE:
        return _("Lay all your cards to take the next place. The first to be knocked out comes last.")
    if rules.values is Values.PLACES:
        return _("Lay all your cards to take the next place.")
    if rules.passing is Passing.THREE:
        return _(
            "The first to lay all their cards wins the round, or else the last one in, who pays nothing. Whoever is "
            "knocked out pays for the cards laid."
        )
    return _("The first to lay all their cards wins the round, and ends it.")


def _values(rules: Rules, language: Language) -> str:
    _, is_french = language.gettext, rules.deck is Deck.FRENCH
    if rules.passing is Passing.DISCARD:
        return _values_of_discards(rules, language)
    return {
        Values.FACES: _("A card left in hand costs its number: ace 1, and jack, queen or king 10.")
        if is_french
        else _("A card left in hand costs its number: ace 1, and sota, caballo or rey 10."),
        Values.RANKS: _("A card left in hand costs its rank: ace 1, jack 11, queen 12, king 13.")
        if is_french
        else _("A card left in hand costs its number: ace 1, sota 10, caballo 11, rey 12."),
        Values.ACE_14: _("A card left in hand costs its rank: jack 11, queen 12, king 13, ace 14.")
        if is_french
        else _("A card left in hand costs its number: sota 10, caballo 11, rey 12, but ace 14."),
        Values.CARDS: _("Each card left in hand costs a point."),
        Values.PLACES: _("A round is played on to its last place: first scores 0, second 1, and so on."),
    }[rules.values]


def _values_of_discards(rules: Rules, language: Language) -> str:
    _, is_french = language.gettext, rules.deck is Deck.FRENCH
    return {
        Values.FACES: _("A discard costs its number: ace 1, and jack, queen or king 10.")
        if is_french
        else _("A discard costs its number: ace 1, and sota, caballo or rey 10."),
        Values.RANKS: _("A discard costs its rank: ace 1, jack 11, queen 12, king 13.")
        if is_french
        else _("A discard costs its number: ace 1, sota 10, caballo 11, rey 12."),
        Values.ACE_14: _("A discard costs its rank: jack 11, queen 12, king 13, ace 14.")
        if is_french
        else _("A discard costs its number: sota 10, caballo 11, rey 12, but ace 14."),
        Values.CARDS: _("Each discard costs a point."),
    }[rules.values]


def _ending(rules: Rules, language: Language) -> str:
    if rules.rounds:
        return language.ngettext(
            "After %(count)s round, the lowest total wins.",
            "After %(count)s rounds, the lowest total wins.",
            rules.rounds,
        ) % {"count": rules.rounds}
    ending = language.gettext("When someone reaches %(target)s points, the lowest total wins.")
    return ending % {"target": rules.target}
