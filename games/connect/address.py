"""A table's link, as somebody might paste it."""

import argparse
import re
from typing import NamedTuple
from urllib.parse import unquote

from games import codes

LINK = re.compile(r"(?:(https?)://)?([^/\s]+)/tables/([^/?#]+)(?:[/?#].*)?", re.IGNORECASE)


class Address(NamedTuple):
    origin: str
    code: str

    def __str__(self) -> str:
        return f"{self.origin}/tables/{self.code}/"


def table_address(text: str) -> Address:
    link = LINK.fullmatch(text.strip())
    code = codes.tidy(unquote(link[3])) if link else None
    if not link or not code:
        example = "https://sevens.example/tables/TVRC8BG2K4/"
        raise argparse.ArgumentTypeError(f"{text!r} is not a table's link, such as {example}")
    # A site that has HTTPS sends us on to it.
    return Address(f"{link[1] or 'http'}://{link[2]}".lower(), code)
