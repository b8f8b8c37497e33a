from django.utils.translation import gettext_lazy as _

from games.pages.choosing import GameForm
from games.pages.forms import GuestNameForm, LevelForm, clock_field
from infra.forms import YesOrNo


class TableForm(GameForm, GuestNameForm, LevelForm):
    clock = clock_field()
    listed = YesOrNo(
        label=_("List it in the lobby"),
        required=False,
        initial=True,
        help_text=_("Otherwise it is by invitation only."),
    )
