from typing import Any

from django import forms


class Choice(forms.TypedChoiceField):
    """Radio buttons that forgive case and spaces, and fall back on their initial value when left out."""

    widget = forms.RadioSelect

    def to_python(self, value: Any) -> str:
        return str(value or self.initial).strip().lower()


class Number(forms.IntegerField):
    """Spaces alone count as nothing."""

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.strip() if isinstance(value, str) else value)
