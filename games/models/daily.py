from django.conf import settings
from django.db import models

from games.models.match import Match, SecretRow


class Day(models.Model):
    """A daily deal. The first to ask for a day makes its row, and so draws its secret."""

    date = models.DateField(primary_key=True)
    secrets = models.OneToOneField(SecretRow, models.PROTECT, related_name="day")
    par_scores = models.JSONField(null=True, help_text="What Hard takes in the player's seat, by round.")
    par_moves = models.JSONField(null=True, help_text="Every move of those rounds, so as secret as the cards.")

    def __str__(self) -> str:
        return str(self.date)

    @property
    def par(self) -> int | None:
        return None if self.par_scores is None else sum(self.par_scores)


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
        constraints = [models.UniqueConstraint(name="one_try_a_day", fields=["player", "day"])]
        indexes = [
            models.Index(name="daily_board", fields=["day", "total", "id", "player"], condition=models.Q(on_board=True))
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"
