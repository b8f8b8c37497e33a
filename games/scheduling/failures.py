import logging
import traceback

logger = logging.getLogger(__name__)


def log_failure(code: str, thinker: str, error: Exception) -> None:
    """Logs an error's kind and where it came from, but not its message, which could name a hidden card."""
    where = "".join(traceback.format_tb(error.__traceback__))
    logger.error("Match %s: the %s failed with %s\n%s", code, thinker, type(error).__name__, where)
