from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from games import codes
from games.models import Match
from games.rules import Chosen, Game, Rules
from games.words.names import Called, with_namesake


class WithAGame(models.Model):
    game = models.CharField(max_length=20)
    rules = models.JSONField()

    class Meta:
        abstract = True

    @property
    def chosen(self) -> Chosen:
        return Chosen(Game(self.game), Rules.from_json(self.rules))


class Club(WithAGame):
    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    name = models.TextField()

    class Meta:
        db_table = "games_club"

    def __str__(self) -> str:
        return self.name


class Role(models.IntegerChoices):
    """A member's standing in a club, from lowest to highest, so that roles can be compared."""

    REMOVED = 0
    LEFT = 1
    MEMBER = 2
    ORGANISER = 3
    FOUNDER = 4


class Member(models.Model):
    """A place in a club. It outlasts leaving, so that past nights stay whole and a return finds its results."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="memberships")
    role = models.PositiveSmallIntegerField(choices=Role, default=Role.MEMBER)
    guest_name = models.TextField(blank=True)
    name_look = models.TextField(blank=True, help_text="Of the guest's name, as an account has one.")
    joined_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(null=True, help_text="When they last had the site open.")
    key = models.CharField(max_length=codes.LENGTH, blank=True, help_text="In the link that takes this place back.")
    key_made_at = models.DateTimeField(null=True)

    namesake = 0  # Not stored, as it depends on who else is in the list.

    class Meta:
        db_table = "games_member"
        constraints = [
            models.UniqueConstraint(name="one_place_a_player", fields=["club", "player"]),
            models.UniqueConstraint(name="one_place_a_key", fields=["key"], condition=~models.Q(key="")),
        ]

    def __str__(self) -> str:
        return f"Member {self.pk}"

    @classmethod
    def with_fresh_keys(cls) -> "models.QuerySet[Member]":
        return cls.objects.exclude(key="").filter(key_made_at__gt=timezone.now() - timedelta(days=7))

    @property
    def is_current(self) -> bool:
        return self.role >= Role.MEMBER

    @property
    def is_organiser(self) -> bool:
        return self.role >= Role.ORGANISER

    @property
    def is_founder(self) -> bool:
        return self.role == Role.FOUNDER

    @property
    def was_removed(self) -> bool:
        return self.role == Role.REMOVED

    @property
    def called(self) -> Called:
        if self.guest_name:
            called = Called(code="named_guest", name=self.guest_name, number=0)
        else:
            called = Called(code="name" if self.player else "deleted", name=str(self.player or ""), number=0)
        return with_namesake(called, self.namesake)

    @property
    def mark(self) -> str:
        """Says why they can no longer play here, if somebody has stopped them. Downloads hold these words."""
        if not self.player:
            return ""
        if self.was_removed:
            return "removed"
        return "" if self.player.is_active else "locked out"


class Night(WithAGame):
    """A few games at which everyone who comes is seated. Its rules' `players` is the size of table aimed for."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="nights")
    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    clock = models.PositiveSmallIntegerField()
    games = models.PositiveSmallIntegerField()
    started = models.PositiveSmallIntegerField(default=0, help_text="How many of its games.")
    opened_at = models.DateTimeField(default=timezone.now)
    needs_new_code = models.BooleanField(
        default=False, help_text="Its code is older than the club's, so must be replaced before anyone can join."
    )

    class Meta:
        db_table = "games_night"

    def __str__(self) -> str:
        return f"Night {self.pk}"

    @property
    def call_key(self) -> str:
        return f"night:{self.pk}"

    @staticmethod
    def is_open() -> models.Q:
        """Selects the nights with a game still to start or to finish."""
        unfinished = ClubTable.objects.filter(night=models.OuterRef("pk"), ended_at=None)
        return models.Q(started__lt=models.F("games")) | models.Q(models.Exists(unfinished))


class FormerNightCode(models.Model):
    """A night's code that has been replaced. Members' pages may still be open at it."""

    code = models.CharField(max_length=codes.LENGTH, primary_key=True)
    night = models.ForeignKey(Night, models.CASCADE, related_name="former_codes")

    class Meta:
        db_table = "games_formernightcode"

    def __str__(self) -> str:
        return f"Former code of night {self.night_id}"


class Entry(models.Model):
    """A member who has come to a night."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="entries", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="entries")
    is_in = models.BooleanField(default=True, help_text="To be seated in the next game.")

    class Meta:
        db_table = "games_entry"
        constraints = [models.UniqueConstraint(name="one_entry_a_night", fields=["night", "member"])]

    def __str__(self) -> str:
        return f"Entry {self.pk}"


class ClubTable(models.Model):
    """A match that counts in a club. Only a night's has a game and a number, both from 1."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="club_table")
    club = models.ForeignKey(Club, models.CASCADE, related_name="tables", db_index=False)
    night = models.ForeignKey(Night, models.CASCADE, null=True, related_name="tables", db_index=False)
    game = models.PositiveSmallIntegerField(null=True)
    number = models.PositiveSmallIntegerField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        db_table = "games_clubtable"
        indexes = [models.Index(name="club_history", fields=["club", "-ended_at"])]
        constraints = [models.UniqueConstraint(name="one_table_a_number", fields=["night", "game", "number"])]

    def __str__(self) -> str:
        return f"Club table {self.pk}"


class Result(models.Model):
    """A member's seat at a club's table. A night's has a row from the deal, and a place and a share at the end."""

    # Two to seven other seats, and half of any of them, divide it, so sums are exact.
    WHOLE = 840

    table = models.ForeignKey(ClubTable, models.CASCADE, related_name="results", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="results")
    position = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField(null=True)
    share = models.PositiveSmallIntegerField(null=True, help_text="Of the other seats that it beat, in 840ths.")

    class Meta:
        db_table = "games_result"
        constraints = [models.UniqueConstraint(name="one_result_a_seat", fields=["table", "position"])]

    def __str__(self) -> str:
        return f"Result {self.pk}"
