from django import forms

from games.pages.choosing import GameForm
from games.pages.forms import LevelForm, clock_field
from infra.forms import YesOrNo


class ChallengeForm(GameForm, LevelForm):
    clock = clock_field(may_be_slow=True)


class VisibilityForm(forms.Form):
    offline = YesOrNo(required=False)
