import logging

import pytest

from sevens_site.logs import RedactingFormatter

ERROR = ValueError('violates a constraint\nDETAIL:  Failing row contains (1, [["4C", "QH"]]).')


@pytest.mark.parametrize("shown", [str, repr], ids=["as Django logs it", "as Celery logs it"])
def test_a_quoted_row_is_left_out(shown):
    logged = RedactingFormatter().format(logging.makeLogRecord({"msg": shown(ERROR)}))
    assert ("violates a constraint" in logged, "4C" in logged) == (True, False)


def test_a_seed_is_left_out():
    assert RedactingFormatter().format(logging.makeLogRecord({"msg": f"no {'0c' * 32} here"})) == "no (left out) here"


@pytest.mark.parametrize("accept", ["text/html", "text/plain"])
def test_the_debug_page_shows_the_error_and_no_variable_or_setting(client, db, settings, monkeypatch, accept):
    def fail(*args, **kwargs):
        hand = f"{9}H {10}H"
        return len(hand) / 0

    settings.DEBUG, settings.SEVENS_CONTACT, client.raise_request_exception = True, "hunter2", False
    monkeypatch.setattr("games.features.operating.views.render", fail)
    page = client.get("/privacy/", headers={"Accept": accept}).text
    assert [word in page for word in ("ZeroDivisionError", "9H 10H", "hunter2")] == [True, False, False]
