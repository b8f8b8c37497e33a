"""The tag `{% preload_imports %}`. A browser would otherwise find a script's imports one round trip at a time."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

IMPORT = re.compile(r'^import (?:[^";]+ from )?"([^"]+)";$', re.MULTILINE)

register = template.Library()


@register.simple_tag
def preload_imports(*scripts: str) -> SafeString:
    needed = sorted({name for script in scripts for name in _all_imports(script)})
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', ([static(name)] for name in needed))


@cache
def _all_imports(script: str) -> frozenset[str]:
    """Finds all that a script imports, however deeply. Hashed file names already rule out a circle."""
    source = Path(str(finders.find(script))).read_text(encoding="utf-8")
    direct = [posixpath.normpath(posixpath.join(script, "..", path)) for path in IMPORT.findall(source)]
    return frozenset(direct).union(*map(_all_imports, direct))
