"""No means no, in every form that asks."""

import pytest
from pytest_django.asserts import assertContains

from accounts.models import User
from games import seating
from games.features.clubs.forms import EntryForm
from games.features.ranked.models import Ticket
from games.features.rematches import actions as rematches
from games.models import Match
from harness.visitor import code_in
from tests.tables import casual, column, game, play_to_the_end, room, view

NOES = ["no", " No", "off", "0", "false", ""]
YESES = ["on", "yes", "YES ", "1", "true"]
ANSWERS = [(word, word in YESES) for word in NOES + YESES]


@pytest.fixture
def anas(client, ana):
    client.force_login(ana)
    return client


def test_only_yes_adds_a_seat(client, four):
    code = room(*four)
    for word in (*NOES, "on", "yes"):
        client.post(f"/tables/{code}/join/", {"add_seat": word})
        assert len(column(code, "name")) == (5 if word == "yes" else 4)


def test_only_yes_adds_a_seat_at_a_rematch(anas, four):
    play_to_the_end(code := casual(*four))
    [rematch] = {rematches.ask(code=code, player=each) for each in four[1:]}
    seating.choose_game(code=rematch, player=four[1].pk, **game("classic", players=3))
    for word in (*NOES, "on", "yes"):
        anas.post(f"/tables/{code}/rematch/", {"add_seat": word})
        assert len(column(rematch, "name")) == (4 if word == "yes" else 3)


def test_only_yes_blocks_a_player(anas, ana, ben):
    code = casual(ana, ben)
    for word in ("no", "yes"):
        anas.post(f"/tables/{code}/nuisance/", {"player": ben.pk, "about": "cheating", "block": word})
        assert ana.blocks.exists() is (word == "yes")


@pytest.mark.parametrize(("word", "meant"), ANSWERS)
def test_a_tick_box_takes_a_word_as_it_is_meant(anas, ana, word, meant):
    assert view(code_in(anas.post("/tables/new/", {"listed": word}).url))["listed"] is meant
    anas.post("/ranked/join/", {"wait_for_people": word})
    assert Ticket.objects.get().wait_for_people is meant
    User.objects.update(sound=not meant)
    anas.post("/accounts/options/", {"only": "sound", "sound": word})
    assert User.objects.get().sound is meant
    assert (form := EntryForm({"entry": 1, "is_in": word})).is_valid()
    assert form.cleaned_data["is_in"] is meant


@pytest.mark.parametrize(
    ("route", "field"),
    [("/tables/new/", "listed"), ("/ranked/join/", "wait_for_people"), ("/accounts/options/", "autoplay")],
)
def test_a_word_that_is_neither_is_a_bad_field(anas, route, field):
    assertContains(anas.post(route, {"only": field, field: "never"}), "never is not one of", status_code=400)
    assert (Match.objects.count(), Ticket.objects.count(), User.objects.get().autoplay) == (0, 0, None)


def test_a_tick_box_is_drawn_inside_its_label(anas):
    assertContains(anas.get("/options/"), '<label class="tick"><input type="checkbox" name="sound"')


@pytest.mark.parametrize(("word", "is_ticked"), [("no", False), ("on", True)])
def test_a_refused_form_shows_the_tick_as_it_was_meant(anas, word, is_ticked):
    form = anas.post("/tables/new/", {"listed": word, "clock": "7"}).context["form"]
    assert ("checked" in str(form["listed"])) is is_ticked
