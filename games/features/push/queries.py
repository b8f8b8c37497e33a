from django.http import HttpRequest
from django.http.request import split_domain_port

from accounts.models import User
from accounts.players import player_id_in
from games.features.push.models import Subscription

ASKED_BY = "push_asked_by"  # In a session: the player who asked for pushes in this browser.


def can_work(request: HttpRequest) -> bool:
    """Says whether a browser would allow a service worker here, which is only over https or on its own machine."""
    return request.is_secure() or split_domain_port(request.get_host())[0] in ("localhost", "127.0.0.1", "[::1]")


def state_in(request: HttpRequest) -> str:
    """Says whether pushes are `on` in this browser, `off`, or `lapsed`, as they do when the session's key changes."""
    player_id, asker = player_id_in(request.session), request.session.get(ASKED_BY)
    # A guest who asked here and is no more has become the account that is signed in.
    if not (player_id and asker) or (asker != player_id and User.objects.filter(pk=asker).exists()):
        return "off"
    return (
        "on"
        if Subscription.objects.filter(player=player_id, session=request.session.session_key).exists()
        else "lapsed"
    )
