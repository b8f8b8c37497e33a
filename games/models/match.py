import secrets

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games import codes


class Kind(models.TextChoices):
    PRACTICE = "practice"
    CASUAL = "casual"
    RANKED = "ranked"


class Phase(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    SCORED = "scored", "Between rounds"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Level(models.TextChoices):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Clock(models.IntegerChoices):
    NONE = 0
    FIFTEEN = 15, "15 s"
    THIRTY = 30, "30 s"
    SIXTY = 60, "60 s"


ENDED = (Phase.FINISHED, Phase.ABANDONED)


def new_secret() -> str:
    return secrets.token_hex(32)


class Match(models.Model):
    """Changed only inside `games.actions.changing`."""

    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    kind = models.CharField(max_length=8, choices=Kind)
    phase = models.CharField(max_length=9, choices=Phase, default=Phase.WAITING)
    level = models.CharField("bots' level", max_length=6, choices=Level)
    clock = models.PositiveSmallIntegerField(choices=Clock, default=Clock.NONE)
    listed = models.BooleanField(default=False)
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")
    removed = models.JSONField(default=list, help_text="The ids of players whom the host has sent away.")
    single_round = models.BooleanField(default=False, help_text="On set cards, and counted in no statistics.")
    set_moves = models.PositiveSmallIntegerField(default=0, help_text="How many a single round began with.")
    taken_from = models.ForeignKey("Round", models.SET_NULL, null=True, related_name="+")
    guided = models.BooleanField(default=False, help_text="The single round that teaches the game.")
    assisted = models.BooleanField(default=False)

    # Every deal follows from the secret and every bot's luck from the salt, so a bot's play says nothing of a deal.
    secret = models.CharField(max_length=64, default=new_secret)
    salt = models.CharField(max_length=64, default=new_secret)
    fingerprint = models.CharField(max_length=64, blank=True)

    version = models.PositiveIntegerField(default=0)
    moved_in = models.PositiveIntegerField(default=0, help_text="The version of the last move, undo or deal.")
    waiting_since = models.DateTimeField(default=timezone.now, help_text="What every clock counts from.")
    stalled = models.BooleanField(default=False, help_text="With no clock, it has waited long enough.")
    due_at = models.DateTimeField(null=True, help_text="When a worker next has something to do.")

    opened_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    changed_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(name="due_matches", fields=["due_at"], condition=models.Q(due_at__isnull=False)),
            models.Index(name="listed_matches", fields=["phase", "-id"], condition=models.Q(listed=True)),
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def has_ended(self) -> bool:
        return self.phase in ENDED

    @property
    def free_seats(self) -> int:
        return sum(seat.is_empty for seat in self.seats.all())
