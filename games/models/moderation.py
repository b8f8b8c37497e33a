from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.match import Match


class Block(models.Model):
    blocker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")
    name = models.TextField(help_text="As the blocker saw it.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_block_a_pair", fields=["blocker", "blocked"])]

    def __str__(self) -> str:
        return f"Block {self.pk}"


class Complaint(models.Model):
    """What players call a report. A `Report` is the judge's."""

    class About(models.TextChoices):
        NAME = "name", _("An offensive or misleading name")
        STALLING = "stalling", _("Stalling")
        CHEATING = "cheating", _("Cheating")

    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="complaints")
    accused = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="complaints_against")
    name = models.TextField("name that was seen")
    about = models.CharField(max_length=8, choices=About)
    note = models.TextField(blank=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)
    closed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name = "player's report"
        verbose_name_plural = "players' reports"

    def __str__(self) -> str:
        return f"Report {self.pk}"
