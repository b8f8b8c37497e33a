"""Calls: what a player is told on whatever page they have open, such as that their match has begun."""

from dataclasses import dataclass

from games import hooks, live
from games.models import DismissedCall
from infra.signals import gathered

MAX_SHOWN = 3


@dataclass(frozen=True, kw_only=True)
class Call:
    """A feature gives its calls in answer to `hooks.calls`, and uses `live.refresh_calls` when they change."""

    key: str  # A dismissed call stays away while its key is the same. Of two with one key, the later is shown.
    text: str
    label: str  # Of its link or button.
    url: str
    is_post: bool = False
    is_urgent: bool = False  # It rings and changes the page's title, and shows even during a match with people.
    known_on: tuple[str, ...] = ()  # Pages under these paths say it themselves, so do not show it.
    silent_on: str = ""  # The page with this path says it itself too, but sends its notification.
    opens_from: str = ""  # A page with this `data-answers-calls` goes to the URL by itself, once.

    def is_known_on(self, page: str) -> bool:
        # The code in an address may have been typed in any case.
        return any(page.lower().startswith(path.lower()) for path in self.known_on)


def calls_for(player_id: int | None, page: str = "") -> list[Call]:
    """Lists the calls to show to a player on the page with that path, the urgent ones first."""
    if not player_id:
        return []
    calls = [call for call in _true_calls(player_id) if not call.is_known_on(page)]
    if not calls:
        return []
    dismissed = set(DismissedCall.objects.filter(player=player_id).values_list("key", flat=True))
    return sorted((call for call in calls if call.key not in dismissed), key=lambda call: not call.is_urgent)[
        :MAX_SHOWN
    ]


def dismiss(*, player_id: int, key: str) -> None:
    """Hides a call on all of the player's pages, and forgets the dismissals of calls that have passed."""
    keys = {call.key for call in _true_calls(player_id)}
    DismissedCall.objects.filter(player=player_id).exclude(key__in=keys).delete()
    if key in keys:
        DismissedCall.objects.get_or_create(player_id=player_id, key=key)
    live.refresh_calls(player_id)


def _true_calls(player_id: int) -> list[Call]:
    return list({call.key: call for call in gathered(hooks.calls, player_id=player_id)}.values())
