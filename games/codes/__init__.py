"""A table's code: too long to guess, and easy to read aloud."""

import re
import secrets
import unicodedata

# No vowels, so no words; nothing that looks like 0 or 1.
ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
LENGTH = 10


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def tidy(typed: str) -> str:
    """Drops spaces and signs, including what a Japanese keyboard gives for a hyphen, and reads any script's digits."""
    kept = re.sub(r"[\W_\u30fc]", "", unicodedata.normalize("NFKC", typed))
    return "".join(str(unicodedata.decimal(char, char)) for char in kept).upper()


def spaced(code: str) -> str:
    return f"{code[: LENGTH // 2]} {code[LENGTH // 2 :]}"


class CodeConverter:
    regex = "[^/]{1,40}"

    def to_python(self, value: str) -> str:
        if not re.fullmatch(self.regex, code := tidy(value)):
            raise ValueError("Nothing like a code")
        return code

    def to_url(self, value: str) -> str:
        return value
