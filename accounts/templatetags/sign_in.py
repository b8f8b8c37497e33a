from django import template
from django.http import HttpRequest
from django.utils.http import urlencode
from django.utils.translation import gettext

from accounts import access, mail

register = template.Library()


@register.simple_tag(takes_context=True)
def come_back_here(context: template.Context) -> str:
    """The query that returns a visitor to this page after signing in, however they wander among the forms."""
    if not (request := context.get("request")):
        return ""
    if request.path.startswith("/accounts/"):
        here = request.POST.get("next") or request.GET.get("next")
    else:
        here = _referrer(request) if request.method == "POST" else request.path
    return _next(here)


@register.simple_tag(takes_context=True)
def back_to_this_page(context: template.Context) -> str:
    request = context["request"]
    return _next(_referrer(request) if request.method == "POST" else request.get_full_path())


def _referrer(request: HttpRequest) -> str:
    """A form's own address may be no page."""
    return request.headers.get("Referer", "").removeprefix(f"{request.scheme}://{request.headers.get('Host')}")


def _next(path: str | None) -> str:
    return f"?{urlencode({'next': path})}" if path and path != "/" else ""


@register.simple_tag(takes_context=True)
def who_may_play(context: template.Context) -> str:
    if not access.takes_guests():
        return gettext("Playing on this site needs an account.")
    if not access.is_welcome(context["request"]):
        return gettext("This site is by invitation. Sign in, or ask somebody here for the link to a table or a club.")
    return ""


@register.simple_tag
def why_no_mail() -> str:
    return "" if mail.has_server() else str(mail.NO_SERVER)
