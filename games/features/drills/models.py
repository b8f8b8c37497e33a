from django.conf import settings
from django.db import models

from games.models import Match, SecretModel


class Drill(SecretModel):
    """A position that a player got wrong in a match, or one of the starters that they have tried.

    It is secret because one from today's deal shows today's cards.
    """

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=12)
    puzzle = models.JSONField(help_text="`games.bots.puzzles.Puzzle`, whole, so that it outlives a set of starters.")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    round = models.PositiveSmallIntegerField(default=0, help_text="Of that match, in which the mistake was made.")
    severity = models.FloatField(default=0, help_text="What the mistake cost, in points of the classic game.")
    was_missed = models.BooleanField(default=False, help_text="The last answer that counted was wrong.")
    right_in_a_row = models.PositiveSmallIntegerField(default=0)
    due_on = models.DateField(null=True, help_text="None once it is learnt.")

    class Meta:
        db_table = "games_drill"
        constraints = [models.UniqueConstraint(name="one_drill_a_position", fields=["player", "key"])]
        indexes = [models.Index(name="due_drills", fields=["player", "due_on"])]

    def __str__(self) -> str:
        return f"Drill {self.pk}"
