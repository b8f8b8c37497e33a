"""The fields that choose a game. One that is absent or empty is that game's own."""

from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.match.duration import minutes
from games.rules import GAMES, Chosen, Deck, Game, Passing, Refused, Rules, Values
from games.rules.game import PLAYERS, ROUNDS, TARGETS
from games.words import rules as words
from games.words.refusals import sentence_for
from infra.forms import Choice, Number

YES_OR_NO = {True: "yes", False: "no"}
USUAL_ROUNDS, USUAL_TARGETS = (1, 3, 5, 10), (10, 25, 50, 100, 200)
MAX_ROUNDS_OFFERED = 25  # The menu offers no match that takes longer than so many rounds. Any length can be typed.
# The pairs of rules that cannot go together.
CLASHES: tuple[dict[str, object], ...] = (
    {"five_waits": True, "six_first": False},
    {"passing": Passing.DISCARD, "values": Values.PLACES},
)


class Menu(NamedTuple):
    """A house rule, as the picker offers it."""

    field: forms.BoundField
    options: dict[str, str]
    selected: str
    own: str  # The value that the empty one stands for.


def fields_for(game: Game, rules: Rules) -> dict[str, str]:
    """Gives the fields that choose these rules: the game, the players, and whatever else differs from that game."""
    own: dict[str, object] = {**words.own_rules(game, rules.deck).as_json(), "players": None}
    differing = {name: value for name, value in rules.as_json().items() if value not in (own[name], None)}
    return {"game": str(game)} | {name: _as_sent(value) for name, value in differing.items()}


def clashes_in(game: Game) -> list[dict[str, list[str]]]:
    """Lists each clash as the values of the fields that make it in this game, where an empty field may be one."""
    own: dict[str, object] = dict(GAMES[game].as_json())
    return [
        {name: [_as_sent(value), *([""] if value == own[name] else [])] for name, value in clash.items()}
        for clash in CLASHES
    ]


def _as_sent(value: object) -> str:
    return YES_OR_NO[value] if isinstance(value, bool) else str(value).lower()


def _length_as_sent(rules: Rules) -> str:
    return f"rounds={rules.rounds}" if rules.rounds else f"target={rules.target}"


def _options(name: str, deck: Deck) -> dict[str, str]:
    labels = words.house_rule_labels(deck, translation)[name]
    return {"": gettext("As in the game")} | {_as_sent(value): text for value, text in labels.items()}


def _house_rule(name: str, label: Any) -> Choice:
    def choices() -> dict[str, str]:
        return _options(name, Deck.FRENCH) | _options(name, Deck.SPANISH)

    return Choice(label=label, choices=choices, initial="", required=False)


def _number(label: Any, allowed: range) -> Number:
    return Number(label=label, min_value=allowed[0], max_value=allowed[-1], required=False)


class GameForm(forms.Form):
    shows_other_fields = True  # Its page shows a subclass's own fields, with their errors.

    game = Choice(label=_("Game"), choices={game: game for game in Game}, initial=Game.CLASSIC, required=False)
    players = Choice(label=_("Players"), choices={n: n for n in PLAYERS}, coerce=int, initial="", required=False)
    # A page's menu, whose values are such as `rounds=3`. A number that has been typed comes before it.
    length = forms.RegexField(r"^(rounds|target)=\d{1,3}$", label=_("Length"), strip=True, required=False)
    deck = _house_rule("deck", _("The deck"))
    opening = _house_rule("opening", _("The first card"))
    ace_high = _house_rule("ace_high", _("Aces"))
    six_first = _house_rule("six_first", _("A row's second card"))
    five_waits = _house_rule("five_waits", _("A row's third card"))
    tunnel = _house_rule("tunnel", _("The tunnel"))
    play_again = _house_rule("play_again", _("A row's last card"))
    passing = _house_rule("passing", pgettext_lazy("the rule for it", "Passing"))
    values = _house_rule("values", _("Scoring"))
    rounds = _number(_("Any number of rounds"), ROUNDS)
    target = _number(_("Or any target"), TARGETS)

    def __init__(self, *args: Any, chosen: Chosen | None = None, people: int = 1, **kwargs: Any) -> None:
        """Starts from the `chosen` game. Its minutes are worked out for so many `people`, and bots in other seats."""
        super().__init__(*args, **kwargs)
        self.chosen, self.people = chosen or Chosen(), people
        self.initial = {**self.initial, **fields_for(*self.chosen), "rounds": None, "target": None}

    def clean(self) -> None:
        data, game = self.cleaned_data, Game(self.cleaned_data.get("game") or Game.CLASSIC)
        # A fault, in a rule or in another field such as a name, must not lose the game that was chosen.
        self.chosen = Chosen(game, GAMES[game])
        if self.errors.keys() & GameForm.base_fields.keys():
            return
        fields: dict[str, Any] = dict(GAMES[game].as_json())
        for name in ("players", *words.HOUSE_RULES):
            if data[name]:
                fields[name] = data[name] == YES_OR_NO[True] if isinstance(fields[name], bool) else data[name]
        if data["target"] or data["rounds"]:
            fields |= {"target": data["target"], "rounds": data["rounds"]}
        elif data["length"]:
            name, number = data["length"].split("=")
            fields |= {"target": None, "rounds": None, name: int(number)}
        try:
            self.chosen = Chosen(game, Rules.chosen(fields))
        except Refused as refused:
            raise ValidationError(sentence_for(refused, translation)) from None

    @property
    def faults(self) -> list[str]:
        """Lists the errors, each with its field's name, of the fields that are out of sight."""
        names = [name for name in self.fields if name in GameForm.base_fields or not self.shows_other_fields]
        named = [f"{name}: {' '.join(map(str, self[name].errors))}" for name in names if self[name].errors]
        return [*map(str, self.non_field_errors()), *named]

    @property
    def menus(self) -> list[Menu]:
        """Lists the house rules in the chosen deck's words. An opening is shown as that deck's own."""
        game, rules = self.chosen
        own, menus = words.own_rules(game, rules.deck), []
        for name in words.HOUSE_RULES:
            selected = str(self.fields[name].to_python(self[name].value()))
            if name == "opening" and selected and not self.faults:
                selected = _as_sent(rules.opening)
            menus.append(Menu(self[name], _options(name, rules.deck), selected, _as_sent(getattr(own, name))))
        return menus

    @property
    def clashes(self) -> dict[Game, list[dict[str, list[str]]]]:
        return {game: clashes_in(game) for game in Game}

    @property
    def own_length(self) -> str:
        return _length_as_sent(GAMES[self.chosen.game])

    @property
    def minutes(self) -> int:
        return minutes(self.chosen.rules, self.people)

    @property
    def lengths(self) -> list[tuple[str, Rules, int]]:
        """Lists each length's value, rules and minutes. The game's own has no value, so it follows the game."""
        game, rules = self.chosen
        own = replace(rules, target=GAMES[game].target, rounds=GAMES[game].rounds)
        longest = minutes(rules.lasting(rounds=MAX_ROUNDS_OFFERED), self.people)
        usual = [rules.lasting(rounds=n) for n in USUAL_ROUNDS] + [rules.lasting(target=n) for n in USUAL_TARGETS]
        offered = {own, rules, *(each for each in usual if minutes(each, self.people) <= longest)}
        return [
            ("" if each == own else _length_as_sent(each), each, minutes(each, self.people))
            for each in sorted(offered, key=lambda each: (each.target or 0, each.rounds or 0))
        ]
