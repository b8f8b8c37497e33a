from datetime import timedelta
from typing import Any

from allauth.account import forms as allauth
from allauth.account.fields import EmailField
from django import forms
from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.destinations import destination_of, with_destination
from accounts.keyboards import english_twin
from accounts.models import CHOICES, OPTIONS, Face, User
from infra.forms import Choice, YesOrNo
from infra.rate_limits import RateLimit

AS_TYPED = {"autocapitalize": "none", "spellcheck": "false", "autofocus": True}
MAX_RESET_MAILS = 20
JUST_SIGNED_IN = timedelta(minutes=5)


class AddressField(EmailField):
    """An email address, from any keyboard. A browser would refuse full-width letters in an input of type `email`."""

    def __init__(self, **kwargs: Any) -> None:
        hints = {"inputmode": "email", "autocomplete": "email", "autocapitalize": "none", "spellcheck": "false"}
        super().__init__(widget=forms.TextInput(hints), **kwargs)

    def to_python(self, value: Any) -> str | None:
        return super().to_python(english_twin(value or ""))


class SignUpForm(allauth.SignupForm):
    def __init__(self, *args: Any, has_guest: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Name")
        self.fields["username"].help_text = _("What other players see. Any script will do.")
        self.fields["username"].widget.attrs |= AS_TYPED
        self.fields["email"] = AddressField(
            label=_("Email (optional)"), required=False, help_text=_("Used only to reset a forgotten password.")
        )
        self.fields["password1"].help_text = _("At least 8 characters. Not a common one, and not your name.")
        if has_guest:
            label = _("The guest who has played in this browser is somebody else")
            self.fields["not_the_guest"] = YesOrNo(label=label, required=False)


class SignInForm(allauth.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name")
        self.fields["login"].widget.attrs |= AS_TYPED
        if self.request:
            reset = with_destination(reverse("account_reset_password"), destination_of(self.request))
            self.fields["password"].help_text = format_html('<a href="{}">{}</a>', reset, _("Forgot your password?"))


class PasswordForm(forms.Form):
    """Asks an account for its password, before a step that somebody else at its browser must not take."""

    TRIES = RateLimit("passwords", limit=10, seconds=300)

    password = forms.CharField(
        label=_("Password"), strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.account = user
        if not user.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.TRIES.allows(self.account.pk):
            raise forms.ValidationError(_("Too many tries. Please wait five minutes."))
        if not self.account.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class AddEmailForm(PasswordForm, allauth.AddEmailForm):
    """Adds an address. That can reset the password, so it takes the password, unless that was only just typed."""

    email = AddressField()

    def __init__(self, *args: Any, user: User, **kwargs: Any) -> None:
        super().__init__(*args, user=user, **kwargs)
        self.user = user
        if user.last_login and timezone.now() - user.last_login < JUST_SIGNED_IN:
            self.fields.pop("password", None)


class ResetForm(allauth.ResetPasswordForm):
    email = AddressField()

    def clean_email(self) -> str:
        # If no account had confirmed the address, allauth would take those that had only given it.
        address: str = self.cleaned_data["email"]
        self.users = list(User.objects.reset_by(address)[:MAX_RESET_MAILS])
        return address


class OptionsForm(forms.ModelForm[User]):
    autoplay = YesOrNo(label=_("Play forced moves for me"), required=False)
    face = forms.ChoiceField(label=_("Your face"), choices=Face, required=False, widget=forms.RadioSelect)

    class Meta:
        model = User
        fields = OPTIONS
        labels = {"pace": _("Pace"), "deck": _("Deck"), "felt": _("Felt"), "sound": _("Sound")}
        widgets = dict.fromkeys(CHOICES, forms.RadioSelect)
        field_classes = {name: YesOrNo for name in OPTIONS if name not in CHOICES}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["face"] = self.instance.shown_face
        if only := self.data.get("only"):
            self.fields = {name: field for name, field in self.fields.items() if name == only}


class LanguageForm(forms.Form):
    language = Choice(choices=lambda: settings.LANGUAGES, initial="")
