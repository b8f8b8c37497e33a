from typing import Any

from django.db import models
from django.utils import timezone

from games.features.reviews.fields import ZippedJSONField
from games.models import SeatRow, SecretModel


class Review(SecretModel):
    """The judge's grades for one seat's choices in one round. Once made, they are kept."""

    seat = models.ForeignKey(SeatRow, models.CASCADE, related_name="+", db_index=False)
    round = models.PositiveSmallIntegerField(help_text="Its number in the match.")
    grades: Any = ZippedJSONField(default=dict, help_text="By the move's index: each card that fitted, best first.")
    par = models.FloatField(null=True, help_text="What good play averages with the hand. It is worked out last.")
    par_as_dealt = models.FloatField(null=True, help_text="The same, with the other hands as they were.")
    has_failed = models.BooleanField(default=False)
    turn = models.PositiveIntegerField(null=True, help_text="While it waits for the judge. The lowest goes first.")
    touched_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "games_review"
        indexes = [models.Index(name="waiting_reviews", fields=["turn", "id"], condition=models.Q(turn__isnull=False))]
        constraints = [models.UniqueConstraint(name="one_review_a_round", fields=["seat", "round"])]

    def __str__(self) -> str:
        return f"Review {self.pk}"

    @property
    def is_done(self) -> bool:
        return self.par is not None

    @property
    def options_by_index(self) -> dict[int, list[dict[str, Any]]]:
        """Gives the options at each graded move, as `games.bots.thinking.grade` wrote them, in the order of play."""
        return {index: self.grades[str(index)] for index in sorted(map(int, self.grades))}


class Report(SecretModel):
    """What a profile needs from all of a seat's reviews. It is written once the match has ended and they are done."""

    seat = models.OneToOneField(
        SeatRow, models.CASCADE, primary_key=True, related_name="+", related_query_name="report"
    )
    accuracy = models.PositiveSmallIntegerField(null=True, help_text="Out of 100. None if nothing hung on any choice.")
    mistakes = models.JSONField(default=list, help_text="Each has its round, turn, played, best, habit and chance.")
    has_drills = models.BooleanField(default=False, help_text="Its mistakes have been searched for drills.")

    class Meta:
        db_table = "games_report"

    def __str__(self) -> str:
        return f"Report {self.pk}"
