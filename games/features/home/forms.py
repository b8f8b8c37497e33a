from django import forms
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _

from games.bots.cast import CAST
from games.match.terms import SLOW_CLOCK, Level
from games.pages.choosing import GameForm, clashes_in
from games.pages.forms import GuestNameForm, LevelForm, clock_field
from games.rules import Game, Reason, Refused, Why
from games.words.refusals import sentence_for
from infra.forms import Choice, YesOrNo


class PlayForm(GameForm, LevelForm):
    shows_other_fields = False

    # The button "Or play Badam Satti", which changes the game and keeps every other choice that goes with it.
    own_game = Choice(choices={game: game for game in Game}, initial="", required=False)

    def clean(self) -> None:
        if own_game := self.cleaned_data.get("own_game"):
            self.cleaned_data["game"] = own_game
            self._drop_what_clashes_with(Game(own_game))
        super().clean()

    def _drop_what_clashes_with(self, game: Game) -> None:
        """Drops a house rule that one of the game's own rules out. Two that clash with each other are still refused."""
        data = self.cleaned_data
        for clash in clashes_in(game):
            sent = [name for name in clash if data.get(name)]
            if len(sent) == 1 and all(data.get(name) in values for name, values in clash.items()):
                data[sent[0]] = ""

    @property
    def level_chosen(self) -> Level:
        return Level(self.cleaned_data["level"] if self.is_bound else self["level"].initial)


class PracticeForm(PlayForm):
    # In order of play. A blank one is a bot of the level.
    cast = forms.MultipleChoiceField(choices={name: name for name in ("", *CAST)}, required=False)

    def clean(self) -> None:
        super().clean()
        if not self.errors and len(self.cleaned_data["cast"]) >= self.chosen.rules.players:
            self.add_error("cast", _("There are not enough seats for so many opponents."))


class TableForm(PlayForm, GuestNameForm):
    """Opens a table. Pages leave the rest to its waiting room, but a program may say it all at once."""

    clock = clock_field(may_be_slow=True)
    listed = YesOrNo(required=False)

    def clean_listed(self) -> bool:
        if self.cleaned_data["listed"] and self.cleaned_data.get("clock") == SLOW_CLOCK:
            raise ValidationError(sentence_for(Refused(Reason.ILLEGAL, Why.SLOW_BY_INVITATION), translation))
        return bool(self.cleaned_data["listed"])
