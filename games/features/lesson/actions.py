from accounts.models import User
from games.features.lesson.queries import LEVEL, START
from games.features.lobby.actions import leave, start_alone
from games.features.lobby.queries import unfinished_seats
from games.match.formats import GUIDED


def start_lesson(*, player: User) -> str:
    """Always from the beginning, and in place of any that was left half done."""
    for code in unfinished_seats(player).filter(match__format=GUIDED.name).values_list("match__code", flat=True):
        leave(code=code, player=player.pk)
    return start_alone(GUIDED, player=player, level=LEVEL, set_cards=START)
