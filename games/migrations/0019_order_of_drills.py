from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_ends_in_the_sites_zone"),
    ]

    operations = [
        migrations.AddField(
            model_name="drill",
            name="severity",
            field=models.FloatField(default=0, help_text="What the mistake cost, in points of the classic game."),
        ),
        migrations.AddField(
            model_name="drill",
            name="was_missed",
            field=models.BooleanField(default=False, help_text="The last answer that counted was wrong."),
        ),
    ]
