"""Fits allauth to this site's names and mail."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.internal.flows.login import AUTHENTICATION_METHODS_SESSION_KEY
from allauth.account.models import EmailAddress
from django.contrib import messages
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.exceptions import ValidationError
from django.db import transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts import hooks, mail, names
from accounts.destinations import destination_of, with_destination
from accounts.guests import set_aside_guest, setting_guest_aside
from accounts.hooks import guest_set_aside
from accounts.keyboards import english_twin
from accounts.languages import language_of
from accounts.models import User
from accounts.players import player_of
from accounts.site_name import site_name
from infra.clients import address_of
from infra.origins import site_origin
from infra.rate_limits import RateLimit
from infra.signals import answers

# In place of allauth's limit, which drops a mail without saying so.
CONFIRMATIONS = RateLimit("confirmations", limit=10, seconds=600)


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That name and password do not match."),
        "too_many_login_attempts": _("Too many failed sign-ins. Try again in five minutes, or reset your password."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return User().available_name(username)

    def clean_password(self, password: str, user: AbstractBaseUser | None = None) -> str:
        super().clean_password(english_twin(password), user)
        return password

    def save_user(
        self, request: HttpRequest, user: AbstractBaseUser, form: BaseForm, commit: bool = True
    ) -> AbstractBaseUser:
        """Checks the name again as it is saved, since one that looks like it may have been taken meanwhile."""
        super().save_user(request, user, form, commit=False)  # The slow hashing holds no lock.
        with transaction.atomic():
            self.clean_username(user.get_username())
            user.save()
        return user

    def get_client_ip(self, request: HttpRequest) -> str:
        return address_of(request)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    # Signing in

    def authentication_failed(self, request: HttpRequest, **credentials: Any) -> None:
        name, password = credentials["username"], credentials["password"]
        account = _account_named(name)
        if not account and "@" in english_twin(name):
            raise ValidationError(_("Sign in with your name, not your email address. A reset email will tell you it."))
        for sentence in answers(hooks.sign_in_failed, name=name, password=password, account=account):
            raise ValidationError(sentence)
        if account and not account.is_active and account.check_password(password):
            raise ValidationError(_("Whoever runs this site has locked this account."))

    def login(self, request: HttpRequest, user: AbstractBaseUser) -> None:
        with setting_guest_aside(request):
            super().login(request, user)

    def post_login(self, request: HttpRequest, user: AbstractBaseUser, **kwargs: Any) -> HttpResponse:
        # allauth notes the name in the session, where it would outlive the account.
        for method in request.session.get(AUTHENTICATION_METHODS_SESSION_KEY, ()):
            method.pop("username", None)
        request.session.modified = True
        translation.activate(language_of(player_of(request)))
        response: HttpResponse = super().post_login(request, user, **kwargs)
        if guest := set_aside_guest(request):
            guest_set_aside.send(
                User, request=request, response=response, guest=guest, account=user, is_sign_up=kwargs["signup"]
            )
        return response

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's own key holds the Host header, so each port or spelling in it would buy more guesses.
        # Guesses are counted against the password's hash, so a new password lifts the lock, however it was set.
        name = credentials.get("username", "")
        account = _account_named(name)
        return account.name_key + account.password if account else names.key_of(name)

    # Mail

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        with mail.sending(), translation.override(language_of(context.get("user"))):
            super().send_mail(template_prefix, email, context)

    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        """Sends the link and says how that went. Email is optional, so a broken server must not break signing up."""
        address = emailconfirmation.email_address.email
        if emailconfirmation.email_address.verified:
            messages.info(request, _("%(address)s is already confirmed.") % {"address": address})
            return
        try:
            if not CONFIRMATIONS.allows(address):
                raise mail.NotSent(_("That address has had too many emails. Ask for another in ten minutes."))
            super().send_confirmation_mail(request, emailconfirmation, signup=False)
            if not mail.has_server():
                raise mail.NotSent(mail.NO_SERVER)
        except mail.NotSent as why:
            messages.error(request, str(why))
        else:
            messages.info(request, _("A link was sent to %(address)s, to confirm it.") % {"address": address})

    def format_email_subject(self, subject: str) -> str:
        return _("%(site)s: %(subject)s") % {"site": site_name(), "subject": subject}

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return site_origin(request) + reverse("account_confirm_email", args=[emailconfirmation.key])

    def get_reset_password_from_key_url(self, key: str) -> str:
        path = urlsplit(super().get_reset_password_from_key_url(key)).path
        return site_origin(self.request) + with_destination(path, destination_of(self.request))

    def can_delete_email(self, email_address: EmailAddress) -> bool:
        return True


def _account_named(name: str) -> User | None:
    with suppress(User.DoesNotExist):
        return User.objects.get_by_natural_key(name)
    return None
