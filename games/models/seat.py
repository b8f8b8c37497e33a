from django.conf import settings
from django.db import models

from games.models.match import Level, Match
from games.models.rating import HARD_BOT, Rating


class Seat(models.Model):
    """Every match has four, from the moment it is opened."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats")
    is_bot = models.BooleanField("bot", default=False)
    ready = models.BooleanField(default=False, help_text="For the next round.")
    total = models.PositiveSmallIntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(name="one_seat_a_position", fields=["match", "position"]),
            models.UniqueConstraint(name="one_seat_a_player", fields=["match", "player"]),
            models.CheckConstraint(name="four_positions", condition=models.Q(position__lt=4)),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        if self.is_bot:
            return settings.BOT_NAMES[self.position]
        if not self.player:
            return "Deleted player"
        return "Guest" if self.player.is_guest else self.player.username

    @property
    def bot(self) -> str | None:
        """The level of the bot that plays this seat, if one does."""
        return self.match.level if self.is_bot else None

    @property
    def rating(self) -> int | None:
        if self.is_bot:
            return HARD_BOT if self.match.level == Level.HARD else None
        return Rating.of(self.player).shown if self.player and not self.player.is_guest else None
