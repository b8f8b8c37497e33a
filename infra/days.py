"""The site's own calendar, which is the same for every visitor."""

from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.timesince import timeuntil
from django.utils.translation import gettext

A_DAY = timedelta(days=1)


def today() -> date:
    return day_of(timezone.now())


def day_of(moment: datetime) -> date:
    return timezone.localdate(moment, settings.SEVENS_TIME_ZONE)


def end_of(day: date) -> datetime:
    """Gives the moment in UTC, because Python subtracts two times in one zone as if the clocks never changed."""
    return datetime.combine(day + A_DAY, time(), settings.SEVENS_TIME_ZONE).astimezone(UTC)


def time_until(moment: datetime) -> str:
    """Says how long is left in the reader's language, and never less than a minute."""
    now = timezone.now()
    return timeuntil(max(moment.astimezone(UTC), now + timedelta(minutes=1)), now)


def in_utc(moment: datetime) -> str:
    """Writes a moment in the reader's language, for where no script can put it in their own zone."""
    return gettext("%(day)s, %(time)s UTC") % {"day": date_format(moment), "time": f"{moment:%H:%M}"}
