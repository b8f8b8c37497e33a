import secrets

from django.db import models
from django.utils import timezone

from games import codes


def new_secret() -> str:
    return secrets.token_hex(32)


class SecretRow(models.Model):
    """What a match's deals and its bots' luck follow from. Matches that share one are dealt the same cards."""

    secret = models.CharField(max_length=64, default=new_secret)
    salt = models.CharField(max_length=64, default=new_secret)

    class Meta:
        db_table = "games_secret"

    def __str__(self) -> str:
        return f"Secret {self.pk}"


class Match(models.Model):
    """`games.match.public.Summary` explains the fields."""

    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    format = models.CharField(max_length=20)
    game = models.CharField(max_length=20, default="classic")
    rules = models.JSONField(default=dict)
    cut_from = models.JSONField(null=True)
    level = models.CharField("bots' level", max_length=6)
    clock = models.PositiveSmallIntegerField(default=0)
    listed = models.BooleanField(default=False)
    secrets = models.ForeignKey(SecretRow, models.PROTECT, related_name="matches")
    fingerprint = models.CharField(max_length=64, blank=True)
    rematch_of = models.ForeignKey("self", models.SET_NULL, null=True, related_name="rematches")
    taken_from = models.ForeignKey("RoundRow", models.SET_NULL, null=True, related_name="+")
    day = models.DateField(null=True)
    set_moves = models.PositiveSmallIntegerField(default=0)

    phase = models.CharField(max_length=9, default="waiting")
    removed = models.JSONField(default=list)
    has_newcomer = models.BooleanField(default=False)
    assisted = models.BooleanField(default=False)
    is_repeat = models.BooleanField("second try", default=False)

    version = models.PositiveIntegerField(default=0)
    moved_in = models.PositiveIntegerField(default=0)
    waiting_since = models.DateTimeField(default=timezone.now)
    stalled = models.BooleanField(default=False)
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
