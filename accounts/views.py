from typing import Any

from allauth.account import views as allauth
from allauth.account.models import EmailConfirmationHMAC
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import hooks
from accounts.access import takes_guests
from accounts.destinations import destination_of, with_destination
from accounts.forms import LanguageForm, OptionsForm, ResetForm, SignUpForm
from accounts.languages import remember
from accounts.mail import NotSent
from accounts.models import User
from accounts.players import guest_of, player_of, player_or_new_guest, require_player, require_welcome
from infra.forms import bad_fields


class SignUpView(allauth.SignupView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        require_welcome(request)
        response: HttpResponseBase = super().dispatch(request, *args, **kwargs)
        return response

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "has_guest": bool(guest_of(self.request))}

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except ValidationError as why:
            form.add_error("username", why)
            response = self.form_invalid(form)
        return response


class ResetView(allauth.PasswordResetView):
    def get_success_url(self) -> str:
        return with_destination(reverse("account_reset_password_done"), destination_of(self.request))

    def form_valid(self, form: ResetForm) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except NotSent as why:
            form.add_error(None, str(why))
            response = self.form_invalid(form)
        return response


class NewPasswordView(allauth.PasswordResetFromKeyView):
    def dispatch(self, request: HttpRequest, uidb36: str, key: str, **kwargs: Any) -> HttpResponseBase:
        # allauth keeps one link's key at a time, under that name, and a family may open several.
        own = f"reset_key_{uidb36}"
        if key == self.reset_url_key and own in request.session:
            request.session["_password_reset_key"] = request.session[own]
        response = super().dispatch(request, uidb36, key, **kwargs)
        if key != self.reset_url_key and response.status_code == 302:
            request.session[own] = key
        return response

    def get_success_url(self) -> str:
        # They have yet to sign in, so they cannot go straight on.
        return with_destination(reverse("account_reset_password_from_key_done"), destination_of(self.request))

    def logout(self) -> None:
        """Signs nobody out, so that a parent may follow a child's link and stay signed in."""


@method_decorator(login_required, name="dispatch")
class ConfirmView(allauth.ConfirmEmailView):
    """Confirms an address for its own account alone, or a mistyped one would hand the account to a stranger."""

    is_for_another = False

    def get_object(self, queryset: object = None) -> EmailConfirmationHMAC:
        confirmation = EmailConfirmationHMAC.from_key(self.kwargs["key"])
        if not confirmation:
            raise Http404
        self.is_for_another = confirmation.email_address.user != self.request.user
        if self.is_for_another:
            raise Http404
        return confirmation

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "is_for_another": self.is_for_another}


@require_http_methods(["GET", "POST"])
@never_cache
def options_page(request: HttpRequest) -> HttpResponse:
    player = player_of(request) if takes_guests() else require_player(request)
    form = OptionsForm(request.POST if request.method == "POST" else None, instance=player)
    if not form.is_valid():
        return render(request, "account/options.html", {"form": form}, status=400 if form.is_bound else 200)
    # Only what they changed, so that a box which was left empty does not answer the offer of forced moves.
    _store_options(request, {name: form.cleaned_data[name] for name in form.changed_data})
    messages.success(request, _("Your options are saved."))
    return redirect("options_page")


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    form = LanguageForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    language = form.cleaned_data["language"]
    response = HttpResponseRedirect(destination_of(request) or "/")
    if player := player_of(request):
        User.objects.filter(pk=player.pk).update(language=language)
        remember(settings.PLAYER_LANGUAGE_COOKIE_NAME, language, response)
    if not request.user.is_authenticated:
        remember(settings.LANGUAGE_COOKIE_NAME, language, response)
    return response


@require_POST
def save_options(request: HttpRequest) -> HttpResponse:
    form = OptionsForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    _store_options(request, form.cleaned_data)
    return HttpResponse(status=204)


def _store_options(request: HttpRequest, options: dict[str, Any]) -> None:
    player = player_or_new_guest(request)
    User.objects.filter(pk=player.pk).update(**options)
    if "face" in options:
        player.refresh_from_db(fields=["face"])
        hooks.face_changed.send(None, player=player)
