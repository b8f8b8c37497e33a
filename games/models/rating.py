from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import User
from games.match.ratings import PROVISIONAL_MATCHES, Skill


class Rating(models.Model):
    """A player gets a row with their first ranked result."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    mu = models.FloatField(default=Skill().mu)
    sigma = models.FloatField(default=Skill().sigma)
    matches = models.PositiveIntegerField(default=0)
    # Stored, so that one index holds the whole leaderboard in order.
    provisional = models.GeneratedField(
        expression=models.ExpressionWrapper(models.Q(matches__lt=PROVISIONAL_MATCHES), models.BooleanField()),
        output_field=models.BooleanField(),
        db_persist=True,
    )

    class Meta:
        indexes = [models.Index(name="leaderboard", fields=["provisional", "-mu", "player"])]

    def __str__(self) -> str:
        return str(self.shown)

    @staticmethod
    def of(player: User) -> "Rating":
        try:
            return player.rating
        except Rating.DoesNotExist:
            return Rating(player=player)

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def shown(self) -> int:
        return round(self.mu)


class RatingChange(models.Model):
    """Its key is the seat, so a result cannot be rated twice."""

    seat = models.OneToOneField("SeatRow", models.CASCADE, primary_key=True, related_name="rating_change")
    number = models.PositiveIntegerField(help_text="Which of the player's ranked matches this was, from 1.")
    mu_before = models.FloatField()
    sigma_before = models.FloatField()
    mu_after = models.FloatField()
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Rating change {self.pk}"
