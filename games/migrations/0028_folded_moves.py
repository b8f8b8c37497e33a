from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0027_cast_in_seats")]

    operations = [
        migrations.AddField(
            model_name="roundrow",
            name="folded_moves",
            field=models.TextField(blank=True, help_text="Once the match has ended. See `games.store.moves`."),
        ),
    ]
