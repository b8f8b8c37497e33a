"""Playing a stop, and keeping what was won."""

from datetime import datetime

from django.utils.translation import gettext as _

from accounts.locks import locked
from accounts.models import User
from games.features.tour.formats import TOUR
from games.features.tour.models import StopMatch, StopWon
from games.features.tour.queries import progress_of, unfinished_matches
from games.features.tour.stops import Stop
from games.models import Match
from games.rules import Reason, Refused
from games.seating import start_alone


def require_open(*, player: User | None, stop: Stop) -> None:
    if stop not in progress_of(player).open:
        raise Refused(Reason.FORBIDDEN, _("This stop opens when you have won the one before it."))


def start(*, player: User, stop: Stop) -> str:
    """Gives the code of the player's unfinished match at that stop, or of a new one."""
    with locked(player):
        require_open(player=player, stop=stop)
        if code := unfinished_matches(player).get(stop):
            return code
        code = start_alone(TOUR, player=player, game=stop.game, rules=stop.rules, cast=stop.opponents)
        StopMatch.objects.create(match=Match.objects.get(code=code), stop=stop.key)
        return code


def note_win(*, player_id: int, key: str, when: datetime) -> None:
    """Keeps the earliest win at each stop."""
    win, _is_new = StopWon.objects.get_or_create(player_id=player_id, stop=key, defaults={"won_at": when})
    StopWon.objects.filter(pk=win.pk, won_at__gt=when).update(won_at=when)
