import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_fill_formats_presence_and_secrets"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="seatrow",
            name="four_positions",
        ),
        migrations.RemoveField(
            model_name="match",
            name="guided",
        ),
        migrations.RemoveField(
            model_name="match",
            name="salt",
        ),
        migrations.RemoveField(
            model_name="match",
            name="secret",
        ),
        migrations.RemoveField(
            model_name="match",
            name="single_round",
        ),
        migrations.RemoveField(
            model_name="seatrow",
            name="away",
        ),
        migrations.RemoveField(
            model_name="seatrow",
            name="is_bot",
        ),
        migrations.RemoveField(
            model_name="seatrow",
            name="left",
        ),
        migrations.AlterField(
            model_name="match",
            name="clock",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="match",
            name="level",
            field=models.CharField(max_length=6, verbose_name="bots' level"),
        ),
        migrations.AlterField(
            model_name="match",
            name="moved_in",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="match",
            name="phase",
            field=models.CharField(default="waiting", max_length=9),
        ),
        migrations.AlterField(
            model_name="match",
            name="removed",
            field=models.JSONField(default=list),
        ),
        migrations.AlterField(
            model_name="match",
            name="secrets",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="matches", to="games.secretrow"
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="set_moves",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="match",
            name="stalled",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="match",
            name="waiting_since",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AlterField(
            model_name="moverow",
            name="made_by",
            field=models.CharField(max_length=8),
        ),
        migrations.AlterField(
            model_name="seatrow",
            name="ended_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AlterField(
            model_name="seatrow",
            name="moves_missed",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="seatrow",
            name="ready",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="seatrow",
            name="seen_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
    ]
