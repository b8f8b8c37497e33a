from django import forms
from django.utils.translation import gettext_lazy as _

from games.pages.labels import KINDS
from infra.forms import Choice


class HistoryForm(forms.Form):
    kind = Choice(
        label=_("Kind"),
        choices=[("", _("All")), *reversed(KINDS.items())],
        initial="",
        required=False,
        widget=forms.Select,
    )
    opponent = forms.CharField(label=_("Opponent"), required=False, max_length=150)
