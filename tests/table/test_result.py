"""What a result says: who won, one true thing that the player did well, and one next step."""

import re

import pytest
from django.utils.html import strip_tags

from games import seating
from games.features.table.praise import praise
from tests.tables import casual, deal_next, finish_on, game, guests, load, play_round, practice, ranked, room, view

WON, LOST = (50, 70, 90, 110), (110, 70, 90, 50)


@pytest.fixture
def anas(client, ana):
    client.force_login(ana)
    return client


def result_of(client, code):
    section = re.search(r'<section class="result.*?</section>', client.get(f"/tables/{code}/").text, re.DOTALL)
    return " ".join(strip_tags(section[0]).split())


def said_of(code, player):
    table = load(code).public
    return praise(table, table.seat_played_by(player.pk), player)


def finished(player, totals, **chosen):
    finish_on(code := practice(player, **chosen), *totals)
    return code


def test_bests_are_told_as_they_are_beaten_and_an_old_result_says_the_same(ana):
    first = finished(ana, WON)
    lower = finished(ana, (40, 70, 90, 110))
    third = finished(ana, WON)
    hard = finished(ana, WON, level="hard")
    other_game = finished(ana, (5, 3, 90, 110), **game("classic", target=99))
    assert [said_of(code, ana) for code in (first, lower, third, hard)] == [
        "That is your first win.",
        "40 is a new best for you under these rules. It was 50.",
        "That is 3 wins in a row.",
        "That is your first win against the Hard bots.",
    ]
    assert "new best" not in said_of(other_game, ana)


@pytest.mark.parametrize("name", ["classic", "fan_tan", "shichi_narabe"])
@pytest.mark.parametrize("rounds", [1, 4])
def test_whoever_plays_to_the_end_is_told_something_that_the_scores_bear_out(four, name, rounds):
    code = casual(*four, **game(name, rounds=rounds, target=None))
    while view(code)["phase"] != "finished":
        deal_next(code) if view(code)["phase"] == "scored" else play_round(code)
    table = load(code)
    for seat, player in zip(table.seats, four, strict=True):
        said, own = said_of(code, player), [each[seat.position] for each in table.scores]
        numbers = [int(number) for number in re.findall(r"\d+", said)]
        if "first win" in said:
            assert seat.place == 1
        elif "came back" in said:
            totals = [sum(each[at] for each in table.scores[: numbers[0]]) for at in range(4)]
            assert (totals[seat.position], seat.place <= 2) == (max(totals), True)
        elif "You won" in said:
            assert numbers == [seat.rounds_won, rounds]
        elif "best round" in said:
            assert own[numbers[0] - 1] == numbers[1] == min(own)
        else:
            assert (rounds, 0 <= numbers[0] <= 13 - table.round.counts[seat.position]) == (1, True)


def test_a_match_that_was_left_ends_a_run_of_wins_and_sets_no_best(ana, ben):
    finished(ana, WON)
    seating.leave(code=(left := casual(ana, ben)), player=ana.pk)
    finish_on(left, 30, 70, 90, 110)
    assert said_of(finished(ana, (40, 70, 90, 110)), ana) == "40 is a new best for you under these rules. It was 50."
    play_round(given_up := practice(ana))
    seating.leave(code=given_up, player=ana.pk)
    assert "in a row" not in said_of(finished(ana, WON), ana)


def test_somebody_who_left_is_not_praised(four):
    seating.leave(code=(code := ranked(*four)), player=four[0].pk)
    finish_on(code, *WON)
    assert said_of(code, four[0]) == ""


@pytest.mark.parametrize(
    ("level", "totals", "step"),
    [
        ("easy", WON, "Take on the Medium bots"),
        ("medium", WON, "Take on the Hard bots"),
        ("hard", WON, "Play again"),
        ("easy", LOST, "Play again"),
    ],
)
def test_there_is_one_next_step(anas, ana, level, totals, step):
    page = anas.get(f"/tables/{finished(ana, totals, level=level)}/?parts=yes").text.partition("</section>")[0]
    assert [each.strip() for each in re.findall(r'class="primary"[^>]*>([^<]*)', page)] == [step]


def test_the_longest_results_are_under_ninety_words(anas, four):
    finish_on(rated := ranked(*four), *LOST)
    guests(six := room(*four, **game("classic", players=6)), "Maria de los Angeles", "Jan van der Berg")
    seating.start(code=six, player=four[0].pk)
    finish_on(six, 50, 50, 50, 110, 70, 70)
    assert all(20 < len(result_of(anas, code).split()) <= 90 for code in (rated, six))


def test_scoring_is_explained_after_the_first_round_alone(anas, ana):
    code, explained = practice(ana), []
    for _ in range(2):
        play_round(code)
        explained.append("costs its number" in result_of(anas, code))
        deal_next(code)
    assert explained == [True, False]


def test_say_needs_somebody_to_hear_it(anas, ana, ben):
    offered = ['data-opens="phrases"' in anas.get(f"/tables/{code}/").text for code in (casual(ana), casual(ana, ben))]
    assert offered == [False, True]


@pytest.mark.parametrize("listed", [False, True])
def test_a_guest_is_marked_among_strangers_and_always_for_programs(ana, listed):
    guests(code := room(ana, listed=listed), "Bo")
    seating.start(code=code, player=ana.pk)
    seat = view(code)["seats"][1]
    assert (seat["name"], seat["called"]["code"] == "named_guest") == ("Bo (guest)", listed)


def test_a_face_belongs_to_its_person_in_any_seat_and_goes_with_them(anas, ana, ben):
    assert view(casual(ana, ben))["seats"][0]["face"] == view(code := casual(ben, ana))["seats"][1]["face"]
    anas.post("/accounts/options/", {"face": "koala", "only": "face"})
    assert anas.post("/accounts/options/", {"face": "dragon", "only": "face"}).status_code == 400
    assert view(code)["seats"][1]["face"] == "koala"
    ana.delete()
    assert view(code)["seats"][1]["face"] == "nobody"
