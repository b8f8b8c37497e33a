from typing import Any

from django import forms

from games.models import Level


class Choice(forms.ChoiceField):
    """Radio buttons that forgive case and spaces, and fall back on their initial value when left out."""

    widget = forms.RadioSelect

    def to_python(self, value: Any) -> str:
        return str(value or self.initial).strip().lower()


class PracticeForm(forms.Form):
    level = Choice(label="Bots' level", choices=Level.choices, initial=Level.MEDIUM)
