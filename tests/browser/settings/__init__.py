"""Settings for the server of the browser tests. Under all of them the judge grades with no more effort than a hint's.

Any table that is open on a result has its rounds graded, whether or not the test looks at the grades.
"""

from games.bots import thinking

_grade = thinking.grade


def grade_quickly(*arguments):
    """Runs in the judge's own process."""
    from games.bots.judge import judgement

    judgement.REVIEW_EFFORT = judgement.HINT_EFFORT
    return _grade(*arguments)


thinking.grade = grade_quickly
