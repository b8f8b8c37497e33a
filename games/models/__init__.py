from games.models.heartbeat import Heartbeat
from games.models.match import Clock, Kind, Level, Match, Phase
from games.models.move import MadeBy, Move
from games.models.queue import Queue, Ticket
from games.models.rating import Rating, RatingChange
from games.models.review import Review
from games.models.round import Round
from games.models.seat import Seat

__all__ = [
    "Clock",
    "Heartbeat",
    "Kind",
    "Level",
    "MadeBy",
    "Match",
    "Move",
    "Phase",
    "Queue",
    "Rating",
    "RatingChange",
    "Review",
    "Round",
    "Seat",
    "Ticket",
]
