from django.urls import reverse
from django.utils.translation import gettext as _

from games.calls import Call
from infra.memos import Memo

# By player, the code of a table whose host has removed them, until they have seen that.
REMOVALS = Memo("removed", seconds=600)


def call_to_table(code: str) -> Call:
    url = reverse("table", args=[code])
    text, label = _("Your match has begun."), _("Go to the table")
    return Call(kind="ready", key=f"table:{code}", text=text, label=label, url=url, is_urgent=True, known_on=(url,))
