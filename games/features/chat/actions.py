import re

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import live, store
from games.circles import people_avoiding
from games.features.chat.models import Line
from games.features.chat.queries import KEPT_FOR, chatted, has_chat
from games.rules import Reason, Refused
from infra.rate_limits import RateLimit

MAX_LENGTH = 200
LINES = RateLimit("chat", limit=20, seconds=30)
DAILY_LINES = RateLimit("daily_chat", limit=2000, seconds=24 * 60 * 60)
# Control characters, and halves of a pair, which no database stores.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")


def say(*, code: str, player_id: int | None, text: object) -> None:
    line = _tidied(text)
    table = store.summary_of(code, player_id)
    seat = table.seat_of(player_id)
    if not (player_id and seat and has_chat(table)):
        raise Refused(Reason.ILLEGAL, _("Chat is for those seated at a casual table that is not listed."))
    if not (LINES.allows(player_id) and DAILY_LINES.allows(player_id)):
        why = _("You can send %(most)s lines in half a minute, and %(daily)s in a day.")
        raise Refused(Reason.TOO_MANY, why, most=LINES.limit, daily=DAILY_LINES.limit)
    listening = User.objects.filter(pk__in=[each.player for each in table.people], mute_phrases=False)
    hearers = set(listening.values_list("pk", flat=True)) - people_avoiding(player_id)
    with transaction.atomic():
        Line.objects.create(match_id=table.id, speaker_id=player_id, text=line)
        live.tell_at_table(code, {player_id, *hearers}, chatted(seat.position, line))


def delete_old_lines() -> None:
    Line.objects.filter(match__ended_at__lt=timezone.now() - KEPT_FOR).delete()


def _tidied(text: object) -> str:
    line = UNPRINTABLE.sub(" ", text).strip() if isinstance(text, str) else ""
    if not 0 < len(line) <= MAX_LENGTH:
        raise Refused(Reason.MALFORMED, _("A line of chat must be text of 1 to %(most)s characters."), most=MAX_LENGTH)
    return line
