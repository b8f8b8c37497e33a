from django.conf import settings
from django.db import models

from games.models import Match


class StopMatch(models.Model):
    """A match at a stop of the tour."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    stop = models.CharField(max_length=32, help_text="The stop's key.")

    def __str__(self) -> str:
        return f"Match {self.pk} at {self.stop}"


class StopWon(models.Model):
    """A player's first win at a stop. It points at no match, so that it outlasts the one in which it was won."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    stop = models.CharField(max_length=32, help_text="The stop's key.")
    won_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_win_a_stop", fields=["player", "stop"])]

    def __str__(self) -> str:
        return f"{self.stop}, won by {self.player_id}"
