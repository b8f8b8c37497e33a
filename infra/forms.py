from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpResponse, HttpResponseBadRequest

PLAIN_TEXT = "text/plain; charset=utf-8"


def bad_fields(form: forms.BaseForm) -> HttpResponse:
    """For a form that nobody fills in by hand."""
    return HttpResponseBadRequest(form.errors.as_text(), content_type=PLAIN_TEXT)


class Choice(forms.TypedChoiceField):
    """Radio buttons that forgive case and spaces, and fall back on their initial value when left out."""

    widget = forms.RadioSelect

    def to_python(self, value: Any) -> str:
        return str(value or self.initial).strip().lower()


class YesOrNoInput(forms.CheckboxInput):
    """A tick box that hands on a word it does not know. Django's own takes any word but "false" for a tick."""

    MEANINGS = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(("", "off", "no", "false", "0"), False)

    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> bool | str:
        word = str(data.get(name, "")).strip().lower()
        return self.MEANINGS.get(word, word)


class YesOrNo(forms.BooleanField):
    """A tick box that a program may also answer in words. Left out, it is no."""

    widget = YesOrNoInput

    def to_python(self, value: Any) -> bool:
        if isinstance(value, str):
            message = forms.ChoiceField.default_error_messages["invalid_choice"]
            raise forms.ValidationError(message, code="invalid_choice", params={"value": value})
        return bool(value)


class Number(forms.IntegerField):
    """Spaces alone count as nothing."""

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.strip() if isinstance(value, str) else value)


# For the admin, whose own field refuses a day with no time.
DAY_OR_MOMENT: dict[str, Any] = {
    "form_class": forms.DateTimeField,
    "widget": forms.DateTimeInput({"placeholder": "2030-12-31 21:00"}),
}
