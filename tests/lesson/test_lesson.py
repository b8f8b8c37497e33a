from random import Random

import pytest

from accounts.models import User
from games.bots import bot_for
from games.features.lesson import script as lesson
from games.models import Match
from games.rules import DECK, PASS, parse_move
from harness.visitor import PASSWORD, code_in
from tests.positions import cards
from tests.tables import play_round, view


def after(moves, start=lesson.START):
    play = start
    for move in moves:
        play = play.play(0, move)
        while play.turn:
            seen = play.view(play.turn)
            play = play.play(play.turn, bot_for(lesson.LEVEL).choose(seen, Random()) if seen.playable else PASS)
    return play


def at(step):
    return after(map(parse_move, step.split()))


def test_the_deal_is_a_whole_deck():
    assert sorted(card for hand in lesson.START.deal for card in hand) == list(DECK)


@pytest.mark.parametrize("step", [step for step in lesson.SCRIPT if step not in ("stuck", "later")])
def test_the_coach_asks_only_for_a_move_that_is_legal_and_at_first_the_only_one(step):
    legal = at(step).view(0).legal
    assert parse_move(lesson.SCRIPT[step]["move"]) in legal
    assert len(legal) == 1 or len(step.split()) >= 4


def test_the_choice_is_as_the_coach_describes_it():
    assert at("7D 8D 4D pass").view(0).legal == cards("6♥ 8♥")
    [held_back] = cards("8♥")
    assert (len(held_back.beyond), held_back.beyond & lesson.START.deal[0]) == (5, frozenset())


def test_whoever_holds_the_card_back_goes_out_first_however_they_carry_on():
    def endings(play):
        if play.is_over:
            return {play.counts.index(0)}
        return {seat for move in play.view(0).legal for seat in endings(after([move], play))}

    assert endings(at("7D 8D 4D pass 6H 5H")) == {0}


def is_offered(client):
    return "Teach me" in client.get("/").text


@pytest.mark.parametrize("answer", ["/lesson/", "/lesson/decline/", "/play/"])
def test_it_is_offered_until_it_is_taken_or_declined_or_a_match_is_played(client, db, answer):
    assert is_offered(client)
    client.post(answer)
    assert not is_offered(client)
    client.post("/accounts/signup/", {"username": "ana", "password1": PASSWORD, "password2": PASSWORD})
    another_device = type(client)()
    another_device.force_login(User.objects.get(username="ana"))
    assert not is_offered(another_device)
    assert "Teach me" in another_device.get("/how-to-play/").text


def test_it_starts_afresh_each_time_and_counts_for_nothing(client, ana):
    client.force_login(ana)
    first, second = (code_in(client.post("/lesson/").url) for _ in range(2))
    assert (view(first)["phase"], view(second, ana)["legal"]) == ("abandoned", ["7D"])
    play_round(second)
    assert "lowest total wins" in client.get(f"/tables/{second}/").text
    assert not client.get("/players/ana/").context["page"]
    assert Match.objects.get(code=second).phase == "finished"
