"""The translations that scripts use: one address for each language, which a browser may keep for good."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from django import template
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.i18n import JavaScriptCatalog

register = template.Library()


@cache_control(max_age=365 * 24 * 60 * 60, immutable=True)
def catalogue(request: HttpRequest, language: str) -> HttpResponseBase:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        # Naming a package leaves out the admin's words.
        return JavaScriptCatalog.as_view(packages=["sevens_site"])(request)


@register.simple_tag
def script_words() -> str:
    return reverse("words", args=[translation.get_language()], query={"v": _version()})


@cache
def _version() -> str:
    files = sorted(file for folder in settings.LOCALE_PATHS for file in Path(folder).glob("*/*/djangojs.mo"))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
