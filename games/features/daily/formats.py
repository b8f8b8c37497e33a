from django.utils.translation import gettext_noop

from games.match.formats import Format, register

DAILY = register(
    Format(
        name="daily",
        kind="daily",
        label=gettext_noop("Daily deal"),
        title=gettext_noop("Daily deal"),
        is_solo=True,
        bots_see_totals=False,
        lists_itself=True,
    )
)
