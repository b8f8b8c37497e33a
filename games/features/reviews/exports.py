"""Reviews for a download. Their grades stay as text, since parsing them would be half of a download's time."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import orjson
from django.db.models import BinaryField, ExpressionWrapper, F

from games.features.reviews.models import Review
from games.rules import parse_move
from games.rules.remarks import Remark
from games.words.language import ENGLISH
from games.words.remarks import reason_for

# Every stored option has its card somewhere before its remark, which is the only object within it.
OPTION = re.compile(rb'"card":"([^"]+)"[^{]*(\{[^}]*\})')


def exported_reviews(seat_ids: Iterable[int]) -> dict[int, list[dict[str, Any]]]:
    """Gives each seat's reviews for `orjson` to write, with each reason in English as well as in codes."""
    rows = Review.objects.filter(seat__in=seat_ids).order_by("seat_id", "round")
    as_stored = ExpressionWrapper(F("grades"), BinaryField())
    by_seat = defaultdict(list)
    for seat, number, par, as_dealt, zipped in rows.values_list("seat", "round", "par", "par_as_dealt", as_stored):
        grades = OPTION.sub(lambda found: found[0] + _reason(*found.groups()), zlib.decompress(zipped))
        by_seat[seat].append({"round": number, "par": par, "par_as_dealt": as_dealt, "grades": orjson.Fragment(grades)})
    return by_seat


@lru_cache(maxsize=20_000)
def _reason(card: bytes, remark: bytes) -> bytes:
    """Words a reason. It is kept because the same ones come up again and again."""
    words = reason_for(parse_move(card.decode()), Remark.from_json(orjson.loads(remark)), ENGLISH)
    return b',"reason":' + orjson.dumps(words)
