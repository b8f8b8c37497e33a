"""The card that the network would play."""

from games.bots.network.playout import scores_at
from games.bots.network.sides import SIDES
from games.bots.network.tables import Tables
from games.bots.network.weights import shipped
from games.rules import Card, SeatView


def favourite(view: SeatView) -> Card:
    """The seat must have a choice: the network does not know that the 7♦ must be led."""
    tables = Tables.seen_in(view)
    side = int(scores_at(shipped().player, tables).argmax())
    return SIDES[side][int(tables.down[side, 0])]
