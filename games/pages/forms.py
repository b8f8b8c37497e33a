from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names
from games.match.terms import Level
from games.pages.labels import LEVELS
from infra.forms import Choice


class LevelForm(forms.Form):
    level = Choice(label=_("Bots' level"), choices=LEVELS, coerce=Level, initial=Level.MEDIUM)


class GuestNameForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"), required=False, help_text=_("Shown at this table, marked as a guest's.")
    )

    def clean_name(self) -> str:
        if name := names.tidy(self.cleaned_data["name"]):
            names.validate(name)
        return name
