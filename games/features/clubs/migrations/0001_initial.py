import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.codes


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_hand_over_to_features"), ("games", "0023_hand_models_to_features")]

    # The tables exist already, because the migrations of the core made them.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Club",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("game", models.CharField(max_length=20)),
                        ("rules", models.JSONField()),
                        ("code", models.CharField(default=games.codes.new_code, max_length=10, unique=True)),
                        ("name", models.TextField()),
                    ],
                    options={
                        "db_table": "games_club",
                    },
                ),
                migrations.CreateModel(
                    name="Member",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        (
                            "role",
                            models.PositiveSmallIntegerField(
                                choices=[(0, "Removed"), (1, "Left"), (2, "Member"), (3, "Organiser"), (4, "Founder")],
                                default=2,
                            ),
                        ),
                        ("guest_name", models.TextField(blank=True)),
                        (
                            "name_look",
                            models.TextField(blank=True, help_text="Of the guest's name, as an account has one."),
                        ),
                        ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                        ("seen_at", models.DateTimeField(help_text="When they last had the site open.", null=True)),
                        (
                            "key",
                            models.CharField(
                                blank=True, help_text="In the link that takes this place back.", max_length=10
                            ),
                        ),
                        ("key_made_at", models.DateTimeField(null=True)),
                        (
                            "club",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="members",
                                to="clubs.club",
                            ),
                        ),
                        (
                            "player",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="memberships",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_member",
                    },
                ),
                migrations.CreateModel(
                    name="Night",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("game", models.CharField(max_length=20)),
                        ("rules", models.JSONField()),
                        ("code", models.CharField(default=games.codes.new_code, max_length=10, unique=True)),
                        ("clock", models.PositiveSmallIntegerField()),
                        ("games", models.PositiveSmallIntegerField()),
                        ("started", models.PositiveSmallIntegerField(default=0, help_text="How many of its games.")),
                        ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                        (
                            "needs_new_code",
                            models.BooleanField(
                                default=False,
                                help_text="Its code is older than the club's, so must be replaced before anyone can join.",
                            ),
                        ),
                        (
                            "club",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE, related_name="nights", to="clubs.club"
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_night",
                    },
                ),
                migrations.CreateModel(
                    name="FormerNightCode",
                    fields=[
                        ("code", models.CharField(max_length=10, primary_key=True, serialize=False)),
                        (
                            "night",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="former_codes",
                                to="clubs.night",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_formernightcode",
                    },
                ),
                migrations.CreateModel(
                    name="Entry",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("is_in", models.BooleanField(default=True, help_text="To be seated in the next game.")),
                        (
                            "member",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="clubs.member"
                            ),
                        ),
                        (
                            "night",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="entries",
                                to="clubs.night",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_entry",
                    },
                ),
                migrations.CreateModel(
                    name="ClubTable",
                    fields=[
                        (
                            "match",
                            models.OneToOneField(
                                on_delete=django.db.models.deletion.CASCADE,
                                primary_key=True,
                                related_name="club_table",
                                serialize=False,
                                to="games.match",
                            ),
                        ),
                        ("game", models.PositiveSmallIntegerField(null=True)),
                        ("number", models.PositiveSmallIntegerField(null=True)),
                        ("ended_at", models.DateTimeField(null=True)),
                        (
                            "club",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="tables",
                                to="clubs.club",
                            ),
                        ),
                        (
                            "night",
                            models.ForeignKey(
                                db_index=False,
                                null=True,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="tables",
                                to="clubs.night",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_clubtable",
                    },
                ),
                migrations.CreateModel(
                    name="Result",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("position", models.PositiveSmallIntegerField()),
                        ("place", models.PositiveSmallIntegerField(null=True)),
                        (
                            "share",
                            models.PositiveSmallIntegerField(
                                help_text="Of the other seats that it beat, in 120ths.", null=True
                            ),
                        ),
                        (
                            "member",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE, related_name="results", to="clubs.member"
                            ),
                        ),
                        (
                            "table",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="results",
                                to="clubs.clubtable",
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_result",
                    },
                ),
                migrations.AddConstraint(
                    model_name="member",
                    constraint=models.UniqueConstraint(fields=("club", "player"), name="one_place_a_player"),
                ),
                migrations.AddConstraint(
                    model_name="member",
                    constraint=models.UniqueConstraint(
                        condition=models.Q(("key", ""), _negated=True), fields=("key",), name="one_place_a_key"
                    ),
                ),
                migrations.AddConstraint(
                    model_name="entry",
                    constraint=models.UniqueConstraint(fields=("night", "member"), name="one_entry_a_night"),
                ),
                migrations.AddIndex(
                    model_name="clubtable",
                    index=models.Index(fields=["club", "-ended_at"], name="club_history"),
                ),
                migrations.AddConstraint(
                    model_name="clubtable",
                    constraint=models.UniqueConstraint(fields=("night", "game", "number"), name="one_table_a_number"),
                ),
                migrations.AddConstraint(
                    model_name="result",
                    constraint=models.UniqueConstraint(fields=("table", "position"), name="one_result_a_seat"),
                ),
            ]
        )
    ]
