import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names
from games.features.clubs.refusals import MAX_GAMES, MAX_NAME_LENGTH, MAX_PLAYERS
from games.pages.choosing import GameForm
from games.pages.forms import GuestNameForm, clock_field
from infra.forms import Number, YesOrNo

USUAL_GAMES = 3


class NameForm(forms.Form):
    name = forms.CharField(label=_("The club's name"))

    def clean_name(self) -> str:
        name = names.tidy(self.cleaned_data["name"])
        if not name or any(unicodedata.category(char) == "Cc" for char in name):
            raise ValidationError(gettext("A club's name must be made of letters and signs that can be seen."))
        if len(name) > MAX_NAME_LENGTH:
            raise ValidationError(gettext("A name may have at most %(most)s characters.") % {"most": MAX_NAME_LENGTH})
        return name


class ClubForm(NameForm, GameForm):
    pass


class JoinForm(GuestNameForm):
    """The name under which a guest joins. A page asks for one, and a program need not give one."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].help_text = _("Shown to the club, marked as a guest's.")
        self.fields["name"].widget.attrs |= {"required": True, "autocomplete": "given-name"}


class GamesForm(forms.Form):
    games = Number(label=_("Games"), min_value=1, max_value=MAX_GAMES, initial=USUAL_GAMES)


class NightForm(GamesForm, GameForm):
    clock = clock_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["games"].required = False
        self.fields["players"].label = _("Players at a table")
        self.fields["length"].label = _("Length of each game")


class SeatForm(forms.Form):
    number = forms.IntegerField(min_value=1, max_value=MAX_PLAYERS)
    position = forms.IntegerField(required=False)


class EntryForm(forms.Form):
    entry = forms.IntegerField()
    is_in = YesOrNo(required=False)
