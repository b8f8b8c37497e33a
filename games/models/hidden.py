"""A match's secret rows. Only the store may import them."""

from django.db import models
from django.utils import timezone

from games.models.match import Match
from games.models.secret import SecretModel


class SecretRow(SecretModel):
    """`games.match.secrecy.Secrets` explains the fields."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    secret = models.CharField(max_length=64)
    salt = models.CharField(max_length=64)

    class Meta:
        db_table = "games_matchsecret"

    def __str__(self) -> str:
        return f"Secret of match {self.pk}"


class RoundRow(SecretModel):
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveSmallIntegerField()
    # `games.match.secrecy` says who may see these two.
    seed = models.CharField(max_length=64, blank=True, help_text="Blank for a set deal.")
    hands = models.JSONField(help_text="As dealt, by seat.")
    penalties = models.JSONField(null=True, help_text="By seat, once scored.")
    for_passes = models.JSONField(null=True, help_text="The part of each that passing cost, if any did.")
    folded_moves = models.TextField(blank=True, help_text="Once the match has ended. See `games.store.moves`.")

    class Meta:
        db_table = "games_round"
        verbose_name = "round"
        ordering = ["number"]
        constraints = [models.UniqueConstraint(name="one_round_a_number", fields=["match", "number"])]

    def __str__(self) -> str:
        return f"Round {self.number}"


class MoveRow(SecretModel):
    round = models.ForeignKey(RoundRow, models.CASCADE, related_name="moves", db_index=False)
    index = models.PositiveSmallIntegerField(help_text="From 0, within the round.")
    seat = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=8, help_text="As in a record: “7D”, “pass”, “give:10H”.")
    made_by = models.CharField(max_length=8)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "games_move"
        ordering = ["index"]
        # Backs the check of the match's version: a turn cannot be taken twice.
        constraints = [models.UniqueConstraint(name="one_move_a_turn", fields=["round", "index"])]

    def __str__(self) -> str:
        return self.code
