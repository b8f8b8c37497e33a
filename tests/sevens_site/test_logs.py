import logging

import pytest

from sevens_site.logs import Discreet

ERROR = ValueError('violates a constraint\nDETAIL:  Failing row contains (1, [["4C", "QH"]]).')


@pytest.mark.parametrize("shown", [str, repr], ids=["as Django logs it", "as Celery logs it"])
def test_a_quoted_row_is_left_out(shown):
    logged = Discreet().format(logging.makeLogRecord({"msg": shown(ERROR)}))
    assert ("violates a constraint" in logged, "4C" in logged) == (True, False)


def test_a_seed_is_left_out():
    assert Discreet().format(logging.makeLogRecord({"msg": f"no {'0c' * 32} here"})) == "no (left out) here"
