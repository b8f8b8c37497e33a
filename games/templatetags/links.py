from django import template
from django.template.context import RequestContext

from games.origins import site_origin

register = template.Library()


@register.simple_tag(takes_context=True)
def absolute(context: RequestContext, path: str) -> str:
    return site_origin(context.request) + path
