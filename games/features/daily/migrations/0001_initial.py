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
                    name="DailyMatch",
                    fields=[
                        (
                            "match",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                related_name="daily",
                                serialize=False,
                                to="games.match",
                            ),
                        ),
                        ("day", models.DateField()),
                    ],
                    options={
                        "db_table": "games_dailymatch",
                    },
                ),
                migrations.CreateModel(
                    name="Day",
                    fields=[
                        ("date", models.DateField(primary_key=True, serialize=False)),
                        (
                            "par_scores",
                            models.JSONField(help_text="What Hard takes in the player's seat, by round.", null=True),
                        ),
                    ],
                    options={
                        "db_table": "games_day",
                    },
                ),
                migrations.CreateModel(
                    name="DaySecret",
                    fields=[
                        (
                            "day",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                related_name="+",
                                serialize=False,
                                to="daily.day",
                            ),
                        ),
                        ("secret", models.CharField(max_length=64)),
                        ("salt", models.CharField(max_length=64)),
                        ("par_moves", models.JSONField(help_text="Every move of the rounds that set par.", null=True)),
                    ],
                    options={
                        "db_table": "games_daysecret",
                    },
                ),
                migrations.CreateModel(
                    name="Attempt",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("scores", models.JSONField(help_text="The player's own, by round, once finished.", null=True)),
                        ("total", models.PositiveSmallIntegerField(null=True)),
                        ("on_time", models.BooleanField(default=False, help_text="Finished on its own day.")),
                        (
                            "on_board",
                            models.BooleanField(
                                default=False, help_text="That, and an account's before the day ended."
                            ),
                        ),
                        ("match", models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="games.match")),
                        (
                            "player",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="attempts",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        (
                            "day",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE, related_name="attempts", to="daily.day"
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_attempt",
                        "indexes": [
                            models.Index(
                                condition=models.Q(("on_board", True)),
                                fields=["day", "total", "id", "player"],
                                name="daily_board",
                            )
                        ],
                        "constraints": [models.UniqueConstraint(fields=("player", "day"), name="one_try_a_day")],
                    },
                ),
            ]
        )
    ]
