from django.utils.translation import gettext_noop

from games.match.formats import Format, register

TOUR = register(
    Format(
        name="tour",
        kind="tour",
        label=gettext_noop("Tour"),
        title=gettext_noop("The tour"),
        is_solo=True,
        lists_itself=True,
    )
)
