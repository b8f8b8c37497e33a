import logging
import re

# PostgreSQL's errors quote the row or the statement, which may hold a hand, a seed or a password's hash.
QUOTED = re.compile(r"(DETAIL|CONTEXT|LINE \d+): .*")
SEED = re.compile(r"[0-9a-f]{64}")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SEED.sub("(left out)", QUOTED.sub(r"\1: (left out)", super().format(record)))
