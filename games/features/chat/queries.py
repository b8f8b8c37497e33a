"""Where there is chat, and who hears what."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.circles import people_avoided_by
from games.features.chat.models import Line
from games.match.formats import CASUAL
from games.match.public import Summary

KEPT_FOR = timedelta(days=7)  # After the match has ended.
MAX_REPEATED = 50


def has_chat(table: Summary) -> bool:
    is_over = table.ended_at and table.ended_at < timezone.now() - KEPT_FOR
    return table.format.kind == CASUAL.kind and not table.listed and not is_over


def chatted(position: int, text: str) -> dict[str, object]:
    return {"type": "chatted", "seat": position, "text": text}


def lines_at(match_id: int) -> QuerySet[Line]:
    return Line.objects.filter(match=match_id).order_by("-pk")


def said_so_far(table: Summary, player_id: int | None) -> list[dict[str, object]]:
    """Gives the latest lines that the player would have heard, oldest first, from those who still have a seat."""
    if not (player_id and table.seat_of(player_id) and has_chat(table)):
        return []
    positions = {seat.player: seat.position for seat in table.seats if seat.player}
    lines = lines_at(table.id).filter(speaker__in=positions)
    if not lines.exists():
        return []
    if User.objects.filter(pk=player_id, mute_phrases=True).exists():
        lines = lines.filter(speaker=player_id)
    latest = list(lines.exclude(speaker__in=people_avoided_by(player_id))[:MAX_REPEATED])
    return [chatted(positions[line.speaker_id], line.text) for line in reversed(latest)]
