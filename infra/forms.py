import re
import unicodedata
from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpResponse, HttpResponseBadRequest
from django.utils import timezone

from infra.days import end_of

PLAIN_TEXT = "text/plain; charset=utf-8"
LAST_DAY = date(9999, 12, 29)  # The end of a later one cannot be written in every zone.
JAPANESE_SIGNS = str.maketrans("\u30fc\u2212\u2010\u30fb\u3002", "---/.")


def bad_fields(form: forms.BaseForm) -> HttpResponse:
    """Answers 400 with a form's errors as plain text, for a form that nobody fills in by hand."""
    return HttpResponseBadRequest(form.errors.as_text(), content_type=PLAIN_TEXT)


def in_ascii(typed: str) -> str:
    """Rewrites the digits of any script, and what a Japanese keyboard gives for signs, as an English one would."""
    plain = unicodedata.normalize("NFKC", typed).translate(JAPANESE_SIGNS)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), plain).strip()


class Choice(forms.TypedChoiceField):
    """Radio buttons that forgive case and spaces, and fall back on their initial value when left out."""

    widget = forms.RadioSelect

    def to_python(self, value: Any) -> str:
        return in_ascii(str(value or self.initial)).lower()


class YesOrNoInput(forms.CheckboxInput):
    """A tick box that hands on a word it does not know. Django's own takes any word but "false" for a tick."""

    MEANINGS = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(("", "off", "no", "false", "0"), False)

    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> Any:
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
    """A whole number in any script. It has a text box, because a browser's number box drops other digits."""

    widget = forms.TextInput

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """Gives `static/site/numbers.js` the limits to check."""
        return {"inputmode": "numeric", "data-min": self.min_value, "data-max": self.max_value}

    def to_python(self, value: Any) -> int | None:
        return super().to_python(in_ascii(value) if isinstance(value, str) else value)


class EndField(forms.DateTimeField):
    """For the admin: a time to come. A date alone means the end of that day."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        zone = f"A date and a time in {settings.SEVENS_TIME_ZONE}, or a date alone for the end of that day."
        self.help_text = f"{zone} {self.help_text}"

    def to_python(self, value: Any) -> datetime | None:
        typed = in_ascii(value) if isinstance(value, str) else value
        try:
            day = forms.DateField().to_python(typed) if isinstance(typed, str) else None
        except forms.ValidationError:
            day = None
        return end_of(min(day, LAST_DAY)) if day else super().to_python(typed)

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and value <= timezone.now():
            raise forms.ValidationError(f"That is in the past. It is {timezone.localtime():%Y-%m-%d %H:%M %Z}.")


DAY_OR_MOMENT: dict[str, Any] = {
    "form_class": EndField,
    "widget": forms.DateTimeInput({"placeholder": "2030-12-31 21:00"}),
}
