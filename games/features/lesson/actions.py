from accounts.models import User
from games.features.lesson.formats import GUIDED
from games.features.lesson.script import LEVEL, START
from games.queries import unfinished_seats
from games.seating import leave, start_alone


def start_lesson(*, player: User) -> str:
    """Starts the guided round from its beginning, in place of any that was left half done."""
    for code in unfinished_seats(player.pk).filter(match__format=GUIDED.name).values_list("match__code", flat=True):
        leave(code=code, player=player.pk)
    return start_alone(GUIDED, player=player, level=LEVEL, set_cards=START)
