import json
import zlib
from typing import Any

from django.db import migrations, models

BATCH = 500


def compress_grades(apps: Any, editor: Any) -> None:
    rows = apps.get_model("reviews", "Review").objects.order_by("pk").values_list("pk", "grades")
    last = 0
    with editor.connection.cursor() as cursor:
        while batch := list(rows.filter(pk__gt=last)[:BATCH]):
            zipped = [(zlib.compress(json.dumps(grades, separators=(",", ":")).encode()), pk) for pk, grades in batch]
            cursor.executemany("UPDATE games_review SET zipped = %s, grades = '{}' WHERE id = %s", zipped)
            last = batch[-1][0]
    if editor.connection.vendor == "postgresql":
        editor.connection.check_constraints()  # It will not alter a table whose changed rows are yet to be checked.


class Migration(migrations.Migration):
    dependencies = [("reviews", "0003_correct_stored_reviews")]

    operations = [
        migrations.AddField("review", "zipped", models.BinaryField(null=True)),
        migrations.RunPython(compress_grades),
        migrations.RemoveField("review", "grades"),
        migrations.RenameField("review", "zipped", "grades"),
        migrations.AlterField(
            "review", "grades", models.BinaryField(help_text="By the move's index: each card that fitted, best first.")
        ),
    ]
