from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.players import require_player
from games import calls


@require_safe
@never_cache
def list_calls(request: HttpRequest) -> HttpResponse:
    waiting = calls.waiting_for(require_player(request).pk)
    return JsonResponse({"calls": [{"kind": each.kind, "from": each.sender, "url": each.url} for each in waiting]})


@require_POST
def dismiss_call(request: HttpRequest) -> HttpResponse:
    """Hides a call. A page's script gets no content, and a plain form is sent back to its page."""
    calls.dismiss(player_id=require_player(request).pk, key=request.POST.get("key", ""))
    if request.headers.get("Accept", "").startswith("text/html"):
        return go_back(request, "/")
    return HttpResponse(status=204)


def go_back(request: HttpRequest, otherwise: str) -> HttpResponse:
    """Redirects to the page of this site that a form was sent from."""
    back = request.headers.get("Referer", "")
    return HttpResponseRedirect(back if url_has_allowed_host_and_scheme(back, request.get_host()) else otherwise)
