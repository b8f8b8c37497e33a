"""What somebody meant who typed with their keyboard still set to another language."""

import re
import unicodedata

# What the keys for ' . , and - give in Spanish, Finnish, Hindi and Japanese.
SIGNS = str.maketrans("\u00b4\u2019\u0964\u3002\uff61\u3001\u2212", "''...,-")


def plain_signs(typed: str) -> str:
    """Gives the ASCII form of those signs and of full-width letters, digits and spaces."""
    text = unicodedata.normalize("NFKC", typed.translate(SIGNS))
    # In Japanese the hyphen's key gives a long vowel's mark, which follows no Latin letter or digit.
    return re.sub("(?<=[A-Za-z0-9])\u30fc", "-", text)


def english_twin(typed: str) -> str:
    """Gives `plain_signs`, with the digits of any script as 0 to 9."""
    return "".join(str(unicodedata.decimal(char, char)) for char in plain_signs(typed))
