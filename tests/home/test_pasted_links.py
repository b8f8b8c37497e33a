from urllib.parse import quote

import pytest

from accounts.models import User
from tests.tables import play_round, practice


@pytest.mark.parametrize("after", [")", ",", ").", "!", ">", "\u201d", "\u3002", " ", "\u200b", "*_"])
def test_a_link_works_with_a_sentences_punctuation_after_it(client, ana, after):
    User.objects.create_user("J.R.")
    play_round(code := practice(ana))
    table = f"/tables/{code}/"
    for path in (table, f"{table}rounds/1/", f"{table}record.json", "/players/ana/", "/lobby/", "/"):
        for pasted in {path + after, path.upper() + after, "/" + path.strip("/") + after}:
            page = client.get(quote(pasted), follow=True)
            assert page.status_code == 200, pasted
            assert page.resolver_match.url_name == client.get(path).resolver_match.url_name
    assert client.get(quote("/players/J.R./" + after), follow=True).context["player"].username == "J.R."


def test_a_link_works_in_capitals_and_keeps_its_turn(client, ana):
    play_round(code := practice(ana))
    for pasted in (f"/TABLES/{code}/ROUNDS/1/?SEAT=2&TURN=12", f"/tables/{code}/rounds/1/?seat=2&turn=12)."):
        page = client.get(pasted, follow=True)
        assert (page.context["seat"].position, page.context["turn"]) == (2, 12)
    assert client.get("/tables/", {"code": f"(HTTP://X/TABLES/{code}/),"}).url == f"/tables/{code}/"


@pytest.mark.parametrize("path", ["/tables/NOSUCHCODE/)", "/NOWHERE/", "/players/nobody/,", "//example.org/)"])
def test_a_link_to_nothing_is_still_not_found(client, db, path):
    assert client.get(f"http://testserver{path}", follow=True).status_code == 404


@pytest.mark.parametrize(
    ("typed", "turn"), [("a" * 60_000 + "1", 1), ("-3", 1), (" 7,8", 7)], ids=["long", "-3", "7,8"]
)
def test_a_turn_is_the_number_that_it_starts_with(client, ana, typed, turn):
    play_round(code := practice(ana))
    assert client.get(f"/tables/{code}/rounds/1/", {"turn": typed}).context["turn"] == turn
