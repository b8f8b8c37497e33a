"""Sevens as immutable values. Nothing here imports more than the standard library."""

from games.rules.cards import (
    DECK,
    DROP,
    GIVE,
    OUT,
    PASS,
    Card,
    Deck,
    FaceDown,
    Hand,
    Move,
    PublicMove,
    SeenMove,
    Suit,
    parse_move,
)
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
    "DROP",
    "GAMES",
    "GIVE",
    "OUT",
    "PASS",
    "Card",
    "Chosen",
    "Deal",
    "Deck",
    "FaceDown",
    "Game",
    "Grid",
    "Hand",
    "Move",
    "Opening",
    "Passing",
    "PublicMove",
    "PublicView",
    "Reason",
    "Refused",
    "Round",
    "Rules",
    "SeatView",
    "SeenMove",
    "Suit",
    "Values",
    "Why",
    "deal_from",
    "fingerprint_of",
    "parse_move",
    "places_of",
    "seed_of",
]
