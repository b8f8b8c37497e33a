"""Calls: what a player is told on whatever page they have open, such as that their match has begun."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games import hooks, live
from games.match.public import Summary
from games.models import DismissedCall
from infra.signals import gathered

MAX_SHOWN = 3  # The next shows once one of those has been answered or dismissed.


@dataclass(frozen=True, kw_only=True)
class Call:
    """A feature gives its calls in answer to `hooks.calls`, and uses `live.refresh_calls` when they change."""

    kind: str  # What programs are told that it is about.
    key: str  # A dismissed call stays away while its key is the same. Of two with one key, the later is shown.
    text: str
    label: str  # Of its link or button.
    url: str
    action: str = ""  # Where its button posts. Without one, it is a link to the URL.
    sender: str | None = None  # The name of whoever it is from.
    is_sent_on: bool = False  # It is worth sending to somebody who has no page open.
    is_urgent: bool = False  # It rings and changes the page's title, and shows even during a match with people.
    known_on: tuple[str, ...] = ()  # Pages under these paths say it themselves, so do not show it.
    silent_on: str = ""  # The page with this path says it itself too, but sends its notification.
    opens_from: str = ""  # A page with this `data-answers-calls` goes to the URL by itself, once.

    def is_known_on(self, page: str) -> bool:
        # The code in an address may have been typed in any case.
        return any(page.lower().startswith(path.lower()) for path in self.known_on)


def with_pace(text: str, room: Summary) -> str:
    """Adds to a call to a table that its match will take days, if it will."""
    return " ".join([text, _("Each turn may take a day.")]) if room.is_slow else text


def waiting_for(player_id: int) -> list[Call]:
    """Lists every call that is true for a player, and that they have not dismissed."""
    return _not_dismissed(player_id, _true_calls(player_id))


def calls_for(player_id: int | None, page: str = "") -> list[Call]:
    """Lists the calls to show on the page with that path, urgent ones first. Of two alike, only the first is shown."""
    if not player_id:
        return []
    distinct: dict[tuple[str, str], Call] = {}
    for call in _true_calls(player_id):
        if not call.is_known_on(page):
            distinct.setdefault((call.url, "urgent" if call.is_urgent else call.kind), call)
    calls = _not_dismissed(player_id, list(distinct.values()))
    return sorted(calls, key=lambda call: (not call.is_urgent, call.silent_on == page, not call.is_sent_on))[:MAX_SHOWN]


def dismiss(*, player_id: int, key: str) -> None:
    """Hides a call on all of the player's pages, and forgets the dismissals of calls that have passed."""
    keys = {call.key for call in _true_calls(player_id)}
    DismissedCall.objects.filter(player=player_id).exclude(key__in=keys).delete()
    if key in keys:
        DismissedCall.objects.get_or_create(player_id=player_id, key=key)
    live.refresh_calls(player_id)


def _true_calls(player_id: int) -> list[Call]:
    return list({call.key: call for call in gathered(hooks.calls, player_id=player_id)}.values())


def _not_dismissed(player_id: int, calls: list[Call]) -> list[Call]:
    if not calls:
        return []
    dismissed = set(DismissedCall.objects.filter(player=player_id).values_list("key", flat=True))
    return [call for call in calls if call.key not in dismissed]
