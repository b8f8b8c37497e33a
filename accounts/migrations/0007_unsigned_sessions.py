import zlib
from typing import Any

from django.core.signing import b64_decode
from django.db import migrations


def drop_signatures(apps: Any, editor: Any) -> None:
    # The signature is not checked, so that guests are found again in a backup whose key has been lost.
    sessions = apps.get_model("sessions", "Session").objects
    for key, signed in list(sessions.values_list("pk", "session_data")):
        payload = signed.partition(":")[0].encode()
        data = zlib.decompress(b64_decode(payload[1:])) if payload.startswith(b".") else b64_decode(payload)
        sessions.filter(pk=key).update(session_data=data.decode("latin-1"))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_looks_and_language"),
        ("sessions", "0001_initial"),
    ]

    operations = [migrations.RunPython(drop_signatures)]
