"""Looking back at rounds with gifts, discards, tunnels or the Spanish pack."""

import csv
import io
import json
import re
from dataclasses import replace
from datetime import UTC
from unittest import mock

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games import store
from games.bots.puzzles import Puzzle
from games.bots.reasons import against, in_favour
from games.bots.reasons.habits import habit_behind
from games.features.drills.models import Drill
from games.features.profiles import exports
from games.features.profiles.statistics import panels_for
from games.features.reviews import actions as reviews
from games.features.reviews.models import Report, Review
from games.features.reviews.queries import replay_of
from games.features.reviews.replay import Replay
from games.features.reviews.standings import ending, standings
from games.models import Match
from games.records.checking import check
from games.rules import DROP, GAMES, GIVE, FaceDown, Opening, Round
from games.rules.hold_ups import cut_offs, hold_ups
from games.words.remarks import card_in
from harness.visitor import code_in
from tests.positions import after, cards, drawn, has_a_choice, random_round
from tests.reviews.games import option, played
from tests.reviews.test_every_game import words_of
from tests.tables import casual, game, load, play_round, take_one_turn, view

FACE_DOWN = [("ristiseiska_given", "Giving the", "Given"), ("pai_qi", "Discarding the", "Discarded")]
FRENCH_NAMES = re.compile("[♣♥♦♠]|hearts|diamonds|spades|queen|jack")


@pytest.fixture(autouse=True)
def tasks():
    with mock.patch("games.features.reviews.actions.send_task"):
        yield


@pytest.fixture
def client(client, ana):
    client.force_login(ana)
    return client


@pytest.mark.parametrize(("name", "subject", "done"), FACE_DOWN)
def test_a_face_down_move_is_graded_on_what_the_seat_then_knew(client, ana, name, subject, done):
    client.get(path := f"/tables/{played(ana, name)}/rounds/1/")
    reviews.grade(review_ids=[Review.objects.get().pk])
    page = client.get(path)
    partings = [turn for turn in page.context["verdicts"].turns if turn.way]
    assert partings
    for turn in partings:
        seen = turn.view
        assert {option["move"] for option in turn.options} == set(seen.legal)
        assert not any(option["is_played"] and option["is_folded"] for option in turn.options)
        known = [index for index, move in enumerate(seen.moves) if isinstance(move, FaceDown)]
        assert all(0 in (seen.movers[index], seen.receiver(index)) for index in known)
    assert {GIVE, DROP} & set(partings[-1].view.moves)
    assert subject in words_of(page)
    assertContains(page, f"<b>{done}</b>")
    [match] = json.loads(b"".join(exports.everything_json(ana, UTC)))["matches"]
    assert all(option["reason"] for option in match["reviews"][0]["grades"][str(partings[0].index)])


def test_a_spanish_card_is_never_given_a_french_name(client, ana):
    code = played(ana, "cinquillo", GAMES["cinquillo"].lasting(rounds=1))
    replay, grades = replay_of(code, 1, None), {}
    for index in replay.choices_of(0):
        seen, move = replay.seen_at(index, 0), replay.play.moves[index]
        best = min(set(seen.legal) - {move})
        mistake = option(move, against(move, best, seen), 4, is_mistake=True)
        grades[index] = [option(best, in_favour(best, move, seen)), mistake]
    Review.objects.create(seat=ana.seats.get(), round=1, grades=grades, par=1)
    review, report = client.get(f"/tables/{code}/rounds/1/"), client.get(f"/tables/{code}/report/")
    assertContains(report, "was better than")
    for _ in range(3):
        seat = ana.seats.get(match__code=played(ana, "cinquillo", GAMES["cinquillo"].lasting(rounds=1)))
        mistake = {"round": 1, "turn": 5, "played": "QH", "best": "6D", "habit": "far_cards", "severity": 2}
        Report.objects.create(seat=seat, accuracy=50, mistakes=[mistake] * 2)
    assertContains(client.get("/players/ana/"), "caballo of cups, where 6 of coins was better")
    for page in (review, report):
        assert not FRENCH_NAMES.search(page.text[page.text.index("<main") :])


@pytest.mark.parametrize("name", ["ristiseiska_given", "pai_qi"])
def test_playing_on_shows_only_the_face_down_cards_that_the_seat_saw(client, ana, name):
    code = played(ana, name)
    play = replay_of(code, 1, None).play
    index = [index for index in play.tally.face_down if play.movers[index] == 0][-1]
    single = code_in(client.post(f"/tables/{code}/rounds/1/play-on/", {"seat": 0, "turn": index + 1}).url)
    shown, seen = view(single, ana), play.before(index).view(0)
    assert {GIVE, DROP} & set(seen.moves)
    assert (shown["moves"], set(shown["legal"])) == (list(map(str, seen.moves)), set(map(str, seen.legal)))
    play_round(single)
    check(client.get(f"/tables/{single}/record.json").json())


def test_no_download_has_a_face_down_card_of_a_round_being_played(ana, ben):
    code = casual(ana, ben, **game("pai_qi"))
    while len(load(code).seat_view(0).tally.face_down) < 3:
        take_one_turn(code)
    assert "drop" not in "".join(
        [*map(bytes.decode, exports.everything_json(ana, UTC)), *exports.history_csv(ana, UTC, "")]
    )


def test_seats_that_tie_on_discards_all_win_and_none_went_out(client, ana):
    rules = replace(GAMES["pai_qi"], players=8)
    *_, play = next(each for seed in range(99) if len((each := list(random_round(seed, rules)))[-1].winners) > 1)
    said = ending(play, "ABCDEFGH", you=None)
    assert re.findall(r"\b[A-H]\b", said) == ["ABCDEFGH"[seat] for seat in play.winners]
    assert [status.fate for status in standings(play)] == [f"+{points}" for points in play.penalties]
    code = played(ana, "pai_qi")
    play = replay_of(code, 1, None).play
    page = client.get(f"/tables/{code}/rounds/1/?seat={play.winners[0]}")
    assert f"won the round, with {min(play.penalties)} point" in words_of(page)
    assert f"What was discarded cost {min(play.penalties)} point" in words_of(page)
    assertNotContains(page, "went out")


def test_a_card_is_cut_off_by_the_first_discard_in_its_way():
    drawing = """
        ♦  . . . . . . 7 . . . . . .
        hand  K♠ J♦ K♦ 2♦
        hand  9♦ 3♦ 2♠ 3♠
        hand  10♦ 4♠ 5♠ 6♠
    """
    moves = "drop:KS drop:9D drop:10D  drop:2D drop:3D drop:4S  drop:JD drop:2S drop:5S  drop:KD"
    assert cut_offs(after(drawn(drawing, passing="discard"), moves), 0) == [(1, *cards("9♦"), cards("J♦ K♦"))]


def test_a_card_holds_a_seat_up_only_while_it_has_one_behind():
    drawing = """
        ♦  . . . . . . 7 . . . . . .
        hand  2♠ 3♠
        hand  8♦ 7♣ 8♣ 9♣ 10♣
        hand  9♦ 7♥ 8♥ 4♠ 5♠
    """
    round_ = after(drawn(drawing, passing="given"), "pass give:4S 7♣ 7♥  pass give:9D 8♣ 8♥")
    assert hold_ups(round_, 0) == [(1, *cards("8♦"), 1, cards("9♦"), True)]


def test_a_seat_that_had_no_turn_plays_on_from_the_first():
    rules = replace(GAMES["cinquillo"], players=8, opening=Opening.ALL)
    first = frozenset([*rules.deck.sevens, *cards("6♦")])
    rest = [card for card in rules.deck.cards if card not in first]
    play = after(Round((first, *(frozenset(rest[at::7]) for at in range(7))), rules=rules), "6♦")
    assert play.is_over
    assert Replay(None, mock.Mock(play=play)).start_for(5, 3) == 4


@pytest.mark.parametrize(
    ("name", "subject", "task"), [(*FACE_DOWN[0][:2], "Give them"), (*FACE_DOWN[1][:2], "Discard one")]
)
def test_a_face_down_move_makes_a_drill(client, ana, name, subject, task):
    views = (each.view(each.turn) for each in random_round(3, GAMES[name]) if has_a_choice(each))
    seen = next(each for each in views if isinstance(each.legal[0], FaceDown) and {GIVE, DROP} & set(each.moves))
    best, tempting, *_ = seen.legal
    puzzle = Puzzle(seen, best, tempting, habit_behind(tempting, best, seen))
    stored = Drill.objects.create(player=ana, key=puzzle.key, puzzle=puzzle.as_json(), due_on="2020-01-01")
    stored.refresh_from_db()
    assert Puzzle.from_json(stored.puzzle) == puzzle
    page = client.get(path := f"/drills/{puzzle.key}/")
    assertContains(page, task)
    assert set(re.findall(r'name="move"\s+value="(.*?)"(?![^>]*disabled)', page.text)) == set(map(str, seen.legal))
    assert client.post(path, {"move": str(card_in(best))}).status_code == 400
    answer = client.post(path, {"move": str(tempting)}, follow=True)
    assertContains(answer, f"{subject} {best.card.label} ")
    assert (answer.text.count("held best"), answer.text.count("held wrong")) == (1, 1)


def test_a_match_stored_before_a_rule_existed_is_counted_with_its_like(ana):
    rules = GAMES["fan_tan"].lasting(rounds=1)
    codes = [played(ana, "fan_tan", rules) for _ in range(2)]
    older = {name: value for name, value in rules.as_json().items() if name not in {"deck", "five_waits", "tunnel"}}
    Match.objects.filter(code=codes[0]).update(rules=older)
    assert [(panel.rules, panel.matches) for panel in panels_for(ana.seats.all())] == [(rules, 2)]


def test_the_history_has_all_seven_opponents_and_the_new_house_rules(ana):
    code = played(ana, "cinquillo", replace(GAMES["cinquillo"], players=8, tunnel=True).lasting(rounds=1))
    [row] = csv.DictReader(io.StringIO("".join(exports.history_csv(ana, UTC, ""))))
    last = store.summary_of(code, ana.pk).seats[7]
    assert (row["opponent 7"], row["opponent 7 total"], row["house rules"]) == (
        last.name,
        str(last.total),
        "tunnel=yes",
    )
