"""What a chat shows of a link."""

import html
import re

from games import seating
from tests.tables import room


def preview(page):
    return {name: html.unescape(text) for name, text in re.findall(r'property="og:(\S+)" content="([^"]*)"', page.text)}


def test_an_invitation_names_its_host_and_has_a_picture(client, ana, ben, settings):
    settings.SEVENS_URL = "https://cards.example.org"
    ana.username = "O'Neil"
    ana.save()
    code = room(ana, ben)
    shown = preview(client.get(f"/tables/{code}/"))
    assert shown["title"] == "O'Neil invites you to a game of Sevens"
    assert shown["description"].startswith("Two seats are free.")
    assert shown["url"] == f"https://cards.example.org/tables/{code}/"
    assert shown["image"] == "https://cards.example.org/static/pictures/preview.png"
    seating.start(code=code, player=ana.pk)
    assert preview(client.get(f"/tables/{code}/"))["title"] == "Sevens, the card game for three to eight"


def test_a_request_for_another_host_is_still_turned_away_politely(client, db):
    answer = client.get("/", headers={"Host": "elsewhere.example"})
    assert (answer.status_code, preview(answer)) == (400, {})
