from dataclasses import replace
from datetime import timedelta

from games.match.formats import CASUAL, register

# The table that a club always has.
DROP_IN = register(replace(CASUAL, name="drop_in", may_be_listed=False, may_be_slow=False, is_drop_in=True))
# A table at a night, which an organiser seats and ends.
ORGANISED = register(
    replace(
        CASUAL,
        name="organised",
        may_be_listed=False,
        may_be_slow=False,
        may_cut_short=False,
        takes_programs=False,
        keeps_pace=True,
        gives_up_after=timedelta(minutes=5),
    )
)
