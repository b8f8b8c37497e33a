from typing import Any, cast

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from games.features.moderation.models import PlayerReport, Sanction
from games.features.moderation.queries import names_around, sanction_of
from games.queries import last_guest_name

MAX_NOTE_LENGTH = 500


class NuisanceForm(forms.Form):
    """Reports or blocks a player. Blocking also sends a report if any of one has been filled in."""

    player = forms.TypedChoiceField(
        label=_("Who"), coerce=int, error_messages={"invalid_choice": _("That player is no longer at this table.")}
    )
    about = forms.ChoiceField(
        label=_("What is wrong"), choices=[("", "—"), *PlayerReport.Subject.choices], required=False
    )
    match = forms.TypedChoiceField(label=_("In which match"), coerce=int, empty_value=None, required=False)
    note = forms.CharField(label=_("Anything to add"), max_length=MAX_NOTE_LENGTH, required=False)

    def __init__(self, *args: Any, people: dict[int, str], blocked: set[int], matches: dict[int, str]) -> None:
        super().__init__(*args)
        who: list[tuple[Any, Any]] = [(player, name) for player, name in people.items() if player not in blocked]
        if blocked:
            who.append((_("Blocked players"), [(player, name) for player, name in people.items() if player in blocked]))
        cast(forms.ChoiceField, self.fields["player"]).choices = who
        cast(forms.ChoiceField, self.fields["match"]).choices = [("", "—"), *matches.items()]
        has_begun_a_report = self.data.get("note", "").strip() or self.data.get("match")
        self.asks_to_block = self.data.get("block") == "yes"
        self.fields["about"].required = bool(has_begun_a_report) or not self.asks_to_block
        self.use_required_attribute = False
        if not matches:
            del self.fields["match"]


class SanctionForm(forms.ModelForm[Sanction]):
    class Meta:
        model = Sanction
        fields = ["player", "kind", "reason", "until", "new_name"]

    def clean(self) -> None:
        data = self.cleaned_data
        player: User | None = data.get("player")
        if player and player.is_staff:
            raise ValidationError("That is one of the staff. Take their staff status away first.")
        if not player or data.get("kind") != Sanction.Kind.RENAME:
            if player and sanction_of(player, data.get("kind", "")):
                raise ValidationError("One of that kind is in force already. To change it, lift it first.")
            data["new_name"] = ""
            return
        typed = names.tidy(data.get("new_name", "")) or f"Player {player.pk}"
        if typed == (last_guest_name(player) if player.is_guest else player.username):
            raise ValidationError("That is their name already.")
        try:
            data["new_name"] = player.available_name(typed)
        except ValidationError as error:
            self.add_error("new_name", error)
        else:
            twins = [name for name in names_around(player) if names.could_pass_for(typed, name)]
            if twins:
                self.add_error("new_name", f"That name could pass for “{twins[0]}”, who plays with them.")
