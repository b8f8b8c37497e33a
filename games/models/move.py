from django.db import models
from django.utils import timezone

from games.models.round import Round


class MadeBy(models.TextChoices):
    PLAYER = "player"
    BOT = "bot"
    SET = "set"  # Already played when a single round began.
    CLOCK = "clock"  # For a player who was away, out of time, or slow to pass.


class Move(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="moves", db_index=False)
    index = models.PositiveSmallIntegerField(help_text="From 0, within the round.")
    seat = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=4, help_text="A card, or “pass”.")
    made_by = models.CharField(max_length=8, choices=MadeBy)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["index"]
        # Backs the match's lock: a turn cannot be taken twice.
        constraints = [models.UniqueConstraint(name="one_move_a_turn", fields=["round", "index"])]

    def __str__(self) -> str:
        return self.code
