"""Classic Sevens as immutable values. Nothing here imports more than the standard library."""

from games.rules.cards import DECK, LEAD, PASS, Card, Hand, Move, Suit, parse_move, penalty
from games.rules.deal import Deal, deal_from, fingerprint_of, seed_of
from games.rules.grid import Grid
from games.rules.refusals import Reason, Refused
from games.rules.round import Round
from games.rules.seat_view import SeatView
from games.rules.standings import TARGET, is_over, places_of, totals_of
from games.rules.turns import SEATS

__all__ = [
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
    "Reason",
    "Refused",
    "Round",
    "SeatView",
    "Suit",
    "deal_from",
    "fingerprint_of",
    "is_over",
    "parse_move",
    "penalty",
    "places_of",
    "seed_of",
    "totals_of",
]
