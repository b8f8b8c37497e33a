from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.decorators import login_not_required
from django.core.mail import send_mail
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import mail
from accounts.languages import for_everyone
from accounts.site_name import site_name
from games.features.operating import queries
from games.features.operating.models import Notice
from infra.version import version


class TestMailForm(forms.Form):
    address = forms.EmailField(label="Send a test email to")


@admin.site.admin_view
@require_http_methods(["GET", "POST"])
def status(request: HttpRequest) -> HttpResponse:
    form = TestMailForm(request.POST or None, initial={"address": getattr(request.user, "email", "")})
    if form.is_valid() and mail.has_server():
        try:
            with mail.sending():
                send_mail(f"{site_name()}: a test", "Mail from your site works.", None, [form.cleaned_data["address"]])
        except mail.NotSent:
            messages.error(request, "The test could not be sent.")
        else:
            messages.success(request, "The mail server took the test. Check that it arrives.")
        return redirect("status")
    context = {"title": "Status", "version": version(), "form": form, "has_mail_server": mail.has_server()}
    return render(request, "operating/admin/status.html", admin.site.each_context(request) | context | queries.status())


@login_not_required
@for_everyone
@require_safe
@never_cache
def notice(request: HttpRequest) -> HttpResponse:
    """Serves the current notice to a page whose own has run out, since an older one may outlast it."""
    return JsonResponse(Notice.as_message(Notice.current()))


@login_not_required
@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {"contact": settings.SEVENS_CONTACT, "backups_kept": settings.BACKUP_DIR and settings.BACKUPS_KEPT}
    return render(request, "operating/privacy.html", context)
