"""Each feature's first migration takes over these tables as they are. Their content types and permissions go too."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

MOVED = {
    "clubs": ["result", "clubtable", "entry", "formernightcode", "night", "member", "club"],
    "daily": ["attempt", "dailymatch", "daysecret", "day"],
    "drills": ["drill"],
    "lesson": ["declinedlesson"],
    "moderation": ["block", "complaint"],
    "operating": ["notice", "happening"],
    "ranked": ["ticket", "queue", "patientplayer"],
    "reviews": ["review", "report"],
}
# The last three were renamed in 0003, which left their permissions under the old names.
RENAMED = {
    "complaint": "playerreport",
    "happening": "statusevent",
    "move": "moverow",
    "round": "roundrow",
    "seat": "seatrow",
}


def rename_permissions(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Renames each one. Where Django has since made one under the new name, its holders are given the old."""
    permissions = apps.get_model("auth", "Permission").objects.filter(content_type__app_label="games")
    for permission in permissions.all():
        action, _, model = permission.codename.partition("_")
        if model in RENAMED:
            permission.codename = f"{action}_{RENAMED[model]}"
            for duplicate in permissions.filter(codename=permission.codename):
                permission.user_set.add(*duplicate.user_set.all())
                permission.group_set.add(*duplicate.group_set.all())
                duplicate.delete()
            permission.name = permission.name.replace("happening", "status event")
            permission.save()


def move_content_types(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    types = apps.get_model("contenttypes", "ContentType").objects
    for app, names in MOVED.items():
        for name in names:
            types.filter(app_label="games", model=name).update(app_label=app, model=RENAMED.get(name, name))
    types.filter(app_label="accounts", model__in=["sanction", "bannedword"]).update(app_label="moderation")


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("games", "0022_drop_relations_to_secrets"),
    ]

    operations = [
        migrations.RunPython(rename_permissions),
        migrations.RunPython(move_content_types),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel(name) for names in MOVED.values() for name in names]
        ),
    ]
