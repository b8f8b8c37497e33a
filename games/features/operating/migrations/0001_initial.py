import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_hand_over_to_features"), ("games", "0023_hand_models_to_features")]

    # The tables exist already, because the migrations of the core made them.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Notice",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        (
                            "text",
                            models.CharField(
                                help_text="Every page and table shows the newest notice, just as it is typed.",
                                max_length=200,
                            ),
                        ),
                        ("until", models.DateTimeField()),
                    ],
                    options={
                        "db_table": "games_notice",
                    },
                ),
                migrations.CreateModel(
                    name="StatusEvent",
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
                                choices=[("backup", "Backup"), ("mail", "Mail"), ("error", "Error")], max_length=6
                            ),
                        ),
                        ("at", models.DateTimeField(default=django.utils.timezone.now)),
                        ("fault", models.TextField(blank=True)),
                    ],
                    options={
                        "db_table": "games_happening",
                    },
                ),
            ]
        )
    ]
