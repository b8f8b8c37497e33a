"""Anyone who held the link could confirm an address, so no stored confirmation shows that it is the account's own."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def unconfirm(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("account", "EmailAddress").objects.using(editor.connection.alias).update(verified=False)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_looks_and_language"),
        ("account", "0009_emailaddress_unique_primary_email"),
    ]
    operations = [migrations.RunPython(unconfirm)]
