"""A table's game and rules, in the reader's language."""

from django import template
from django.utils import translation

from games.match.public import Summary
from games.pages.choosing import fields_for
from games.rules import Chosen, Game, Rules
from games.words import rules as words

register = template.Library()


@register.filter
def about(game: str) -> words.About:
    return words.about(Game(game), translation)


@register.filter
def game_name(game: str) -> str:
    return about(game).name


@register.simple_tag
def all_games(first: str | None = None) -> list[Game]:
    return sorted(words.GAMES_IN_ORDER, key=lambda game: game != first)


@register.filter
def house_rules(table: Summary | Chosen) -> list[str]:
    return words.house_rules(table.game, table.rules, translation)


@register.filter
def length_label(rules: Rules) -> str:
    return words.length(rules, translation)


@register.filter
def scoring(rules: Rules) -> str:
    return words.scoring(rules, translation)


@register.inclusion_tag("rules/fields.html")
def game_fields(game: Game, rules: Rules) -> dict[str, dict[str, str]]:
    """Draws the hidden fields that choose this game."""
    return {"fields": fields_for(game, rules)}


@register.inclusion_tag("rules/lines.html")
def rule_lines(game: Game, rules: Rules) -> dict[str, list[words.Line]]:
    return {"lines": words.lines(game, rules, translation)}
