import django.db.models.deletion
import django.db.models.functions.comparison
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_programs"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("scores", models.JSONField(help_text="The player's own, by round, once finished.", null=True)),
                ("total", models.PositiveSmallIntegerField(null=True)),
                ("on_time", models.BooleanField(default=False, help_text="Finished on its own day.")),
                (
                    "on_board",
                    models.BooleanField(default=False, help_text="That, and an account's before the day ended."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Day",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                (
                    "par_scores",
                    models.JSONField(help_text="What Hard takes in the player's seat, by round.", null=True),
                ),
                (
                    "par_moves",
                    models.JSONField(help_text="Every move of those rounds, so as secret as the cards.", null=True),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Drill",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=12)),
                (
                    "puzzle",
                    models.JSONField(
                        help_text="`games.bots.puzzles.Puzzle`, whole, so that it outlives a set of starters."
                    ),
                ),
                ("right_in_a_row", models.PositiveSmallIntegerField(default=0)),
                ("due_on", models.DateField(help_text="None once it is learnt.", null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="report",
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
        ),
        migrations.RemoveIndex(
            model_name="rating",
            name="leaderboard",
        ),
        migrations.RemoveField(
            model_name="rating",
            name="provisional",
        ),
        migrations.AddField(
            model_name="match",
            name="day",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="rating",
            name="band",
            field=models.GeneratedField(
                db_persist=True,
                expression=django.db.models.functions.comparison.Cast("mu", models.IntegerField()),
                output_field=models.IntegerField(),
            ),
        ),
        migrations.AddField(
            model_name="ticket",
            name="is_practising",
            field=models.BooleanField(default=False, help_text="Every page asks after it, and not only the queue's."),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["-band", "-mu", "player"], name="leaderboard"),
        ),
        migrations.AddField(
            model_name="attempt",
            name="match",
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="games.match"),
        ),
        migrations.AddField(
            model_name="attempt",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="attempts",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="day",
            name="secrets",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT, related_name="day", to="games.secretrow"
            ),
        ),
        migrations.AddField(
            model_name="attempt",
            name="day",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="attempts", to="games.day"
            ),
        ),
        migrations.AddField(
            model_name="drill",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="drills",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="drill",
            name="review",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="games.review"
            ),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("on_board", True)), fields=["day", "total", "id", "player"], name="daily_board"
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(fields=("player", "day"), name="one_try_a_day"),
        ),
        migrations.AddIndex(
            model_name="drill",
            index=models.Index(fields=["player", "due_on"], name="due_drills"),
        ),
        migrations.AddConstraint(
            model_name="drill",
            constraint=models.UniqueConstraint(fields=("player", "key"), name="one_drill_a_position"),
        ),
    ]
