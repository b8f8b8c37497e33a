from django import forms
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from games.pages.choosing import GameForm
from games.pages.forms import GuestNameForm, LevelForm
from infra.forms import Choice


def _clocks() -> dict[int, str]:
    timed = {seconds: gettext("%(seconds)s s") % {"seconds": seconds} for seconds in (15, 30, 60)}
    return {0: pgettext("clock", "None"), **timed}


class TableForm(GameForm, GuestNameForm, LevelForm):
    clock = Choice(label=_("Time for a turn"), choices=_clocks, coerce=int, initial=30)
    listed = forms.BooleanField(
        label=_("List it in the lobby"),
        required=False,
        initial=True,
        help_text=_("Otherwise it is by invitation only."),
    )
