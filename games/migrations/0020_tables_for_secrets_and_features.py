import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def key_to(model: str, related_name: str = "+") -> models.OneToOneField[models.Model]:
    return models.OneToOneField(
        to=model,
        on_delete=django.db.models.deletion.CASCADE,
        primary_key=True,
        related_name=related_name,
        serialize=False,
    )


def link_to_match() -> models.ForeignKey[models.Model | None]:
    return models.ForeignKey(
        to="games.match", on_delete=django.db.models.deletion.SET_NULL, null=True, related_name="+"
    )


class Migration(migrations.Migration):
    dependencies = [("accounts", "0008_ends_in_the_sites_zone"), ("games", "0019_order_of_drills")]

    operations = [
        migrations.CreateModel(
            name="MatchSecret",
            fields=[
                ("match", key_to("games.match")),
                ("secret", models.CharField(max_length=64)),
                ("salt", models.CharField(max_length=64)),
            ],
            options={"db_table": "games_matchsecret"},
        ),
        migrations.CreateModel(
            name="DaySecret",
            fields=[
                ("day", key_to("games.day")),
                ("secret", models.CharField(max_length=64)),
                ("salt", models.CharField(max_length=64)),
                ("par_moves", models.JSONField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="DailyMatch", fields=[("match", key_to("games.match", "daily")), ("day", models.DateField())]
        ),
        migrations.CreateModel(name="PatientPlayer", fields=[("player", key_to(settings.AUTH_USER_MODEL))]),
        migrations.CreateModel(name="DeclinedLesson", fields=[("player", key_to(settings.AUTH_USER_MODEL))]),
        migrations.CreateModel(
            name="DismissedCall",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=100)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="dismissed_calls",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={"constraints": [models.UniqueConstraint(fields=("player", "key"), name="one_dismissal_a_call")]},
        ),
        migrations.AddField("match", "source", link_to_match()),
        migrations.AddField("match", "taken_from_round", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("drill", "match", link_to_match()),
        migrations.AddField("drill", "round", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("review", "number", models.PositiveSmallIntegerField(default=0), preserve_default=False),
    ]
