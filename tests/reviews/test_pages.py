import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from games.features.reviews.models import Review
from games.features.reviews.queries import replay_of
from games.models.hidden import MoveRow, RoundRow, SecretRow
from games.rules import seed_of
from games.rules.remarks import Effect, Remark
from harness.visitor import code_in
from tests.positions import cards
from tests.reviews.games import option
from tests.tables import FULL_OF_CHOICES, deal_next, play_round, practice, view


@pytest.fixture
def code(client, ana):
    client.force_login(ana)
    code = practice(ana, secret=FULL_OF_CHOICES)
    play_round(code)
    deal_next(code)
    return code


@pytest.mark.parametrize("number", [0, 2, 3, 10**30, -1])
def test_only_a_scored_round_can_be_reviewed_or_played_on_from(client, code, number):
    path = f"/tables/{code}/rounds/{number}/"
    answers = client.get(path), client.get(path + "grades/"), client.post(path + "play-on/")
    assert [answer.status_code for answer in answers] == [404] * 3


def test_a_review_holds_nothing_of_the_round_under_way(client, code):
    page = client.get(f"/tables/{code}/rounds/1/")
    assertContains(page, "Matches the fingerprint")
    assertNotContains(page, seed_of(SecretRow.objects.get().secret, 2))


def test_a_deal_that_was_tampered_with_is_called_out(client, code):
    RoundRow.objects.filter(number=1).update(seed="0" * 64)
    assertContains(client.get(f"/tables/{code}/rounds/1/"), "does not match the fingerprint")


def test_a_turn_or_seat_out_of_range_is_the_nearest_one(client, code):
    def shown(query):
        script = client.get(f"/tables/{code}/rounds/1/?{query}").context["script"]
        return script["turn"], script["seat"]

    end = len(replay_of(code, 1, None).play.moves) + 1
    queries = ("turn=17&seat=2", "turn=-4&seat=9", "turn=9999", "turn=x&seat=", "turn=" + "9" * 5000)
    assert list(map(shown, queries)) == [(17, 2), (1, 3), (end, 0), (1, 0), (end, 0)]


def test_only_a_difference_beyond_the_noise_is_a_mistake_or_a_cost(client, code):
    def graded(index, cost, margin, mistake):
        played = replay.play.moves[index]
        best = next(card for card in replay.seen_at(index, 0).playable if card != played)
        return [option(best, opening), option(played, of_a_seat, cost, margin, is_mistake=mistake)]

    opening = Remark(Effect.OPENS_OWN, own=1, named=cards("K♠"))
    of_a_seat = Remark(Effect.SHUTS_OUT_PASSLESS, *cards("6♣"), seat=2)
    replay = replay_of(code, 1, None)
    costs = [(4, 1, True), (3, 5, False), (1, 0.5, False)]
    grades = {index: graded(index, *cost) for index, cost in zip(replay.choices_of(0), costs, strict=False)}
    Review.objects.create(
        round=replay.round.number, seat_id=replay.table.seats[0].id, grades=grades, par=9, par_as_dealt=14.2
    )
    page = client.get(f"/tables/{code}/rounds/1/")
    assert [turn.verdict for turn in page.context["verdicts"].turns] == ["mistake", "good", "slight"]
    for words in (
        "<dd>9</dd>",
        "<dd>+5</dd>",
        "cards lay: <b>+5</b>",
        "cost about 4 points",
        "1 mistake</b>",
        "your K♠",
        f"opens nothing for {replay.table.seats[2].name}, who",
    ):
        assertContains(page, words)
    assert page.context["turn"] == replay.choices_of(0)[0] + 1
    assert client.get(f"/tables/{code}/rounds/1/?turn=1").context["turn"] == 1
    client.logout()
    assertContains(client.get(f"/tables/{code}/rounds/1/"), "their K♠")


def test_a_stranger_with_the_code_may_play_on_but_not_from_the_end(client, code):
    client.logout()
    single = code_in(client.post(f"/tables/{code}/rounds/1/play-on/", {"turn": "999", "seat": "1"}).url)
    start = client.get(f"/tables/{single}/").context["view"]
    assert len(replay_of(code, 1, None).play.moves) - len(start["moves"]) <= 4
    assert (start["you"], start["turn"], start["can_undo"]) == (1, 1, False)
    play_round(single)
    assertContains(client.get(f"/tables/{single}/"), f"/tables/{code}/rounds/1/?seat=1")
    assertNotContains(Client().get(f"/tables/{single}/"), code)


def test_a_finished_match_has_a_chart_and_a_link_to_each_round(client, code):
    while view(code)["phase"] != "finished":
        play_round(code)
        deal_next(code)
    page = client.get(f"/tables/{code}/report/")
    for number in range(1, view(code)["round"] + 1):
        assertContains(page, f'href="/tables/{code}/rounds/{number}/" aria-label="Review round {number}"')
    lines, colours = zip(*(chart := page.context["scene"].chart).lines, strict=True)
    assert colours == (0, 1, 2, 3)
    assert {line.split()[0] for line in lines} == {"0.0,100.0"}
    assert 0 <= min(float(line.rpartition(",")[2]) for line in lines) < 100
    assert chart.scale[-1] >= 100


def test_choices_that_a_bot_made_are_not_put_down_to_the_player(client, code):
    replay = replay_of(code, 1, None)
    MoveRow.objects.update(made_by="bot")
    Review.objects.create(round=replay.round.number, seat_id=replay.table.seats[0].id, par=9, par_as_dealt=9)
    assertContains(client.get(f"/tables/{code}/rounds/1/"), f"{len(replay.choices_of(0))} choices were made for you")


def test_playing_on_says_where_it_starts_and_its_review_blames_nobody_for_what_came_before(client, code):
    page = client.post(f"/tables/{code}/rounds/1/play-on/", {"turn": "999"}, follow=True)
    single, turn = page.context["code"], len(page.context["view"]["moves"]) + 1
    assertContains(page, f"This starts from turn {turn}")
    play_round(single)
    replay = replay_of(single, 1, None)
    Review.objects.create(round=replay.round.number, seat_id=replay.table.seats[0].id, par=9, par_as_dealt=9)
    review = client.get(f"/tables/{single}/rounds/1/")
    assertContains(review, f"began at turn {turn}")
    for untrue in ("made for you", "Every move was forced"):
        assertNotContains(review, untrue)
    assertNotContains(client.post(f"/tables/{code}/rounds/1/play-on/", {"turn": "5"}, follow=True), "This starts from")


def test_a_reviews_link_is_one_that_others_can_open(client, settings, ana):
    settings.NETWORK_ADDRESS = "192.168.1.9"
    play_round(code := practice(ana))
    page = client.get(f"/tables/{code}/rounds/1/", headers={"host": "127.0.0.1:8000"})
    assert page.context["script"]["address"] == f"http://192.168.1.9:8000/tables/{code}/rounds/1/"
