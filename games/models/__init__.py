"""The core's rows. Only `games.store` writes a match's, and everything else is given values made from them."""

from games.models import hidden
from games.models.call import DismissedCall
from games.models.heartbeat import Heartbeat
from games.models.match import Match
from games.models.rating import Rating, RatingChange
from games.models.seat import SeatRow
from games.models.secret import SecretModel

__all__ = ["DismissedCall", "Heartbeat", "Match", "Rating", "RatingChange", "SeatRow", "SecretModel", "hidden"]
