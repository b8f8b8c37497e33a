"""What the table's templates show of cards that were given or discarded."""

import re

import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags

from accounts.models import User
from games.features.table.scene import Scene
from games.rules import Card
from tests.tables import casual, game, load, play_round, take_one_turn, view


def scene_of(code, player, **changed):
    return Scene(view(code, player) | changed, load(code).round, player or User())


def test_a_hand_is_laid_out_afresh_whenever_it_is_given_a_card(four):
    code, gifts = casual(*four[:3], **game("ristiseiska_given", players=3)), 0
    while (seen := view(code, four[0]))["phase"] == "playing":
        places = scene_of(code, four[0]).hand
        assert [str(card) for card in places if card] == seen["hand"]
        if seen["movers"][-2:-1] == [0] and seen["moves"][-1].startswith("give"):
            assert None not in places[: len(seen["hand"])]
            gifts += 1
        take_one_turn(code)
    assert gifts


@pytest.fixture
def scored(four):
    play_round(code := casual(*four, **game("pai_qi")))
    return code


def test_a_result_shows_the_discards_that_each_seat_pays_for(scored, client):
    seen, page = view(scored), client.get(f"/tables/{scored}/?parts=yes").text
    rows = dict(re.findall(r'data-standing="(\d)"(.*?)</li>', page, re.DOTALL))
    for seat in scene_of(scored, None).seats:
        own = [move for move, mover in zip(seen["moves"], seen["movers"], strict=True) if mover == seat["position"]]
        assert seat["paid_for"] == sorted(Card.parse(move[5:]) for move in own if move.startswith("drop"))
        assert sum(card.rank for card in seat["paid_for"]) == seat["penalty"].points
        assert rows[str(seat["position"])].count('<span class="card ') == len(seat["paid_for"])
    assert ("share round 1" if seen["round_places"].count(1) > 1 else "won round 1") in page
    assert "went out" not in page.lower()


def test_seats_whose_discards_cost_the_same_share_the_round_and_its_star(scored, four):
    scene = scene_of(scored, four[2], scores=[[5, 9, 5, 20]], round_places=[1, 3, 1, 4])
    context = {"scene": scene, "view": scene.view, "table": load(scored).public}
    heading = strip_tags(render_to_string("table/result/heading.html", context))
    assert heading.strip() == "You and ana share round 1"
    assert [cost.place == 1 for cost in scene.sheet[0]] == [True, False, True, False]
