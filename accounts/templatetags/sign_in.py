from django import template
from django.utils.http import urlencode

register = template.Library()


@register.simple_tag(takes_context=True)
def come_back_here(context: template.Context) -> str:
    """The query that returns a visitor to this page after signing in, however they wander among the forms."""
    if not (request := context.get("request")):
        return ""
    on_a_form = request.path.startswith("/accounts/")
    here = (request.POST.get("next") or request.GET.get("next")) if on_a_form else request.path
    return f"?{urlencode({'next': here})}" if here and here != "/" else ""
