"""Sevens as immutable values. Nothing here imports more than the standard library."""

from games.rules.cards import DECK, OUT, PASS, Card, Hand, Move, Suit, parse_move
from games.rules.deal import Deal, deal_from, fingerprint_of, seed_of
from games.rules.game import CLASSIC, Opening, Passing, Rules, Values, places_of
from games.rules.grid import Grid
from games.rules.named import GAMES, Chosen, Game
from games.rules.refusals import Reason, Refused, Why
from games.rules.round import Round
from games.rules.views import PublicView, SeatView

__all__ = [
    "CLASSIC",
    "DECK",
    "GAMES",
    "OUT",
    "PASS",
    "Card",
    "Chosen",
    "Deal",
    "Game",
    "Grid",
    "Hand",
    "Move",
    "Opening",
    "Passing",
    "PublicView",
    "Reason",
    "Refused",
    "Round",
    "Rules",
    "SeatView",
    "Suit",
    "Values",
    "Why",
    "deal_from",
    "fingerprint_of",
    "parse_move",
    "places_of",
    "seed_of",
]
