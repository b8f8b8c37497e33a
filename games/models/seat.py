from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.match import Match


class SeatRow(models.Model):
    """A match has one for each player, taken or not. `games.match.seat.Seat` explains the fields."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()
    presence = models.CharField(max_length=11, default="empty")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats")
    guest_name = models.TextField(blank=True)
    is_program = models.BooleanField("program", default=False)
    character = models.CharField(max_length=20, blank=True)
    weakest_bot = models.CharField(max_length=6, blank=True)
    bot_moved_last = models.BooleanField(default=False)
    is_host = models.BooleanField("host", default=False)
    ready = models.BooleanField(default=False)
    autoplay = models.BooleanField(default=False)
    seen_at = models.DateTimeField(default=timezone.now)

    timeouts = models.PositiveSmallIntegerField(default=0)
    timeouts_in_a_row = models.PositiveSmallIntegerField(default=0)
    moves_missed = models.PositiveSmallIntegerField(default=0)

    total = models.PositiveSmallIntegerField(default=0)
    rounds = models.PositiveSmallIntegerField(default=0)
    rounds_won = models.PositiveSmallIntegerField(default=0)
    bots_rounds = models.PositiveSmallIntegerField(default=0)
    bots_points = models.PositiveSmallIntegerField(default=0)
    forfeit = models.CharField(max_length=14, blank=True)
    place = models.PositiveSmallIntegerField(null=True)
    ended_at = models.DateTimeField(null=True)
    awaits_rating = models.BooleanField(default=False, help_text="A rated seat whose result is not yet in.")

    class Meta:
        db_table = "games_seat"
        verbose_name = "seat"
        ordering = ["position"]
        indexes = [models.Index(name="history", fields=["player", "-ended_at", "-id"])]
        constraints = [
            models.UniqueConstraint(name="one_seat_a_position", fields=["match", "position"]),
            models.UniqueConstraint(name="one_seat_a_player", fields=["match", "player"]),
            models.UniqueConstraint(name="one_rated_seat", fields=["player"], condition=models.Q(awaits_rating=True)),
        ]

    def __str__(self) -> str:
        return f"Seat {self.position}"
