from typing import Any

from django.db import migrations, models
from django.db.models import F


def count_in_840ths(apps: Any, editor: Any) -> None:
    """A table of eight has seven other seats, which do not divide 120."""
    apps.get_model("clubs", "Result").objects.update(share=F("share") * 7)


def count_in_120ths(apps: Any, editor: Any) -> None:
    apps.get_model("clubs", "Result").objects.update(share=F("share") / 7)


class Migration(migrations.Migration):
    dependencies = [("clubs", "0001_initial")]

    operations = [
        migrations.AlterField(
            model_name="result",
            name="share",
            field=models.PositiveSmallIntegerField(help_text="Of the other seats that it beat, in 840ths.", null=True),
        ),
        migrations.RunPython(count_in_840ths, count_in_120ths),
    ]
