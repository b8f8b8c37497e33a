import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_hand_over_to_features"), ("games", "0023_hand_models_to_features")]

    # The tables exist already, because the migrations of the core made them.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="BannedWord",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        (
                            "word",
                            models.CharField(
                                help_text="No new name may have it, in any case or in letters that look alike.",
                                max_length=30,
                                unique=True,
                            ),
                        ),
                        (
                            "anywhere",
                            models.BooleanField(
                                default=False, help_text="Even inside another word, which may catch honest names."
                            ),
                        ),
                    ],
                    options={
                        "db_table": "accounts_bannedword",
                    },
                ),
                migrations.CreateModel(
                    name="PlayerReport",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("name", models.TextField(verbose_name="name that was seen")),
                        (
                            "about",
                            models.CharField(
                                choices=[
                                    ("name", "An offensive or misleading name"),
                                    ("stalling", "Stalling"),
                                    ("cheating", "Cheating"),
                                ],
                                max_length=8,
                            ),
                        ),
                        ("note", models.TextField(blank=True)),
                        ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                        ("closed_at", models.DateTimeField(null=True)),
                        (
                            "accused",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="reports_against",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        (
                            "closed_by",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="+",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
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
                            "reporter",
                            models.ForeignKey(
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="reports_made",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                    ],
                    options={
                        "verbose_name": "player's report",
                        "verbose_name_plural": "players' reports",
                        "db_table": "games_complaint",
                    },
                ),
                migrations.CreateModel(
                    name="Sanction",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        (
                            "kind",
                            models.CharField(
                                choices=[
                                    ("rename", "Rename"),
                                    ("bar", "Bar from ranked and listed tables"),
                                    ("unlist", "Take off the leaderboard"),
                                    ("lock", "Lock out"),
                                ],
                                max_length=6,
                            ),
                        ),
                        ("reason", models.CharField(help_text="The player is shown this.", max_length=300)),
                        (
                            "until",
                            models.DateTimeField(
                                blank=True,
                                help_text="Leave it empty for no end. A guest who is renamed may choose again after it.",
                                null=True,
                            ),
                        ),
                        (
                            "new_name",
                            models.CharField(
                                blank=True, help_text="For a rename. By default, Player and a number.", max_length=150
                            ),
                        ),
                        ("old_name", models.TextField(blank=True, editable=False)),
                        ("made_at", models.DateTimeField(default=django.utils.timezone.now, editable=False)),
                        ("read_at", models.DateTimeField(editable=False, null=True)),
                        ("lifted_at", models.DateTimeField(editable=False, null=True)),
                        (
                            "lifted_by",
                            models.ForeignKey(
                                editable=False,
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="+",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        (
                            "made_by",
                            models.ForeignKey(
                                editable=False,
                                null=True,
                                on_delete=django.db.models.deletion.SET_NULL,
                                related_name="+",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        (
                            "player",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="sanctions",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                    ],
                    options={
                        "db_table": "accounts_sanction",
                    },
                ),
                migrations.CreateModel(
                    name="Block",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("name", models.TextField(help_text="As the blocker saw it.")),
                        (
                            "blocked",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="blocked_by",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                        (
                            "blocker",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="blocks",
                                to=settings.AUTH_USER_MODEL,
                            ),
                        ),
                    ],
                    options={
                        "db_table": "games_block",
                        "constraints": [
                            models.UniqueConstraint(fields=("blocker", "blocked"), name="one_block_a_pair")
                        ],
                    },
                ),
            ]
        )
    ]
