"""The database's rows. Only `games.store` writes a match's, and everything else is given values made from them."""

from games.models.club import Club, ClubTable, Entry, FormerNightCode, Member, Night, Result, Role
from games.models.daily import Attempt, Day
from games.models.drill import Drill
from games.models.heartbeat import Heartbeat
from games.models.match import Match, SecretRow
from games.models.moderation import Block, Complaint
from games.models.operating import Happening, Notice
from games.models.queue import Queue, Ticket
from games.models.rating import Rating, RatingChange
from games.models.review import Report, Review
from games.models.round import MoveRow, RoundRow
from games.models.seat import SeatRow

__all__ = [
    "Attempt",
    "Block",
    "Club",
    "ClubTable",
    "Complaint",
    "Day",
    "Drill",
    "Entry",
    "FormerNightCode",
    "Happening",
    "Heartbeat",
    "Match",
    "Member",
    "MoveRow",
    "Night",
    "Notice",
    "Queue",
    "Rating",
    "RatingChange",
    "Report",
    "Result",
    "Review",
    "Role",
    "RoundRow",
    "SeatRow",
    "SecretRow",
    "Ticket",
]
