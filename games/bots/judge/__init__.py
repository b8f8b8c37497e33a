"""Values each card that a seat could play, on what that seat can see. Hints and reviews share it.

Importing this loads NumPy, so the site does so where it first needs a judgement.
"""

from games.bots.judge.judgement import HINT_EFFORT, REVIEW_EFFORT, Judgement, Option, judge
from games.bots.judge.par import par

__all__ = ["HINT_EFFORT", "REVIEW_EFFORT", "Judgement", "Option", "judge", "par"]
