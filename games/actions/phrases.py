"""The few things that players can say. There is no free text, and nothing is stored."""

from django.db.models import TextChoices

from accounts.limits import Limit
from accounts.models import User
from games.actions.seating import own_seat
from games.broadcast import broadcast, table_group
from games.queries.reading import read_table
from games.rules import Reason, Refused

PHRASES = Limit("phrases", most=10, seconds=30)


class Phrase(TextChoices):
    HELLO = "hello", "Hello!"
    GOOD_LUCK = "good_luck", "Good luck"
    WELL_PLAYED = "well_played", "Well played"
    SORRY = "sorry", "Sorry!"
    THANKS = "thanks", "Thank you"
    GOOD_GAME = "good_game", "Good game"


def say(*, code: str, player: User | None, phrase: Phrase) -> None:
    seat = own_seat(read_table(code), player)
    if not PHRASES.allows(seat.player_id):
        raise Refused(Reason.TOO_MANY, f"You can say {PHRASES.most} things in {PHRASES.seconds} seconds.")
    said = {"type": "said", "seat": seat.position, "phrase": phrase.value, "text": phrase.label}
    broadcast(table_group(code), {"type": "table.heard", "said": said})
