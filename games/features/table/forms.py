from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import OptionsForm
from games.pages.choosing import YES_OR_NO, GameForm
from games.pages.forms import LevelForm, clock_choices, clock_field
from games.rules.game import PLAYERS
from infra.forms import Choice, YesOrNo, YesOrNoInput


class Listing(Choice):
    """Radio buttons for yes or no, which also take the words that a tick box does."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(coerce=YesOrNoInput.MEANINGS.get, **kwargs)

    def to_python(self, value: Any) -> str:
        word = super().to_python(value)
        return YES_OR_NO[YesOrNoInput.MEANINGS[word]] if word and word in YesOrNoInput.MEANINGS else word


class RoomForm(GameForm, LevelForm):
    """The host's form. A clock, level or listing that is left out is None, and stays as it is."""

    clock = clock_field()
    listed = Listing(
        label=_("Who may sit down"), choices={"no": _("Those I invite"), "yes": _("Anyone, from the lobby")}
    )
    keep_seats = YesOrNo(required=False)

    def __init__(self, *args: Any, may_be_slow: bool = True, **kwargs: Any) -> None:
        super().__init__(*args, people=PLAYERS[-1], **kwargs)
        cast(Choice, self.fields["clock"]).choices = clock_choices(may_be_slow=may_be_slow).items()
        for name in ("clock", "level", "listed"):
            field = cast(Choice, self.fields[name])
            field.required, field.initial, field.empty_value = False, "", None


class TableOptionsForm(OptionsForm):
    def __init__(self, *args: Any, others_may_speak: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["autoplay"]  # The table has a switch for it.
        if not others_may_speak:
            del self.fields["mute_phrases"]


class RemoveForm(forms.Form):
    seat = forms.IntegerField()
    version = forms.IntegerField()


class StartForm(forms.Form):
    bots = Choice(choices={"yes": "yes", "no": "no"}, initial="yes")
