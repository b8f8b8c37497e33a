from games.models.match import Kind, Level, Match, Phase
from games.models.move import MadeBy, Move
from games.models.rating import Rating
from games.models.round import Round
from games.models.seat import Seat

__all__ = ["Kind", "Level", "MadeBy", "Match", "Move", "Phase", "Rating", "Round", "Seat"]
