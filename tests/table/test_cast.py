"""One of the cast in a seat: who makes its moves, and what each part of the site says of it."""

import json
import re
from dataclasses import replace
from datetime import UTC
from unittest import mock

import pytest
from django.utils.html import strip_tags

from accounts.models import User
from games import seating
from games.bots import bot_for
from games.bots.arena import saving
from games.bots.cast import CAST
from games.features.profiles.exports import history_csv
from games.features.profiles.queries import against
from games.features.table.actions import ask_for_hint
from games.features.table.praise import praise
from games.match.formats import FORMATS, PRACTICE, Format
from games.match.terms import Level, Phase
from games.models import Match
from games.protocol.commands import CallLastRound, MarkAway, SetLevel, Undo
from games.queries import counted, last_practice_level
from games.records.checking import check
from games.rules import Refused, Why
from games.words.cast import cast_names
from games.words.language import ENGLISH
from harness.site import ROOT
from tests.tables import (
    FULL_OF_CHOICES,
    column,
    finish_on,
    game,
    known_deals,
    load,
    play_round,
    play_turn,
    practice,
    send,
    view,
)

THREE = ("pip", "hazel", "yew")


@pytest.fixture
def client(client, ana):
    client.force_login(ana)
    return client


def started_by(response):
    return response.url.split("/")[2]


def refusal(action, *args, **kwargs):
    with pytest.raises(Refused) as refused:
        action(*args, **kwargs)
    return refused.value.why


def test_every_character_has_a_name_in_python_and_in_the_browser():
    in_script = dict(re.findall(r'(\w+): gettext\("(\w+)"\)', (ROOT / "static/table/names.js").read_text()))
    assert list(cast_names(ENGLISH)) == list(CAST)
    assert cast_names(ENGLISH).items() <= in_script.items()


def test_each_characters_moves_are_its_own_and_a_spare_seat_plays_at_the_level(ana):
    code = practice(ana, "easy", FULL_OF_CHOICES, cast=("pip", "yew"))
    play_round(code)
    whole, unlike_the_level = load(code).whole, set()
    for index, (mover, move) in enumerate(zip(whole.play.movers, whole.moves, strict=True)):
        play = whole.play.before(index)
        then = replace(whole.public, scores=(), round=play.public_view)
        luck, seen = replace(whole, public=then).luck, play.view(mover)
        if mover:
            assert move == bot_for(("pip", "yew", "easy")[mover - 1]).choose(seen, luck())
            if move != bot_for("easy").choose(seen, luck()):
                unlike_the_level.add(mover)
    assert unlike_the_level == {1, 2}
    assert [seat.weakest_bot for seat in whole.public.seats] == [None, None, None, Level.EASY]


def test_the_cast_sit_in_order_of_play_after_the_player(ana):
    assert column(practice(ana, cast=("pip", "", "yew"), position=2), "character") == [None, "yew", None, "pip"]


@pytest.mark.parametrize("cast", [("hard",), (*THREE, "thorn")])
def test_only_the_cast_can_be_seated_and_only_where_there_is_room(ana, client, cast):
    with pytest.raises(ValueError, match="cannot sit"):
        practice(ana, cast=cast)
    response = client.post("/play/", {"cast": cast})
    assert (response.status_code, "cast: " in response.text, Match.objects.exists()) == (400, True, False)


def test_a_view_gives_a_character_its_own_name_and_face_and_no_level_or_rating(ana):
    _, pip, moss, _ = view(practice(ana, "hard", cast=["pip"]))["seats"]
    fields = ("name", "face", "character", "bot")
    assert [pip[name] for name in (*fields, "rating")] == ["Pip", "cast-pip", "pip", None, None]
    assert [moss[name] for name in fields] == ["Moss", "bot-2", None, "hard"]
    assert moss["rating"]


def test_no_page_gives_the_cast_a_level_or_another_bots_name(ana, client):
    code = practice(ana, "hard", cast=THREE)
    at = f"/tables/{code}/"
    pages = [client.get(path).text for path in (at, f"{at}screen/")]
    pages.append(re.search(r"<p>\s*<span>[^\n]*\s*.*last played", client.get("/").text)[0])
    finish_on(code, 10, 60, 70, 110)
    pages += [client.get(path).text for path in (at, f"{at}report/", f"{at}rounds/1/?seat=1", "/players/ana/")]
    for page in (*pages, "".join(history_csv(ana, UTC, ""))):
        assert all(name in page for name in ("Pip", "Hazel", "Yew"))
        assert not re.search(r"Hard bot|Ivy|Moss|Fern|>pip<|#bot-", page)
    assert 'data-opens="phrases"' not in pages[0]


@pytest.mark.parametrize(
    ("player", "cast", "shown"),
    [
        ("ana", ("pip", "yew", "pip"), ["ana", "Pip", "Yew", "Pip #2"]),
        ("PIP", ("pip", "yew", "pip"), ["PIP", "Pip #2", "Yew", "Pip #3"]),
    ],
)
def test_a_character_is_numbered_after_any_namesake(db, player, cast, shown):
    assert column(practice(User.objects.create_user(player), cast=cast), "name") == shown


def test_a_history_finds_a_character_by_its_name_and_not_by_its_seats(ana):
    practice(ana, cast=["pip"])
    found = [against(ana.seats.all(), name).count() for name in ("pip", "Ivy", "Moss", "Yew")]
    assert found == [1, 0, 1, 0]


def test_the_sites_record_and_the_arenas_name_a_character_alike_and_verify(ana, client, tmp_path):
    play_round(code := practice(ana, "hard", cast=["pip"], **game("classic", players=3)))
    saving.save(tmp_path, 1, ["easy", "Pip", "hard"], [load(code).play])
    for record in (client.get(f"/tables/{code}/record.json").json(), json.loads(next(tmp_path.iterdir()).read_text())):
        check(record)
        assert record["format"] == "sevens-match/2"
        assert record["seats"][1] == {"name": "Pip", "bot": None, "character": "pip"}
        assert record["seats"][2]["bot"] == "hard"


def test_the_admin_says_what_played_each_seat(ana, admin_client):
    match = load(practice(ana, "easy", cast=["pip"])).id
    assert "pip, easy, easy" in admin_client.get(f"/admin/games/match/{match}/change/").text


def test_beating_the_cast_is_not_beating_hard(ana):
    said = []
    for cast in (THREE, ["pip"], ()):
        finish_on(code := practice(ana, "hard", cast=cast), 10, 60, 70, 110)
        table = load(code).public
        said.append(praise(table, table.seats[0], ana))
    assert ["Hard" in each for each in said] == [False, False, True]


def test_play_again_is_against_the_same_opponents_and_offers_no_harder_level(ana, client):
    finish_on(code := practice(ana, "easy", cast=("yew", "", "pip")), 10, 60, 70, 110)
    page = client.get(f"/tables/{code}/").text
    assert "Take on" not in strip_tags(page)
    sent = {"cast": re.findall(r'name="cast" value="(\w*)"', page), "level": re.findall(r'"level" value="(\w+)"', page)}
    again = started_by(client.post("/play/", sent))
    assert (column(again, "name"), view(again)["level"]) == (["ana", "Yew", "Moss", "Pip"], "easy")


@pytest.mark.parametrize(("seat", "characters"), [(0, [None, *THREE]), (2, [None, "pip", None, "yew"])])
def test_playing_on_from_a_review_keeps_the_cast_in_their_seats(ana, client, seat, characters):
    play_round(code := practice(ana, cast=THREE))
    single = started_by(client.post(f"/tables/{code}/rounds/1/play-on/", {"seat": seat, "turn": 5}))
    assert column(single, "character") == characters


def test_practice_with_the_cast_has_hints_and_undo_but_no_levels(ana, client):
    practice(ana, "hard")
    play_turn(code := practice(ana, cast=["pip"]))
    page = client.get(f"/tables/{code}/").text
    assert [f'id="{name}"' in page for name in ("hint", "undo", "level")] == [True, True, False]
    assert 'name="mute_phrases"' in page
    assert refusal(send, code, ana, SetLevel(Level.EASY)) is Why.CAST_HAS_NO_LEVEL
    with mock.patch("games.bots.thinking.think") as think:
        ask_for_hint(code=code, player=ana.pk, version=load(code).version)
    think.assert_called_once()
    send(code, ana, Undo(load(code).version))
    assert load(code).moves == ()
    assert last_practice_level(ana) == "hard"


@pytest.fixture
def unaided(ana):
    """A match against the cast in a format that is solo and allows nothing more."""
    alone = Format(name="alone", kind="alone", label=PRACTICE.label, title=PRACTICE.title, is_solo=True)
    with mock.patch.dict(FORMATS, alone=alone):
        with known_deals():
            code = seating.start_alone(alone, player=ana, cast=THREE)
        play_turn(code)
        yield code


def test_a_format_with_no_help_refuses_it_and_shows_none(ana, client, unaided):
    version, at = load(unaided).version, f"/tables/{unaided}/"
    assert refusal(ask_for_hint, code=unaided, player=ana.pk, version=version) is Why.NO_HINTS_HERE
    commands = (Undo(version), SetLevel(Level.EASY), CallLastRound(), MarkAway(0))
    whys = [Why.NO_UNDO_HERE, Why.LEVEL_IS_FIXED, Why.LENGTH_IS_FIXED, Why.NOT_STALLING]
    assert [refusal(send, unaided, ana, command) for command in commands] == whys
    assert not re.search(r'id="(hint|undo|level)"|class="last-round"|Ask for a hint', client.get(at).text)
    assert not any(view(unaided, ana)[name] for name in ("can_undo", "can_call_last_round"))
    assert [client.get(f"{at}rounds/1/").status_code, client.post(f"{at}rounds/1/play-on/").status_code] == [404, 404]
    assert client.get(f"{at}record.json").json()["rounds"] == []


def test_leaving_while_ahead_is_no_win(ana, unaided):
    finish_on(unaided, 0, 60, 70, 90)
    table = seating.leave(code=unaided, player=ana.pk)
    assert (table.phase, table.rounds_scored) == (Phase.ABANDONED, 1)
    assert [seat.place for seat in table.seats] == [None] * 4
    assert not counted(ana.seats.all()).exists()
