from typing import Any

from django.utils.translation import gettext_lazy as _

from games.pages.choosing import GameForm
from games.pages.forms import GuestNameForm, LevelForm, clock_field
from games.rules.game import PLAYERS
from infra.forms import YesOrNo


class TableForm(GameForm, GuestNameForm, LevelForm):
    clock = clock_field()
    listed = YesOrNo(
        label=_("List it in the lobby"),
        required=False,
        initial=True,
        help_text=_("Otherwise it is by invitation only."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, people=PLAYERS[-1], **kwargs)
