from django.db import migrations, models

FACES = "fox owl cat bear rabbit panda frog pig penguin lion dog koala"


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_hand_over_to_features")]

    operations = [
        migrations.AddField("user", "autoplay", models.BooleanField(blank=True, null=True)),
        migrations.AddField("user", "large_cards", models.BooleanField(default=False, verbose_name="large cards")),
        migrations.AddField(
            "user",
            "face",
            models.CharField(blank=True, choices=[(face, face.title()) for face in FACES.split()], max_length=7),
        ),
        # Forced moves take the place of "Pass for me".
        migrations.RunSQL("UPDATE accounts_user SET autoplay = auto_pass WHERE auto_pass"),
        migrations.RemoveField("user", "auto_pass"),
    ]
