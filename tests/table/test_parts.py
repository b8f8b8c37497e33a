import re

from tests.tables import play_round, practice

FETCHED_AGAIN = ("result", "sheet", "terms", "rule-lines")


def test_an_open_table_can_fetch_its_result_without_the_rest_of_its_page(client, ana):
    play_round(code := practice(ana))
    client.force_login(ana)
    whole, parts = (client.get(f"/tables/{code}/{query}").text for query in ("", "?parts=yes"))
    ids = set(re.findall(r' id="([^"]+)"', parts))
    assert ids >= set(FETCHED_AGAIN)
    assert "hand" not in ids
    assert parts.split("</section>")[0].strip() in whole
