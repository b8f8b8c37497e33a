from functools import partial

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.keyboards import plain_signs
from accounts.staff_names import require_allowed
from games.match.terms import SLOW_CLOCK, Level
from games.pages.labels import LEVELS
from infra.forms import Choice


def clock_choices(*, may_be_slow: bool) -> dict[int, str]:
    timed = {seconds: gettext("%(seconds)s s") % {"seconds": seconds} for seconds in (15, 30, 60)}
    return {0: pgettext("clock", "None"), **timed} | ({SLOW_CLOCK: gettext("A day")} if may_be_slow else {})


def clock_field(*, may_be_slow: bool = False) -> Choice:
    choices = partial(clock_choices, may_be_slow=may_be_slow)
    return Choice(label=_("Time for a turn"), choices=choices, coerce=int, initial=30)


class LevelForm(forms.Form):
    level = Choice(label=_("Bots' level"), choices=LEVELS, coerce=Level, initial=Level.MEDIUM)


class GuestNameForm(forms.Form):
    name = forms.CharField(label=_("Your name"), required=False)

    def clean_name(self) -> str:
        if name := names.tidy(plain_signs(self.cleaned_data["name"])):
            names.validate(name)
            require_allowed(name)
        return name


def asks_to_add_seat(request: HttpRequest) -> bool:
    return request.POST.get("add_seat") == "yes"
