import json
import re
from dataclasses import replace
from datetime import UTC
from random import Random
from unittest import mock

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games import store
from games.features.profiles.exports import everything_json
from games.features.reviews import actions as reviews
from games.features.reviews.models import Review
from games.features.reviews.outcome import RoundOutcome
from games.features.reviews.queries import replay_of
from games.features.reviews.standings import standings
from games.protocol.commands import CallLastRound
from games.records.checking import check
from games.rules import GAMES, OUT, Game, Passing, Rules, Values
from harness.visitor import code_in
from tests.positions import any_rules, moves, random_round, suit_each
from tests.reviews.games import played
from tests.tables import play_round, practice, send, single_round


@pytest.fixture(autouse=True)
def tasks():
    with mock.patch("games.features.reviews.actions.send_task") as sent:
        yield sent


def words_of(page):
    return " ".join(re.sub(r"<[^>]*>", "", page.text).split())


@pytest.mark.parametrize("game", Game)
def test_a_record_verifies_while_the_match_runs_and_once_it_is_cut_short(client, ana, game):
    longer = GAMES[game].lasting(target=500) if game is Game.RISTISEISKA_GIVEN else None  # Two rounds can reach 100.
    code = played(ana, game, longer, rounds=2)
    check(running := client.get(f"/tables/{code}/record.json").json())
    send(code, ana, CallLastRound())
    check(ended := client.get(f"/tables/{code}/record.json").json())
    assert (running["format"], running["places"]) == ("sevens-match/1" if game == "classic" else "sevens-match/2", None)
    assert (ended["rules"]["rounds"], ended["places"]) == (
        2,
        [seat.place for seat in store.summary_of(code, None).seats],
    )


def test_a_pass_by_choice_is_graded_shown_and_downloaded(client, ana, tasks):
    client.force_login(ana)
    path = f"/tables/{played(ana, 'shichi_narabe', replace(GAMES['shichi_narabe'], players=6))}/rounds/1/"
    assertContains(client.get(path), "Grading ")
    reviews.grade(review_ids=[Review.objects.get().pk])
    page = client.get(path)
    assertContains(page, '<b class="no-card">Pass</b>', html=True)
    assertNotContains(page, "made for you")
    assert re.search(r"on average</small>\s*</dt>\s*<dd>\d\.\d</dd>", page.text)
    [match] = json.loads(b"".join(everything_json(ana, UTC)))["matches"]
    options = [option for turn in match["reviews"][0]["grades"].values() for option in turn]
    assert all(option["reason"] for option in options)
    assert "pass" in {option["card"] for option in options}


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("fan_tan", replace(GAMES["fan_tan"], players=5)),
        ("ristiseiska", replace(GAMES["ristiseiska"], players=3, ace_high=True)),
        ("shichi_narabe", replace(GAMES["shichi_narabe"], players=6)),
        ("cinquillo", replace(GAMES["cinquillo"], players=7, tunnel=True)),
        ("pai_qi", replace(GAMES["pai_qi"], players=8)),
    ],
)
def test_playing_on_from_a_later_round_keeps_the_hand_and_makes_a_record_that_verifies(client, ana, game, rules):
    code = played(ana, game, rules, rounds=2)
    play = replay_of(code, 2, None).play
    index = play.turns_of(0)[2]
    single = code_in(client.post(f"/tables/{code}/rounds/2/play-on/", {"seat": 0, "turn": index + 1}).url)
    view = client.get(f"/tables/{single}/").context["view"]
    assert (view["game"], view["turn"], view["you"]) == (game, rules.players - 1, rules.players - 1)
    assert set(view["hand"]) == set(map(str, play.before(index).hand(0)))
    play_round(single)
    check(client.get(f"/tables/{single}/record.json").json())
    assertContains(client.get(f"/tables/{single}/"), f"/tables/{code}/rounds/2/?seat=0&amp;turn={index + 1}")
    assertContains(client.get(f"/tables/{single}/rounds/1/"), "set cards")


def test_playing_on_starts_at_a_real_turn_that_the_seat_is_still_there_for(client, ana):
    code = played(ana, "shichi_narabe", replace(GAMES["shichi_narabe"], players=6))
    replay = replay_of(code, 1, None)
    play, out = replay.play, replay.play.moves.index(OUT)
    loser, stayer = play.movers[out], play.movers[-1]
    next_turn = out + 1 + play.before(out).counts[loser]
    assert play.turns_of(stayer)[-1] >= next_turn

    def start(seat, index):
        page = client.post(f"/tables/{code}/rounds/1/play-on/", {"seat": seat, "turn": index + 1}, follow=True)
        assertContains(page, f"This starts from turn {len(page.context['view']['moves']) + 1}")
        return len(page.context["view"]["moves"])

    assert (start(0, 0), start(loser, out + 1), start(stayer, out + 1)) == (4, out, next_turn)
    assert start(loser, len(play.moves)) == out


def test_the_review_of_a_knock_out_shows_the_cards_that_it_cost(client, ana):
    rules = Rules(players=6, passing=Passing.THREE, values=Values.RANKS)
    code = played(ana, "classic", rules)
    play = replay_of(code, 1, None).play
    loser = play.tally.knocked_out[0]
    page = client.get(f"/tables/{code}/rounds/1/?seat={loser}")
    held = play.before(play.moves.index(OUT)).hand(loser)
    assert set(page.context["outcome"].unplayed) == held
    assert f"knocked out cost {sum(card.rank for card in held)} point" in words_of(page)
    assertContains(page, "Three passes, then out")


def test_a_winner_who_pays_for_passes_is_still_called_the_winner(client, ana):
    code = played(ana, "fan_tan", seed=7)
    play = replay_of(code, 1, None).play
    paid = play.tally.passes[play.winners[0]]
    assert paid
    page = client.get(f"/tables/{code}/rounds/1/?seat={play.winners[0]}")
    assert f"won the round, but took {paid} point" in words_of(page)
    assert f"pays nothing for cards. Passing cost {paid} point" in words_of(page)


def test_the_last_one_in_did_not_go_out(client, ana):
    rules = Rules(players=3, passing=Passing.THREE)
    rounds = (list(random_round(seed, rules)) for seed in range(500))
    *_, last, play = next(positions for positions in rounds if not positions[-1].tally.went_out)
    play_round(code := single_round(ana, last.turn, last))
    page = client.get(f"/tables/{code}/rounds/1/?seat={play.winners[0]}")
    assertContains(page, "won as the last one in")
    assertNotContains(page, "went out")
    assert page.context["script"]["ending"].endswith("was the last one in.")


def test_the_cards_shown_add_up_to_the_penalty_under_any_rules():
    for seed in range(60):
        *_, play = random_round(seed, rules := any_rules(Random(seed)))
        for outcome in (RoundOutcome(play, seat) for seat in rules.seats if seat not in play.winners):
            due = outcome.place - 1 if rules.values is Values.PLACES else sum(map(rules.points, outcome.unplayed))
            assert outcome.for_cards == due > 0


@pytest.mark.parametrize(
    ("passing", "said"),
    [
        (Passing.FREE, ["", "", "", ""]),
        (Passing.CHIP, ["Passes +1", "", "", "Passes +1"]),
        (Passing.TOKEN, ["Token +25", "", "", ""]),
        (Passing.THREE, ["2 passes left", "3 passes left", "3 passes left", "2 passes left"]),
    ],
)
def test_each_seat_is_marked_with_what_its_passes_mean(passing, said):
    now = replace(suit_each(Rules(passing=passing)), moves=moves("7♦ pass pass"))
    assert [standing.passes for standing in standings(now)] == said


def test_calling_the_last_round_does_not_change_what_the_judge_is_shown(ana):
    play_round(code := practice(ana))
    before = replay_of(code, 1, ana.pk).seen_at(20, 0)
    send(code, ana, CallLastRound())
    assert replay_of(code, 1, ana.pk).seen_at(20, 0) == before
