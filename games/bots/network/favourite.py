"""The move that the network would make."""

from games.bots.network.player import scores
from games.bots.network.seen import seen_in
from games.bots.network.sides import sides_for
from games.bots.network.weights import shipped
from games.rules import Move, SeatView


def favourite(view: SeatView) -> Move:
    """Returns the move that the network scores highest.

    The seat must have a choice, because the network does not know of a card that must be led.
    """
    found, sides = scores(shipped(), seen_in(view))[:, 0], sides_for(view.rules)
    return max(view.legal, key=lambda move: found[sides.row_of(move)])
