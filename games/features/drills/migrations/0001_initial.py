import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_hand_over_to_features"), ("games", "0023_hand_models_to_features")]

    # The tables exist already, because the migrations of the core made them.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Drill",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("key", models.CharField(max_length=12)),
                        (
                            "puzzle",
                            models.JSONField(
                                help_text="`games.bots.puzzles.Puzzle`, whole, so that it outlives a set of starters."
                            ),
                        ),
                        (
                            "round",
                            models.PositiveSmallIntegerField(
                                default=0, help_text="Of that match, in which the mistake was made."
                            ),
                        ),
                        (
                            "severity",
                            models.FloatField(
                                default=0, help_text="What the mistake cost, in points of the classic game."
                            ),
                        ),
                        (
                            "was_missed",
                            models.BooleanField(default=False, help_text="The last answer that counted was wrong."),
                        ),
                        ("right_in_a_row", models.PositiveSmallIntegerField(default=0)),
                        ("due_on", models.DateField(help_text="None once it is learnt.", null=True)),
                        (
                            "match",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="+",
                                to="games.match",
                            ),
                        ),
                        (
                            "player",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="+",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_drill",
                        "indexes": [models.Index(fields=["player", "due_on"], name="due_drills")],
                        "constraints": [models.UniqueConstraint(fields=("player", "key"), name="one_drill_a_position")],
                    },
                ),
            ]
        )
    ]
