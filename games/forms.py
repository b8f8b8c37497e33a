from typing import Any

from django import forms

from accounts import names
from games.models import Clock, Kind, Level


class Choice(forms.TypedChoiceField):
    """Radio buttons that forgive case and spaces, and fall back on their initial value when left out."""

    widget = forms.RadioSelect

    def to_python(self, value: Any) -> str:
        return str(value or self.initial).strip().lower()


class PracticeForm(forms.Form):
    level = Choice(label="Bots' level", choices=Level.choices, coerce=Level, initial=Level.MEDIUM)


class GuestNameForm(forms.Form):
    name = forms.CharField(label="Your name", required=False, help_text="Shown at this table, marked as a guest's.")

    def clean_name(self) -> str:
        if name := names.tidy(self.cleaned_data["name"]):
            names.validate(name)
        return name


class TableForm(GuestNameForm, PracticeForm):
    clock = Choice(label="Time for a turn", choices=Clock.choices, coerce=int, initial=Clock.THIRTY)
    listed = forms.BooleanField(
        label="List it in the lobby", required=False, initial=True, help_text="Otherwise it is by invitation only."
    )


class RemoveForm(forms.Form):
    seat = forms.IntegerField()
    version = forms.IntegerField()


class HistoryForm(forms.Form):
    kind = Choice(choices=[("", "All"), *reversed(Kind.choices)], initial="", required=False, widget=forms.Select)
    opponent = forms.CharField(required=False, max_length=150)
