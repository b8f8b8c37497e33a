from django.conf import settings
from django.db import models

from games.models import Match, SecretModel


class Day(models.Model):
    """A daily deal. The first to ask for a day makes its row, and so draws its secret."""

    date = models.DateField(primary_key=True)
    par_scores = models.JSONField(null=True, help_text="What Hard takes in the player's seat, by round.")

    class Meta:
        db_table = "games_day"

    def __str__(self) -> str:
        return str(self.date)

    @property
    def par(self) -> int | None:
        return None if self.par_scores is None else sum(self.par_scores)


class DaySecret(SecretModel):
    """What each of a day's matches is dealt from."""

    day = models.OneToOneField(Day, models.CASCADE, primary_key=True, related_name="+")
    secret = models.CharField(max_length=64)
    salt = models.CharField(max_length=64)
    par_moves = models.JSONField(null=True, help_text="Every move of the rounds that set par.")

    class Meta:
        db_table = "games_daysecret"

    def __str__(self) -> str:
        return f"Secret of {self.pk}"


class DailyMatch(models.Model):
    """A match that has a day's cards: a try at the deal, or a single round that was taken from one."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="daily")
    day = models.DateField()

    class Meta:
        db_table = "games_dailymatch"

    def __str__(self) -> str:
        return f"Daily match {self.pk}"


class Attempt(models.Model):
    """A player's one try at a day's deal."""

    day = models.ForeignKey(Day, models.CASCADE, related_name="attempts")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts", db_index=False)
    match = models.OneToOneField(Match, models.CASCADE)
    scores = models.JSONField(null=True, help_text="The player's own, by round, once finished.")
    total = models.PositiveSmallIntegerField(null=True)
    on_time = models.BooleanField(default=False, help_text="Finished on its own day.")
    on_board = models.BooleanField(default=False, help_text="That, and an account's before the day ended.")

    class Meta:
        db_table = "games_attempt"
        constraints = [models.UniqueConstraint(name="one_try_a_day", fields=["player", "day"])]
        indexes = [
            models.Index(name="daily_board", fields=["day", "total", "id", "player"], condition=models.Q(on_board=True))
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"
