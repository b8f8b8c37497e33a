"""The tags by which features add to each other's pages."""

from functools import cache

from django import template
from django.conf import settings
from django.template import Context, Engine, TemplateDoesNotExist
from django.utils.safestring import SafeString

from games.calls import Call, calls_for

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str, default: str = "") -> SafeString:
    """Includes `<feature>/slots/<name>.html` from each feature that has one, in the order of `FEATURES`.

    If they are all blank, it includes the `default` template instead.
    """

    def render(path: str) -> str:
        with context.push():
            return Engine.get_default().get_template(path).render(context)

    text = "".join(map(render, _templates_for(name, tuple(settings.FEATURES))))
    return SafeString(render(default) if default and not text.strip() else text)


@register.simple_tag(name="calls_for")
def calls_on_page(player_id: int | None, page: str) -> list[Call]:
    return calls_for(player_id, page)


@cache
def _templates_for(name: str, features: tuple[str, ...]) -> list[str]:
    paths = [f"{feature}/slots/{name}.html" for feature in features]
    return [path for path in paths if _exists(path)]


def _exists(path: str) -> bool:
    try:
        Engine.get_default().get_template(path)
    except TemplateDoesNotExist:
        return False
    return True
