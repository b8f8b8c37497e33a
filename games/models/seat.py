from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.match import Kind, Level, Match, Phase
from games.models.rating import Rating, RatingChange
from games.ratings import HARD_BOT, Skill
from games.words.language import ENGLISH
from games.words.names import Called, name_of


class Seat(models.Model):
    """Every match has four, from the moment it is opened."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats")
    guest_name = models.TextField(blank=True)
    is_bot = models.BooleanField("bot", default=False)
    is_host = models.BooleanField("host", default=False)

    ready = models.BooleanField(default=False, help_text="For the next round or, after the last, for a rematch.")
    away = models.BooleanField(default=False)
    left = models.BooleanField(default=False, help_text="A bot plays on. In a ranked match this is a forfeit.")
    seen_at = models.DateTimeField(default=timezone.now, help_text="When the waiting room last heard from them.")
    timeouts = models.PositiveSmallIntegerField(default=0)
    timeouts_in_a_row = models.PositiveSmallIntegerField(default=0)
    moves_missed = models.PositiveSmallIntegerField(default=0, help_text="Made for them while away or out of time.")

    total = models.PositiveSmallIntegerField(default=0)
    rounds = models.PositiveSmallIntegerField(default=0)
    rounds_won = models.PositiveSmallIntegerField(default=0)
    ended_at = models.DateTimeField(null=True, help_text="When the match ended, or they forfeited it.")
    place = models.PositiveSmallIntegerField(null=True)
    awaits_rating = models.BooleanField(default=False, help_text="A ranked seat whose result is not yet in.")

    class Meta:
        ordering = ["position"]
        indexes = [models.Index(name="history", fields=["player", "-ended_at", "-id"])]
        constraints = [
            models.UniqueConstraint(name="one_seat_a_position", fields=["match", "position"]),
            models.UniqueConstraint(name="one_seat_a_player", fields=["match", "player"]),
            models.UniqueConstraint(name="one_ranked_seat", fields=["player"], condition=models.Q(awaits_rating=True)),
            models.CheckConstraint(name="four_positions", condition=models.Q(position__lt=4)),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_empty(self) -> bool:
        return not (self.player_id or self.is_bot or self.match.started_at)

    @property
    def is_guest(self) -> bool:
        return bool(self.player and self.player.is_guest)

    @property
    def called(self) -> Called:
        called = Called(code="name", name="", number=self.position + 1)
        if self.is_bot:
            called["name"] = settings.BOT_NAMES[self.position]
        elif not self.player:
            called["code"] = "empty" if self.is_empty else "deleted"
        elif not self.player.is_guest:
            called["name"] = self.player.username
        elif self.guest_name:
            called["code"], called["name"] = "named_guest", self.guest_name
        else:
            called["code"] = "guest" if self.match.kind == Kind.PRACTICE else "numbered_guest"
        return called

    @property
    def name(self) -> str:
        return name_of(self.called, ENGLISH)

    @property
    def bot(self) -> str | None:
        """The level of the bot that plays this seat, if one does."""
        return self.match.level if self.is_bot or self.left else None

    @property
    def forfeited(self) -> bool:
        return self.left and self.match.kind == Kind.RANKED

    @property
    def rating(self) -> int | None:
        if self.is_bot:
            return round(HARD_BOT.mu) if self.match.level == Level.HARD else None
        return Rating.of(self.player).shown if self.player and not self.player.is_guest else None

    @property
    def rated(self) -> RatingChange | None:
        return getattr(self, "rating_change", None)

    @property
    def skill(self) -> Skill:
        """In a ranked match, as it was at the start: a player who has forfeited may since have played others."""
        if self.rated:
            return Skill(self.rated.mu_before, self.rated.sigma_before)
        return Rating.of(self.player).skill if self.player else HARD_BOT

    @property
    def opponents(self) -> list["Seat"]:
        seats = list(self.match.seats.all())
        return seats[self.position + 1 :] + seats[: self.position]

    @property
    def note(self) -> str:
        """What a history should say of this result, besides its place."""
        if self.forfeited:
            return "forfeited"
        if self.match.phase == Phase.ABANDONED:
            return "unfinished"
        return "left early" if self.left else "assisted" if self.match.assisted else ""
