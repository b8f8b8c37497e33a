import json
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils import translation
from django.utils.html import strip_tags

from accounts.models import User
from games import seating
from games.bots.cast import CAST
from games.bots.measured import Measured, measured
from games.features.tour import character_views
from games.features.tour.characters import PERSONAS
from games.features.tour.stops import STOPS
from games.match.formats import PRACTICE
from games.models import Match
from games.rules import GAMES, Game
from games.words.names import width_of
from tests.tables import load, practice

pytestmark = pytest.mark.usefixtures("db")

BUBBLE_LETTERS = 44


@pytest.fixture
def known_figures(monkeypatch):
    """Makes each of the cast stronger than the one before, by ever more."""
    wins = {name: (index + 2) ** 2 / 400 for index, name in enumerate(CAST)} | {
        "easy": 0.05,
        "medium": 0.24,
        "hard": 0.5,
    }
    figures = {
        name: Measured(2000, won, won - 0.01, won + 0.02, 0.93, 0.41, Game.CLASSIC) for name, won in wins.items()
    }
    monkeypatch.setattr(character_views, "measured", figures.get)
    return figures


def words_of(response):
    return " ".join(strip_tags(response.text).split())


def test_each_of_the_cast_has_a_face_and_lines_of_their_own():
    assert list(PERSONAS) == list(CAST)
    faces = Path(finders.find("pictures/faces.svg")).read_text()
    assert set(re.findall(r'id="cast-(\w+)"', faces)) >= set(CAST)
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            lines = [str(line) for persona in PERSONAS.values() for line in persona.lines.values()]
        assert len(set(lines)) == len(lines)
        assert [line for line in lines if width_of(line) > BUBBLE_LETTERS] == []


@pytest.mark.usefixtures("known_figures")
def test_the_list_ranks_the_cast_among_the_levels(client):
    page = client.get("/opponents/")
    assert re.findall(r'href="/opponents/(\w+)/"', page.text) == list(CAST)
    assert re.search(r"Poppy .* 4% Easy bot 5% Rowan .* 6% .* Medium bot 24% .* Hard bot 50%", words_of(page))


@pytest.mark.usefixtures("known_figures")
def test_a_page_gives_what_the_arena_measured(client):
    words = words_of(client.get("/opponents/tansy/"))
    assert "Tansy won 9% of 2,000 classic matches against three Medium bots." in words
    assert "between 8% and 11%." in words
    assert "Easy bot 5% Tansy 9% Medium bot 24% Hard bot 50%" in words
    assert "in Classic Sevens, and how often a Hard bot would have: Tansy 93% Hard bot 41%" in words


def test_one_with_no_habit_has_no_figures_for_it(client):
    assert "How often" in words_of(client.get("/opponents/yew/"))
    assert "How often" not in words_of(client.get("/opponents/oak/"))


@pytest.mark.parametrize("name", CAST)
def test_a_page_links_to_the_stops_where_they_play(client, name):
    linked = re.findall(r'href="/tour/#stop-(\d+)"', client.get(f"/opponents/{name.upper()}/").text)
    assert linked == [str(stop.number) for stop in STOPS if name in stop.opponents]


@pytest.mark.parametrize("name", ["ivy", "hard"])
def test_nobody_else_has_a_page(client, name):
    assert client.get(f"/opponents/{name}/").status_code == 404


def test_a_newcomer_practises_in_the_game_where_the_habit_shows(client, known_figures):
    known_figures["foxglove"] = known_figures["foxglove"]._replace(game=Game.SHICHI_NARABE)
    page = client.get("/opponents/foxglove/")
    assert "Shichi Narabe Also at the table: Hazel and Thorn" in words_of(page)
    form = re.search(r'(?s)action="/play/".*?</form>', page.text)[0]
    fields = urlencode(re.findall(r'name="(\w+)" value="(\w*)"', form))
    response = client.post("/play/", fields, content_type="application/x-www-form-urlencoded")
    code = Match.objects.get().code
    table = load(code).public
    assert response.url == f"/tables/{code}/"
    assert (table.format, table.rules) == (PRACTICE, GAMES[Game.SHICHI_NARABE])
    assert [seat.character for seat in table.seats] == ["", "foxglove", "hazel", "thorn"]
    assert table.seats[0].player == User.objects.get().pk


def test_foxglove_is_measured_where_a_pass_may_be_chosen():
    assert measured("foxglove").game is Game.SHICHI_NARABE


def test_only_a_table_with_the_cast_loads_their_lines(client, ana):
    client.force_login(ana)
    assert "tour/lines" not in client.get(f"/tables/{practice(ana)}/").text
    page = client.get(f"/tables/{seating.start_alone(PRACTICE, player=ana, cast=('yew',))}/").text
    assert "tour/lines" in page
    assert json.loads(re.search(r'id="cast-lines"[^>]*>(.*?)</', page)[1]) == [None, PERSONAS["yew"].lines, None, None]
