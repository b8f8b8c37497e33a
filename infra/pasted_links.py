"""Follows a link that a chat has run together with its sentence's punctuation, or that was typed in capitals.

Django would answer each of those with 404.
"""

import unicodedata

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path

SIGNS = ("P", "S", "Z", "Cf")  # Unicode's punctuation, symbols, spaces and invisible marks.


class PastedLinkMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code != 404 or request.method not in ("GET", "HEAD"):
            return response
        path, query = request.path, request.META.get("QUERY_STRING", "")
        for meant, its_query in ((_trimmed(path), query), (_trimmed(path).lower(), query.lower())):
            if found := next(filter(is_valid_path, (meant, meant + "/")), None):
                target = escape_uri_path(found) + ("?" + its_query if query else "")
                return response if found == path else HttpResponseRedirect(target)
        return response


def _trimmed(path: str) -> str:
    signs = "".join(char for char in path if unicodedata.category(char).startswith(SIGNS))
    before, _, last = path.rstrip("/").rpartition("/")
    # Only the last part is trimmed, because a name in the one before may end with a dot of its own.
    return f"{before}/{last.rstrip(signs)}"
