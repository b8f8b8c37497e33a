from django import template
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts import access, mail
from accounts.destinations import destination_of, with_destination
from accounts.guests import set_aside_guest
from accounts.models import User

register = template.Library()
register.filter(set_aside_guest)


@register.simple_tag(takes_context=True)
def come_back_here(context: template.Context) -> str:
    """Gives the query that returns a visitor to this page after signing in, however they wander among the forms."""
    request = context.get("request")
    if not request:
        return ""
    is_on_the_way = request.path.startswith("/accounts/")
    return with_destination("", destination_of(request) if is_on_the_way else _this_page(request))


@register.simple_tag(takes_context=True)
def back_to_this_page(context: template.Context) -> str:
    return with_destination("", _this_page(context["request"]))


def _this_page(request: HttpRequest) -> str:
    if request.method != "POST":
        return request.get_full_path()
    if request.path.startswith("/accounts/"):
        return with_destination(request.path, destination_of(request))
    # Any other form's own address may be no page.
    return request.headers.get("Referer", "").removeprefix(f"{request.scheme}://{request.headers.get('Host')}")


@register.simple_tag(takes_context=True)
def address_to_confirm(context: template.Context) -> str:
    """Gives an address of the account's while none can reset its password.

    With no mail server only the operator can get at a link, so then the home page alone says so.
    """
    request = context.get("request")
    account = getattr(request, "user", None)
    if not (request and isinstance(account, User) and (mail.has_server() or request.path == "/")):
        return ""
    addresses = account.addresses
    return addresses[0] if addresses and not account.confirmed_addresses else ""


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
