import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_hand_over_to_features"), ("games", "0023_hand_models_to_features")]

    # The tables exist already, because the migrations of the core made them.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Report",
                    fields=[
                        (
                            "seat",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                related_name="+",
                                related_query_name="report",
                                serialize=False,
                                to="games.seatrow",
                            ),
                        ),
                        (
                            "accuracy",
                            models.PositiveSmallIntegerField(
                                help_text="Out of 100. None if nothing hung on any choice.", null=True
                            ),
                        ),
                        (
                            "mistakes",
                            models.JSONField(
                                default=list, help_text="Each has its round, turn, played, best, habit and chance."
                            ),
                        ),
                        (
                            "has_drills",
                            models.BooleanField(default=False, help_text="Its mistakes have been searched for drills."),
                        ),
                    ],
                    options={
                        "db_table": "games_report",
                    },
                ),
                migrations.CreateModel(
                    name="Review",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("round", models.PositiveSmallIntegerField(help_text="Its number in the match.")),
                        (
                            "grades",
                            models.JSONField(
                                default=dict, help_text="By the move's index: each card that fitted, best first."
                            ),
                        ),
                        (
                            "par",
                            models.FloatField(
                                help_text="What good play averages with the hand. It is worked out last.", null=True
                            ),
                        ),
                        (
                            "par_as_dealt",
                            models.FloatField(help_text="The same, with the other hands as they were.", null=True),
                        ),
                        ("has_failed", models.BooleanField(default=False)),
                        (
                            "turn",
                            models.PositiveIntegerField(
                                help_text="While it waits for the judge. The lowest goes first.", null=True
                            ),
                        ),
                        ("touched_at", models.DateTimeField(default=django.utils.timezone.now)),
                        (
                            "seat",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="+",
                                to="games.seatrow",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_review",
                        "indexes": [
                            models.Index(
                                condition=models.Q(("turn__isnull", False)),
                                fields=["turn", "id"],
                                name="waiting_reviews",
                            )
                        ],
                        "constraints": [models.UniqueConstraint(fields=("seat", "round"), name="one_review_a_round")],
                    },
                ),
            ]
        )
    ]
