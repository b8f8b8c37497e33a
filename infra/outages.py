"""An outage gets one line in the log, however many requests, sockets and tasks run into it."""

import logging
import time

import psycopg
from django import db
from kombu.exceptions import OperationalError as BrokerError
from redis import RedisError

SERVICE_IS_AWAY = (db.OperationalError, db.InterfaceError, psycopg.OperationalError, RedisError, BrokerError)
QUIET_SECONDS = 30  # With no word of it for this long, an outage is over.

_lasts_until = 0.0


def note_recovery() -> None:
    global _lasts_until
    _lasts_until = 0.0


def is_under_way() -> bool:
    return time.monotonic() <= _lasts_until


class OncePerOutage(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        # Noted on the record for the handlers after this one, since asking again would give another answer.
        is_worth_telling = vars(record)["is_worth_telling"] = self._is_news(record)
        return is_worth_telling

    def _is_news(self, record: logging.LogRecord) -> bool:
        global _lasts_until
        if getattr(record, "status_code", None) == 503:
            return False  # Whatever gave that answer has said why.
        quoted = [*(record.args if isinstance(record.args, tuple) else ()), *(record.exc_info or ())]
        error = next((each for each in quoted if isinstance(each, SERVICE_IS_AWAY)), None)
        if not error and record.name != "psycopg.pool":
            return True
        is_news, _lasts_until = not is_under_way(), time.monotonic() + QUIET_SECONDS
        said = record.getMessage()
        said += "" if not error or str(error) in said else f": {error}"
        record.msg, record.args = "%s (no more is logged of this outage)", (" ".join(said.split()),)
        record.exc_info = record.exc_text = None
        return is_news
