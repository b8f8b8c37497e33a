from datetime import datetime
from typing import Any

from django.dispatch import receiver

from accounts import hooks as account_hooks
from accounts.models import User
from games import hooks
from games.features.chat import actions, queries
from games.features.chat.models import Line
from games.match.public import Summary
from games.models import SeatRow

MAX_REPORTED = 200


@receiver(hooks.table_command)
def take_a_line(code: str, player_id: int | None, message: dict[str, Any], **kwargs: Any) -> bool:
    if message["type"] != "chat":
        return False
    actions.say(code=code, player_id=player_id, text=message.get("text"))
    return True


@receiver(hooks.table_greeting)
def repeat_the_latest_lines(table: Summary, player_id: int | None, **kwargs: Any) -> list[dict[str, object]]:
    return queries.said_so_far(table, player_id)


@receiver(hooks.overheard)
def give_the_lines_for_a_report(match_id: int, player_id: int, **kwargs: Any) -> list[tuple[int, datetime, str]]:
    """Answers for anybody who has a seat there, or who has spoken there and then got up."""
    has_sat = SeatRow.objects.filter(match=match_id, player=player_id).exists()
    if not (has_sat or queries.lines_at(match_id).filter(speaker=player_id).exists()):
        return []
    return list(queries.lines_at(match_id).values_list("speaker", "said_at", "text")[:MAX_REPORTED])


@receiver(account_hooks.guest_merged)
def keep_the_guests_lines(guest: User, account: User, **kwargs: Any) -> None:
    Line.objects.filter(speaker=guest).update(speaker=account)


@receiver(account_hooks.downloading)
def add_their_lines(player: User, **kwargs: Any) -> dict[str, object]:
    lines = Line.objects.filter(speaker=player).order_by("pk").values_list("match__code", "said_at", "text")
    return {"chat": [{"table": code, "said_at": at, "text": text} for code, at, text in lines]}
