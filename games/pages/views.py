from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from accounts.players import require_player
from games import calls


@require_POST
def dismiss_call(request: HttpRequest) -> HttpResponse:
    """Hides a call. A page's script gets no content, and a plain form is sent back to its page."""
    calls.dismiss(player_id=require_player(request).pk, key=request.POST.get("key", ""))
    back = request.headers.get("Referer", "")
    if request.headers.get("Accept", "").startswith("text/html"):
        return redirect(back if url_has_allowed_host_and_scheme(back, request.get_host()) else "/")
    return HttpResponse(status=204)
