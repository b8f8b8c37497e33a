from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_finished_nights_need_new_codes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="rating",
            name="leaderboard",
        ),
        migrations.AddField(
            model_name="match",
            name="is_repeat",
            field=models.BooleanField(default=False, verbose_name="second try"),
        ),
        migrations.AddField(
            model_name="seatrow",
            name="bot_moved_last",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["-band", "-mu", "player", "matches"], name="leaderboard"),
        ),
    ]
