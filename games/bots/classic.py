"""The one game that the network, the judge and the arena know."""

from games.rules import CLASSIC

SEATS, LEAD, TARGET = CLASSIC.seats, CLASSIC.opening, CLASSIC.target
HAND_SIZE = CLASSIC.hand_sizes(1)[0]
