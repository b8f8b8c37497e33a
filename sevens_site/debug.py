import logging

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.views.debug import ExceptionReporter

from sevens_site.logs import RedactingFormatter


class TracebackOnly(ExceptionReporter):
    """The error page under `SEVENS_DEBUG`. Django's own shows variables and settings, and so hands and passwords."""

    def get_traceback_text(self) -> SafeString:
        record = logging.makeLogRecord({"exc_info": (self.exc_type, self.exc_value, self.tb)})
        return SafeString(RedactingFormatter().format(record))  # It is sent as plain text.

    def get_traceback_html(self) -> SafeString:
        return format_html("<!doctype html><title>Server error</title><pre>{}</pre>", escape(self.get_traceback_text()))
