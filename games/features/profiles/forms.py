from django import forms
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games.match.formats import kind_labels
from games.rules import Game
from games.words.rules import about
from infra.forms import Choice


class HistoryForm(forms.Form):
    kind = Choice(
        label=_("Kind"),
        choices=lambda: [("", _("All")), *((kind, _(label)) for kind, label in reversed(kind_labels().items()))],
        initial="",
        required=False,
        widget=forms.Select,
    )
    game = Choice(
        label=_("Game"),
        choices=lambda: [("", _("All")), *((game, about(game, translation).name) for game in Game)],
        initial="",
        required=False,
        widget=forms.Select,
    )
    opponent = forms.CharField(label=_("Opponent"), required=False, max_length=150)


class GuestAnswerForm(forms.Form):
    answer = Choice(choices=[("yes", "yes"), ("no", "no")], initial="")
    pair = forms.CharField(required=False)  # Whom the page asked about. A program need not give it.
