from typing import Any

from allauth.account import views as allauth
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.access import takes_guests
from accounts.forms import LanguageForm, OptionsForm, ResetForm, SignUpForm
from accounts.languages import remember
from accounts.mail import NotSent
from accounts.models import User
from accounts.players import guest_of, player_id_of, player_of, player_or_new_guest, require_player, require_welcome
from infra.forms import bad_fields


class SignUpView(allauth.SignupView):
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        require_welcome(request)
        response: HttpResponseBase = super().dispatch(request, *args, **kwargs)
        return response

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "is_guest": bool(guest_of(self.request))}

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            form.add_error("username", _("Somebody took that name a moment ago."))
            response = self.form_invalid(form)
        return response


class ResetView(allauth.PasswordResetView):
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

    def logout(self) -> None:
        """A parent may follow a child's link, and stay signed in."""


class ConfirmView(allauth.ConfirmEmailView):
    def logout(self) -> None:
        """As for a new password."""


@require_http_methods(["GET", "POST"])
@never_cache
def options_page(request: HttpRequest) -> HttpResponse:
    player = player_of(request) if takes_guests() else require_player(request)
    form = OptionsForm(request.POST if request.method == "POST" else None, instance=player)
    if not form.is_valid():
        return render(request, "account/options.html", {"form": form}, status=400 if form.is_bound else 200)
    User.objects.filter(pk=player_or_new_guest(request).pk).update(**form.cleaned_data)
    messages.success(request, _("Your options are saved."))
    return redirect("options_page")


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    form, back = LanguageForm(request.POST), request.GET.get("next", "")
    if not form.is_valid():
        return bad_fields(form)
    User.objects.filter(pk=player_id_of(request) or 0).update(**form.cleaned_data)
    response = HttpResponseRedirect(back if url_has_allowed_host_and_scheme(back, None) else "/")
    remember(form.cleaned_data["language"], response)
    return response


@require_POST
def save_options(request: HttpRequest) -> HttpResponse:
    if not (player := player_of(request)):
        raise PermissionDenied(_("Options are kept once you have sat at a table."))
    form = OptionsForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    User.objects.filter(pk=player.pk).update(**form.cleaned_data)
    return HttpResponse(status=204)
