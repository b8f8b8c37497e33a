import logging

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.views.debug import ExceptionReporter

from sevens_site.logs import Discreet


class TracebackOnly(ExceptionReporter):
    """The error page under `SEVENS_DEBUG`. Django's own shows variables and settings, and so hands and passwords."""

    def get_traceback_text(self) -> str:
        return Discreet().format(logging.makeLogRecord({"exc_info": (self.exc_type, self.exc_value, self.tb)}))

    def get_traceback_html(self) -> SafeString:
        return format_html("<!doctype html><title>Server error</title><pre>{}</pre>", self.get_traceback_text())
