"""Sevens as immutable values. Nothing here imports more than the standard library."""

from games.rules.cards import DECK, PASS, Card, Hand, Move, Suit, parse_move, penalty
from games.rules.deal import Deal, deal_from, fingerprint_of, seed_of
from games.rules.game import CLASSIC, Rules, places_of
from games.rules.grid import Grid
from games.rules.refusals import Reason, Refused, Why
from games.rules.round import Round
from games.rules.views import PublicView, SeatView

# Of the classic game, for bots that play no other.
LEAD, SEATS, TARGET = CLASSIC.opening, CLASSIC.seats, CLASSIC.target

__all__ = [
    "CLASSIC",
    "DECK",
    "LEAD",
    "PASS",
    "SEATS",
    "TARGET",
    "Card",
    "Deal",
    "Grid",
    "Hand",
    "Move",
    "PublicView",
    "Reason",
    "Refused",
    "Round",
    "Rules",
    "SeatView",
    "Suit",
    "Why",
    "deal_from",
    "fingerprint_of",
    "parse_move",
    "penalty",
    "places_of",
    "seed_of",
]
