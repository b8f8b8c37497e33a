from django.db import models

from games.models import SeatRow


class Bookmark(models.Model):
    """How much of a slow match its player has seen. It goes once they have seen the end."""

    seat = models.OneToOneField(SeatRow, models.CASCADE, primary_key=True, related_name="+")
    round = models.PositiveSmallIntegerField(default=1)
    moves = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"Bookmark {self.pk}"
