import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0021_fill_secrets_and_features")]

    operations = [
        migrations.RemoveField("day", "secrets"),
        migrations.RemoveField("day", "par_moves"),
        migrations.RemoveField("match", "secrets"),
        migrations.DeleteModel("SecretRow"),
        migrations.RenameModel("MatchSecret", "SecretRow"),
        migrations.RemoveField("match", "day"),
        migrations.RemoveField("match", "has_newcomer"),
        migrations.RemoveField("match", "taken_from"),
        migrations.RenameField("match", "source", "taken_from"),
        migrations.RenameField("match", "rematch_of", "previous"),
        migrations.AlterField(
            "match",
            "previous",
            models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="following", to="games.match"
            ),
        ),
        migrations.AlterField(
            "roundrow",
            "match",
            models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.match"
            ),
        ),
        migrations.RemoveField("drill", "review"),
        migrations.RemoveConstraint("review", "one_review_a_seat"),
        migrations.RemoveField("review", "round"),
        migrations.RenameField("review", "number", "round"),
        migrations.AddConstraint(
            "review", models.UniqueConstraint(fields=("seat", "round"), name="one_review_a_round")
        ),
        migrations.AlterField(
            "review",
            "seat",
            models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.seatrow"
            ),
        ),
        migrations.RenameIndex("rating", old_name="leaderboard", new_name="ratings_in_order"),
        migrations.AlterField(
            "ratingchange",
            "number",
            models.PositiveIntegerField(help_text="Which of the player's rated matches this was, from 1."),
        ),
        migrations.RemoveConstraint("seatrow", "one_ranked_seat"),
        migrations.AddConstraint(
            "seatrow",
            models.UniqueConstraint(condition=models.Q(awaits_rating=True), fields=("player",), name="one_rated_seat"),
        ),
        migrations.AlterField(
            "seatrow",
            "awaits_rating",
            models.BooleanField(default=False, help_text="A rated seat whose result is not yet in."),
        ),
    ]
