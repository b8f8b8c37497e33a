"""Nothing recorded whether a club's link was replaced after a night, so none may be opened again by its old code."""

from typing import Any

from django.db import migrations
from django.db.models import F


def mark_finished_nights(apps: Any, editor: Any) -> None:
    nights = apps.get_model("games", "Night").objects
    nights.filter(started__gte=F("games")).update(needs_new_code=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0014_replaced_links_and_lasting_reports")]
    operations = [migrations.RunPython(mark_finished_nights, migrations.RunPython.noop)]
