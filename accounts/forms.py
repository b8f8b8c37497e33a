from typing import Any

from allauth.account import forms as allauth
from django import forms

from accounts import names
from accounts.models import User

AS_TYPED = {"autocapitalize": "none", "spellcheck": "false", "autofocus": True}


class SignUpForm(allauth.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Name"
        self.fields["username"].help_text = "What other players see. Any script will do."
        self.fields["username"].widget.attrs |= AS_TYPED
        self.fields["email"].help_text = "Used only to reset a forgotten password."
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."


class SignInForm(allauth.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name"
        self.fields["login"].widget.attrs |= AS_TYPED

    def clean_login(self) -> str:
        # Failed attempts are counted by this value, so every spelling of a name has to give the same one.
        return names.key_of(self.cleaned_data["login"])


class OptionsForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ["pace", "auto_pass", "mute_phrases"]
        widgets = {"pace": forms.RadioSelect}
