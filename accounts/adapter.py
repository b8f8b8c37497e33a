"""Fits allauth to this site's names and mail."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.internal.flows.login import AUTHENTICATION_METHODS_SESSION_KEY
from django.contrib import messages
from django.contrib.auth.base_user import AbstractBaseUser
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User

logger = logging.getLogger(__name__)


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That name and password do not match."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return User().available_name(username)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            # Email is optional, so a broken mail server must not break signing up.
            logger.error("Mail could not be sent: %s", error)
            messages.error(self.request, _("The site could not send you an email. Please try again later."))

    def format_email_subject(self, subject: str) -> str:
        return _("Sevens: %(subject)s") % {"subject": subject}

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def post_login(self, request: HttpRequest, user: AbstractBaseUser, **kwargs: Any) -> HttpResponse:
        # allauth notes the name in the session, where it would outlive the account.
        for method in request.session.get(AUTHENTICATION_METHODS_SESSION_KEY, ()):
            method.pop("username", None)
        request.session.modified = True
        response: HttpResponse = super().post_login(request, user, **kwargs)
        return response

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's own key holds the Host header, so each port or spelling in it would buy more guesses.
        return names.key_of(credentials.get("username", ""))
