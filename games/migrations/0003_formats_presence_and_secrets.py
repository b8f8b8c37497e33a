"""The new columns. The next migration fills them, and the one after drops the old.

They are three because PostgreSQL cannot alter a table in the transaction that changed its rows.
"""

import django.db.models.deletion
from django.db import migrations, models

import games.models.match


class Migration(migrations.Migration):
    dependencies = [("games", "0002_guided_round")]

    operations = [
        migrations.AlterModelTable("move", "games_move"),
        migrations.AlterModelTable("round", "games_round"),
        migrations.AlterModelTable("seat", "games_seat"),
        migrations.RenameModel("Move", "MoveRow"),
        migrations.RenameModel("Round", "RoundRow"),
        migrations.RenameModel("Seat", "SeatRow"),
        migrations.AlterModelOptions("roundrow", {"ordering": ["number"], "verbose_name": "round"}),
        migrations.AlterModelOptions("seatrow", {"ordering": ["position"], "verbose_name": "seat"}),
        migrations.CreateModel(
            name="SecretRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("secret", models.CharField(default=games.models.match.new_secret, max_length=64)),
                ("salt", models.CharField(default=games.models.match.new_secret, max_length=64)),
            ],
            options={"db_table": "games_secret"},
        ),
        migrations.AddField(
            "match",
            "secrets",
            models.ForeignKey("games.secretrow", django.db.models.deletion.PROTECT, null=True, related_name="matches"),
        ),
        migrations.RenameField("match", "kind", "format"),
        migrations.AlterField("match", "format", models.CharField(max_length=20)),
        migrations.AddField("match", "rules", models.JSONField(default=dict)),
        migrations.AddField("seatrow", "presence", models.CharField(default="empty", max_length=11)),
        migrations.AddField("seatrow", "weakest_bot", models.CharField(blank=True, max_length=6)),
    ]
