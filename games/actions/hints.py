from concurrent.futures import Future

from accounts.limits import Limit
from accounts.models import User
from games import thinking
from games.actions.bot_turns import luck_at
from games.actions.changing import changing
from games.actions.seating import own_seat
from games.actions.turns import require_fresh
from games.rules import Reason, Refused

HINTS = Limit("hints", most=60, seconds=60)


def ask_for_hint(*, code: str, player: User | None, version: int) -> Future[dict[str, str]]:
    """Marks the match as assisted. The judge thinks after the lock has gone, and elsewhere."""
    if player and not HINTS.allows(player.pk):
        raise Refused(Reason.TOO_MANY, f"You can have {HINTS.most} hints a minute.")
    with changing(code) as table:
        seat = own_seat(table, player)
        if not table.allows_help:
            raise Refused(Reason.ILLEGAL, "Hints are only for a practice match that is under way.")
        require_fresh(table, version)
        if seat is not table.to_move:
            raise Refused(Reason.NOT_YOUR_TURN, "It is not your turn.")
        if not table.seat_view(seat).playable:
            raise Refused(Reason.ILLEGAL, "No card fits, so you can only pass.")
        table.match.assisted = True
        view, luck = table.seat_view(seat), luck_at(table)
    return thinking.think(thinking.hint, view, luck)
