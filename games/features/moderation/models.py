from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from games.models import Match
from infra.days import in_utc


class Block(models.Model):
    blocker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")
    name = models.TextField(help_text="As the blocker saw it.")

    class Meta:
        db_table = "games_block"
        constraints = [models.UniqueConstraint(name="one_block_a_pair", fields=["blocker", "blocked"])]

    def __str__(self) -> str:
        return f"Block {self.pk}"


class PlayerReport(models.Model):
    """What one player has told the operator about another."""

    class Subject(models.TextChoices):
        NAME = "name", _("An offensive or misleading name")
        STALLING = "stalling", _("Stalling")
        CHEATING = "cheating", _("Cheating")
        ABUSE = "abuse", _("Something that they said")

    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports_made")
    accused = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports_against")
    name = models.TextField("name that was seen")
    about = models.CharField(max_length=8, choices=Subject)
    note = models.TextField(blank=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)
    closed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        db_table = "games_complaint"
        verbose_name = "player's report"
        verbose_name_plural = "players' reports"

    def __str__(self) -> str:
        return f"Report {self.pk}"


class QuotedLine(models.Model):
    """Something that was said at a reported match. It is kept until the report is closed, or its speaker is deleted."""

    report = models.ForeignKey(PlayerReport, models.CASCADE, related_name="lines")
    speaker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    said_at = models.DateTimeField()
    text = models.TextField()

    def __str__(self) -> str:
        return f"Quoted line {self.pk}"


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def in_force(self) -> "SanctionQuerySet":
        return self.filter(models.Q(until=None) | models.Q(until__gt=timezone.now()), lifted_at=None)


class Sanction(models.Model):
    """Something that the operator has done about a player. Together they are the log."""

    class Kind(models.TextChoices):
        RENAME = "rename", "Rename"
        BAR = "bar", "Bar from ranked and listed tables"
        UNLIST = "unlist", "Take off the leaderboard"
        LOCK = "lock", "Lock out"

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sanctions")
    kind = models.CharField(max_length=6, choices=Kind)
    reason = models.CharField(max_length=300, help_text="The player is shown this.")
    until = models.DateTimeField(
        null=True,
        blank=True,
        help_text="Leave it empty for no end. A guest who is renamed may choose again after it.",
    )
    new_name = models.CharField(max_length=150, blank=True, help_text="For a rename. By default, Player and a number.")
    old_name = models.TextField(blank=True, editable=False)  # A guest may have had several, with " / " between them.
    made_at = models.DateTimeField(default=timezone.now, editable=False)
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+")
    read_at = models.DateTimeField(null=True, editable=False)
    lifted_at = models.DateTimeField(null=True, editable=False)
    lifted_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )

    objects = SanctionQuerySet.as_manager()

    class Meta:
        db_table = "accounts_sanction"

    def __str__(self) -> str:
        return f"Sanction {self.pk}"  # With no name, since the admin's own log keeps this.

    @property
    def is_lock(self) -> bool:
        return self.kind == self.Kind.LOCK

    @property
    def as_told(self) -> str:
        what = {
            "rename": _("Whoever runs this site has changed your name to “%(name)s”."),
            "bar": _("Whoever runs this site has barred you from ranked play and from listed tables."),
            "unlist": _("Whoever runs this site has taken you off the leaderboard."),
            "lock": _("Whoever runs this site has locked you out."),
        }[self.kind] % {"name": self.new_name}
        if self.until and (self.kind != self.Kind.RENAME or self.player.is_guest):  # An account's new name is for good.
            what += " " + _("This lasts until %(time)s.") % {"time": in_utc(self.until)}
        return what + " " + _("Their reason: %(reason)s") % {"reason": self.reason}


class BannedWord(models.Model):
    word = models.CharField(
        max_length=30, unique=True, help_text="No new name may have it, in any case or in letters that look alike."
    )
    anywhere = models.BooleanField(default=False, help_text="Even inside another word, which may catch honest names.")

    class Meta:
        db_table = "accounts_bannedword"

    def __str__(self) -> str:
        return self.word

    def clean(self) -> None:
        if self.word and not names.look_of(self.word):
            raise ValidationError({"word": "A word needs a letter or a digit."})
