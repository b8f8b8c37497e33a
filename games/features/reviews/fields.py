import zlib
from typing import Any

import orjson
from django.db import models


class ZippedJSONField(models.BinaryField):
    """JSON that is compressed in the database, which therefore cannot search it."""

    def from_db_value(self, value: bytes, *args: object) -> Any:
        return orjson.loads(zlib.decompress(value))

    def get_prep_value(self, value: Any) -> bytes:
        return zlib.compress(orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS))

    def value_to_string(self, obj: models.Model) -> Any:
        """Gives `dumpdata` the JSON itself, as Django's own JSON field does."""
        return self.value_from_object(obj)

    def deconstruct(self) -> Any:
        """Gives migrations the plain bytes, so that none depends on this class."""
        name, _, args, options = super().deconstruct()
        options.pop("default", None)
        return name, "django.db.models.BinaryField", args, options
