from datetime import timedelta

from django.utils.translation import gettext_noop

from games.match.formats import Format, register

RANKED = register(
    Format(
        name="ranked",
        kind="ranked",
        label=gettext_noop("Ranked"),
        title=gettext_noop("Ranked match"),
        is_rated=True,
        gives_up_after=timedelta(minutes=10),
    )
)
