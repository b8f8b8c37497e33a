from typing import Any

from django.db.models import Q
from django.dispatch import receiver
from django.urls import reverse

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks
from games.features.tour.actions import note_win
from games.features.tour.models import StopMatch, StopWon
from games.features.tour.queries import stop_of, winner_of
from games.match.events import MatchEnded
from games.match.public import PublicTable


@receiver(hooks.match_event, sender=MatchEnded)
def open_the_next_stop(table: PublicTable, **kwargs: Any) -> None:
    if (stop := stop_of(table)) and (winner := winner_of(table)):
        note_win(player_id=winner, key=stop.key, when=table.changed_at)


@receiver(hooks.page_behind)
def lead_back_to_the_tour(code: str, **kwargs: Any) -> str | None:
    return reverse("tour") if StopMatch.objects.filter(match__code=code).exists() else None


@receiver(account_hooks.guest_merged)
def keep_the_guests_wins(guest: User, account: User, **kwargs: Any) -> None:
    for win in StopWon.objects.filter(player=guest):
        note_win(player_id=account.pk, key=win.stop, when=win.won_at)


@receiver(account_hooks.players_with_data)
def find_the_winners(**kwargs: Any) -> Q:
    return Q(pk__in=StopWon.objects.values("player"))


@receiver(account_hooks.downloading)
def add_the_tour(player: User, **kwargs: Any) -> dict[str, object]:
    wins = StopWon.objects.filter(player=player).order_by("won_at", "pk")
    matches = StopMatch.objects.filter(match__seats__player=player).order_by("match")
    return {
        "tour": {
            "won": [{"stop": win.stop, "at": win.won_at} for win in wins],
            "matches": [{"stop": key, "match": code} for key, code in matches.values_list("stop", "match__code")],
        }
    }
