from django.db import models
from django.utils import timezone

from games import codes
from games.match.secrecy import new_secret

__all__ = ["Match", "new_secret"]  # The first migrations import `new_secret` from here.


class Match(models.Model):
    """`games.match.public.Summary` explains the fields."""

    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    format = models.CharField(max_length=20)
    game = models.CharField(max_length=20, default="classic")
    rules = models.JSONField(default=dict)
    cut_from = models.JSONField(null=True)
    level = models.CharField("bots' level", max_length=6)
    clock = models.PositiveIntegerField(default=0)
    listed = models.BooleanField(default=False)
    fingerprint = models.CharField(max_length=64, blank=True)
    previous = models.ForeignKey("self", models.SET_NULL, null=True, related_name="following")
    taken_from = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    taken_from_round = models.PositiveSmallIntegerField(default=0)
    set_moves = models.PositiveSmallIntegerField(default=0)

    phase = models.CharField(max_length=9, default="waiting")
    removed = models.JSONField(default=list)
    assisted = models.BooleanField(default=False)
    is_repeat = models.BooleanField("second try", default=False)

    version = models.PositiveIntegerField(default=0)
    moved_in = models.PositiveIntegerField(default=0)
    waiting_since = models.DateTimeField(default=timezone.now)
    stalled = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True, help_text="When a worker next has something to do.")

    chooser = models.PositiveSmallIntegerField(null=True, help_text="The seat that must choose. Tell only its player.")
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
