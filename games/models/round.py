from django.db import models

from games.models.match import Match
from games.rules import Card, Deal


class Round(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    # Both stay secret until the round is scored.
    seed = models.CharField(max_length=64, blank=True, help_text="Blank for a set deal.")
    hands = models.JSONField(help_text="As dealt, by seat.")
    penalties = models.JSONField(null=True, help_text="By seat, once scored.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(name="one_round_a_number", fields=["match", "number"])]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def deal(self) -> Deal:
        return tuple(frozenset(map(Card.parse, hand)) for hand in self.hands)
