from django.conf import settings
from django.db import models
from django.db.models.functions import Cast
from django.utils import timezone

from accounts.models import User
from games.match.ratings import PROVISIONAL_MATCHES, Skill


class Rating(models.Model):
    """A player gets a row with their first rated result."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    mu = models.FloatField(default=Skill().mu)
    sigma = models.FloatField(default=Skill().sigma)
    matches = models.PositiveIntegerField(default=0)
    # A ranking counts the players in each band, to find where a page starts.
    band = models.GeneratedField(
        expression=Cast("mu", models.IntegerField()), output_field=models.IntegerField(), db_persist=True
    )

    class Meta:
        # With `matches` in it, the index alone says who has a rank.
        indexes = [models.Index(name="ratings_in_order", fields=["-band", "-mu", "player", "matches"])]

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
    def is_provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES

    @property
    def shown(self) -> int:
        return round(self.mu)


class RatingChange(models.Model):
    """Its key is the seat, so a result cannot be rated twice."""

    seat = models.OneToOneField("SeatRow", models.CASCADE, primary_key=True, related_name="rating_change")
    number = models.PositiveIntegerField(help_text="Which of the player's rated matches this was, from 1.")
    mu_before = models.FloatField()
    sigma_before = models.FloatField()
    mu_after = models.FloatField()
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Rating change {self.pk}"
