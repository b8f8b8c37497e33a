from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0008_ends_in_the_sites_zone"), ("games", "0023_hand_models_to_features")]

    operations = [
        migrations.RemoveField("user", "declined_lesson"),
        migrations.RemoveField("user", "waits_for_people"),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("Sanction"), migrations.DeleteModel("BannedWord")]
        ),
    ]
