from django.conf import settings
from django.db import models

from accounts.models import User

HARD_BOT = 1600


class Rating(models.Model):
    """A player gets a row with their first ranked result."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    mu = models.FloatField(default=1500)
    sigma = models.FloatField(default=100)
    matches = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.shown)

    @staticmethod
    def of(player: User) -> "Rating":
        try:
            return player.rating
        except Rating.DoesNotExist:
            return Rating(player_id=player.pk)

    @property
    def shown(self) -> int:
        return round(self.mu)
