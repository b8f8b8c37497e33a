from pathlib import Path

from django.contrib.auth.decorators import login_not_required
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.languages import in_use
from accounts.players import require_player
from games.features.push import actions, keys
from games.features.push.forms import SubscriptionForm
from games.features.push.queries import ASKED_BY
from infra.forms import bad_fields


@require_http_methods(["GET", "POST"])
@never_cache
def subscribe(request: HttpRequest) -> HttpResponse:
    """Gives the site's public key, or stores a subscription that was made with it."""
    player = require_player(request)
    if request.method == "GET":
        return JsonResponse({"key": keys.public_key()})
    form = SubscriptionForm(request.POST)
    if not form.is_valid():
        return bad_fields(form)
    session_key = str(request.session.session_key)
    actions.subscribe(player=player, session_key=session_key, language=in_use(), **form.cleaned_data["subscription"])
    request.session[ASKED_BY] = player.pk
    return HttpResponse(status=204)


@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    actions.unsubscribe(player=require_player(request), session_key=str(request.session.session_key))
    request.session.pop(ASKED_BY, None)
    return HttpResponse(status=204)


@login_not_required
@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """Serves the service worker at an address that never changes, as a browser needs to find its next version."""
    source = Path(str(finders.find("push/worker.js"))).read_bytes()
    return HttpResponse(source, content_type="text/javascript", headers={"Cache-Control": "no-cache"})
