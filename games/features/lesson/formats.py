from dataclasses import replace

from django.utils.translation import gettext_noop

from games.match.formats import PRACTICE, register

GUIDED = register(
    replace(
        PRACTICE,
        name="guided",
        title=gettext_noop("The guided round"),
        teaches=True,
        is_single_round=True,
        offers_levels=False,
        may_cut_short=False,
        in_statistics=False,
    )
)
