"""The games and their rules, in plain lines."""

from typing import NamedTuple

from games.rules import GAMES, Game, Opening, Passing, Rules, Values
from games.rules.game import TOKEN_POINTS
from games.words.language import Language

HOUSE_RULES = ("opening", "ace_high", "six_first", "play_again", "passing", "values")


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
            _("Ristiseiska"), _("Finland"), _("Aces and kings play again. The last to pass pays 25.")
        ),
        Game.SHICHI_NARABE: About(
            _("Shichi Narabe"), _("Japan"), _("Three passes, bluff or not. A fourth knocks you out.")
        ),
    }[game]


def lines(game: Game, rules: Rules, language: Language) -> list[Line]:
    """Returns all that a player must know of these rules, a line for each."""
    differing = _differences(game, rules)
    return [
        Line(text, field in differing)
        for field, text in _sentences(rules, language).items()
        # What is switched off needs saying only if the game would have it.
        if getattr(rules, field, True) is not False or field in differing
    ]


def house_rules(game: Game, rules: Rules, language: Language) -> list[str]:
    """Lists what differs from the named game, in a few words each, leaving out the players and the length."""
    labels = house_rule_labels(language)
    return [labels[field][getattr(rules, field)] for field in _differences(game, rules)]


def house_rule_labels(language: Language) -> dict[str, dict[object, str]]:
    _ = language.gettext
    leads: dict[object, str] = {each: _("%(card)s leads") % {"card": each.card.label} for each in Opening if each.card}
    return {
        "opening": {**leads, Opening.ANY: _("Any seven opens"), Opening.ALL: _("All sevens laid first")},
        "ace_high": {False: _("Aces low"), True: _("Aces high")},
        "six_first": {False: _("Six or eight first"), True: _("Six before eight")},
        "play_again": {False: _("No extra turns"), True: _("End cards play again")},
        "passing": {
            Passing.FREE: _("Passes are free"),
            Passing.CHIP: _("A point a pass"),
            Passing.TOKEN: _("Last to pass pays %(points)s") % {"points": TOKEN_POINTS},
            Passing.THREE: _("Three passes, then out"),
        },
        "values": {
            Values.FACES: _("Ace 1, court cards 10"),
            Values.RANKS: _("Ace 1 to king 13"),
            Values.ACE_14: _("King 13, ace 14"),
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
        Passing.FREE: "",
        Passing.CHIP: _("Each pass adds a point."),
        Passing.TOKEN: _("The token adds %(points)s for whoever passed last.") % {"points": TOKEN_POINTS},
        Passing.THREE: "" if rules.values is Values.PLACES else _("Whoever is knocked out pays for the cards laid."),
    }
    return f"{_values(rules.values, language)} {passes[rules.passing]}".strip()


def _differences(game: Game, rules: Rules) -> list[str]:
    return [field for field in HOUSE_RULES if getattr(rules, field) != getattr(GAMES[game], field)]


def _sentences(rules: Rules, language: Language) -> dict[str, str]:
    _ = language.gettext
    rows = _("On your turn, lay one card: a seven, or the next at either end of its suit's row.")
    if rules.opening is Opening.ALL:
        rows = _("On your turn, lay one card: the next at either end of its suit's row.")
    again = _("Playing an ace or a king earns an extra turn, which you may decline at no cost.")
    if rules.ace_high:
        again = _("Playing a two or an ace earns an extra turn, which you may decline at no cost.")
    return {
        "opening": _opening(rules.opening, language),
        "rows": rows,
        "ace_high": _("Aces are high: a row runs from 2 up to king, then ace.")
        if rules.ace_high
        else _("Aces are low."),
        "six_first": _("An eight must wait for its six.")
        if rules.six_first
        else _("An eight need not wait for its six."),
        "play_again": again if rules.play_again else _("There are no extra turns."),
        "passing": _passing(rules.passing, language),
        "round": _end_of_round(rules, language),
        "values": _values(rules.values, language),
        "ending": _ending(rules, language),
    }


def _opening(opening: Opening, language: Language) -> str:
    _ = language.gettext
    if opening.card:
        return _("Whoever holds the %(card)s leads it.") % {"card": opening.card.label}
    if opening is Opening.ANY:
        return _("Each player leads a round in turn, and any seven opens.")
    return _("All four sevens are laid first, and whoever had the 7♦ moves.")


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
    }[passing] % {"points": TOKEN_POINTS}


def _end_of_round(rules: Rules, language: Language) -> str:
    _ = language.gettext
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


def _values(values: Values, language: Language) -> str:
    _ = language.gettext
    return {
        Values.FACES: _("A card left in hand costs its number: ace 1, and jack, queen or king 10."),
        Values.RANKS: _("A card left in hand costs its rank: ace 1, jack 11, queen 12, king 13."),
        Values.ACE_14: _("A card left in hand costs its rank: jack 11, queen 12, king 13, ace 14."),
        Values.CARDS: _("Each card left in hand costs a point."),
        Values.PLACES: _("A round is played on to its last place: first scores 0, second 1, and so on."),
    }[values]


def _ending(rules: Rules, language: Language) -> str:
    if rules.rounds:
        return language.ngettext(
            "After %(count)s round, the lowest total wins.",
            "After %(count)s rounds, the lowest total wins.",
            rules.rounds,
        ) % {"count": rules.rounds}
    ending = language.gettext("When someone reaches %(target)s points, the lowest total wins.")
    return ending % {"target": rules.target}
