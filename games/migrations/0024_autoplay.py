from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0023_hand_models_to_features")]

    operations = [migrations.AddField("seatrow", "autoplay", models.BooleanField(default=False))]
