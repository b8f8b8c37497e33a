from typing import Any, cast

from django import forms

from games.pages.choosing import GameForm
from games.pages.forms import LevelForm, clock_field
from games.rules.game import PLAYERS
from infra.forms import Choice, YesOrNo


class RoomForm(GameForm, LevelForm):
    """The host's form. A clock or level that is left out is None, and stays as it is."""

    clock = clock_field()
    keep_seats = YesOrNo(required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, people=PLAYERS[-1], **kwargs)
        for name in ("clock", "level"):
            field = cast(Choice, self.fields[name])
            field.required, field.initial, field.empty_value = False, "", None


class RemoveForm(forms.Form):
    seat = forms.IntegerField()
    version = forms.IntegerField()


class StartForm(forms.Form):
    bots = Choice(choices={"yes": "yes", "no": "no"}, initial="yes")
