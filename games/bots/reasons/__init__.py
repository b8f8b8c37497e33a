"""Why one move beats another, in facts that a player can check. The judge ranks the moves, and this only explains."""

from games.bots.reasons.faults import against
from games.bots.reasons.merits import in_favour

__all__ = ["against", "in_favour"]
