from dataclasses import replace

from django.utils.translation import gettext_noop

from games.match.formats import PRACTICE, register

SINGLE_ROUND = register(
    replace(
        PRACTICE,
        name="single_round",
        title=gettext_noop("A single round"),
        is_single_round=True,
        may_cut_short=False,
        in_statistics=False,
    )
)
