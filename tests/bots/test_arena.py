import argparse
import json
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from shlex import split

import pytest

from games.bots import arena, bot_for
from games.bots.arena.contest import Contest
from games.bots.arena.costliest import Decision, Mistake
from games.bots.arena.diagrams import diagram
from games.bots.arena.entrants import OwnBot, entrant
from games.bots.arena.matches import play_match
from games.bots.arena.standings import Performance, win_rate
from games.records.checking import check
from games.rules import CLASSIC, GAMES, PASS, Card, Rules, parse_move
from tests.bots import own_bots
from tests.positions import after, drawn, suit_each

ONE_ROUND = """--house '{"rounds": 1}'"""


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Runs the arena in a folder that holds a user's bots, and gives its status and all that it printed."""
    shutil.copy(own_bots.__file__, tmp_path / "own.py")
    (tmp_path / "unfinished.py").write_text("def choose(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])

    def command(line, with_errors=True):
        parser = argparse.ArgumentParser()
        arena.add_arguments(parser)
        status = arena.run(parser.parse_args(["--matches=4", "--jobs=1", *split(line)]))
        output, errors = capfd.readouterr()
        return status, output + errors * with_errors

    return command


@pytest.fixture
def run_in_process(run, monkeypatch):
    """The same with a thread in place of the arena's processes, which take longer to start than a round to play."""
    monkeypatch.setattr(arena, "workers", lambda *_, **__: ThreadPoolExecutor(1))
    yield run
    entrant.cache_clear()
    sys.modules.pop("own", None)


def test_a_released_bot_and_command_line_print_what_the_release_printed(run):
    """But for Medium's interval, which ran past the most that each of two seats can win."""
    assert run("own:released easy medium --matches 10 --seed 3") == (
        0,
        """\
12 matches. Wins are for one seat, so par is 25%.
bot           seats    wins      95% interval  penalty a round
own:released      1   25.0%     3.7% to 74.4%             13.6
easy              1    0.0%     0.0% to 56.2%             15.2
medium            2   37.5%     7.6% to 50.0%             11.6
""",
    )


@pytest.mark.parametrize("game", [game for game, rules in GAMES.items() if not rules.has_face_down_moves])
def test_a_released_bot_plays_every_game_whose_moves_it_knows(run_in_process, game):
    assert run_in_process(f"own:released easy --game {game} {ONE_ROUND}")[0] == 0


@pytest.mark.parametrize(("game", "move"), [("ristiseiska_given", "give:9H"), ("pai_qi", "drop:9H")])
@pytest.mark.parametrize(
    ("bot", "report"),
    [
        ("released", "raised ValueError"),
        ("lowest", "which is not one of view.legal"),
        ("counts_hearts", "raised AttributeError"),
    ],
)
def test_a_bot_that_knows_no_face_down_move_is_told_of_them(run_in_process, game, move, bot, report):
    status, output = run_in_process(f"own:{bot} easy --game {game}")
    assert status == 1
    assert all(words in output for words in (report, f"a move such as {move}", "Return one of view.legal"))


def test_house_rules_may_change_the_deck_and_the_rows(run_in_process):
    house = {"deck": "Spanish", "six_first": True, "five waits": True, "tunnel": True, "rounds": 1}
    status, output = run_in_process(f"hard medium easy --players 8 --house '{json.dumps(house)}' --json")
    wanted = {"players": 8, "deck": "spanish", "opening": "5D", "five_waits": True, "tunnel": True}
    assert status == 0
    assert json.loads(output)["rules"].items() >= wanted.items()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("""--house '{"five_waits": true}'""", "can wait only if"),
        ("""--game ristiseiska_given --house '{"six_first": false}'""", "can wait only if"),
        ("""--game pai_qi --house '{"values": "places"}'""", "cannot be scored by places"),
        ("""--house '{"deck": "tarot"}'""", "must be one of: french, spanish"),
        ("""--house '{"tunnel": "yes"}'""", "must be one of: true, false"),
    ],
)
def test_impossible_house_rules_give_status_2_and_the_reason(run_in_process, options, reason):
    status, output = run_in_process(f"easy easy {options}")
    assert (status, output.startswith("--house: "), reason in output) == (2, True, True)


@pytest.mark.parametrize(("game", "players"), list(zip(GAMES, (4, 6, 8, 3, 4, 7, 3, 5), strict=True)))
def test_any_game_gives_json_and_records_that_verify(run, game, players):
    house = """--house '{" Ace high": true, "rounds": 2}'"""
    line = f"medium own:patient ' Easy' --game ' {game.upper()}' --players {players} {house}"
    status, output = run(f"{line} --matches 1 --json --records kept", with_errors=False)
    result, records = json.loads(output), [json.loads(file.read_text()) for file in sorted(Path("kept").iterdir())]
    rules = GAMES[game].as_json() | {"players": players, "ace_high": True, "rounds": 2, "target": None}
    assert (status, result["game"], result["rules"], result["matches"]) == (0, game, rules, players)
    assert sum(bot["seats"] * bot["wins"] for bot in result["bots"]) == pytest.approx(1)
    assert [record["rules"] for record in records] == [rules] * players
    assert records[0]["seats"][1:3] == [
        {"name": "own:patient", "bot": None, "program": True},
        {"name": "Easy", "bot": "easy"},
    ]
    for record in records:
        check(record)


def test_earlier_records_are_not_overwritten(run_in_process):
    assert run_in_process("easy easy --records kept")[0] == 0
    before = Path("kept/match-0001.json").read_text()
    check(json.loads(before))
    status, output = run_in_process("medium easy --records kept")
    assert (status, Path("kept/match-0001.json").read_text()) == (1, before)
    assert "kept already holds records" in output


def test_where_a_pass_is_a_choice_a_released_bot_plays_and_a_new_one_may_pass():
    bots = [OwnBot("released", own_bots.released), OwnBot("patient", own_bots.patient)] * 2
    passed_by_choice = {
        round_.movers[index]
        for round_ in play_match(bots, "seed", GAMES["shichi_narabe"])
        for index, move in enumerate(round_.moves)
        if move is PASS and round_.before(index).view(round_.movers[index]).playable
    }
    assert passed_by_choice == {1, 3}


def test_the_costliest_choices_are_those_of_the_records_with_the_judges_reasons(run, monkeypatch):
    reports, play = [], arena.play

    def play_and_keep(*arguments):
        reports.append(play(*arguments))
        return reports[-1]

    monkeypatch.setattr(arena, "play", play_and_keep)
    monkeypatch.setattr(arena, "MAX_CHOICES_JUDGED", 12)
    line = f"own:costliest medium {ONE_ROUND} --costliest 2"
    judged = json.loads(run(f"{line} --json --records kept")[1])["judged"]
    first, second = judged["costliest"]
    assert judged["choices"] == 12
    assert first["cost"] >= second["cost"] > second["margin"]
    record = json.loads(Path(f"kept/match-{first['match']:04}.json").read_text())
    assert record["seats"][first["seat"]]["name"] == "own:costliest"
    assert record["rounds"][0]["moves"][first["move"] - 1] == first["played"] != first["best"]
    played = f"  played  {Card.parse(first['played']).label}: {first['reason']}"
    assert f"{first['diagram']}\n{played}\n  better  " in reports[0].as_text()


def test_a_diagram_shows_the_grid_the_hand_and_the_seats():
    hand, moves = frozenset(map(Card.parse, ["AC", "10H", "9D"])), tuple(map(parse_move, ["7D", "pass", "8D"]))
    view = replace(suit_each(Rules(ace_high=True)).view(3, (5, 0, 120, 9)), hand=hand, leader=0, moves=moves)
    assert diagram(view).splitlines() == [
        "  ♣  .   .   .   .   .   .   .   .   .   .   .   .  [A]",
        "  ♥  .   .   .   .   .   .   .   .  [10] .   .   .   .",
        "  ♦  .   .   .   .   .   7   8  [9]  .   .   .   .   .",
        "  ♠  .   .   .   .   .   .   .   .   .   .   .   .   .",
        "  seat      0    1    2    3",
        "  cards    12   13   12   13",
        "  passes    0    1    0    0",
        "  total     5    0  120    9",
    ]


def test_a_diagram_names_the_spanish_suits_and_shows_the_seats_own_discards():
    round_ = drawn("♦ 5\nhand A♣ J♠ K♦\nhand 2♥ 3♥\nhand 6♦ 4♥", deck="spanish", opening="5D", passing="discard")
    view = after(round_, "drop:J♠ drop:2♥ 6♦").view(0)
    assert diagram(view).splitlines() == [
        "  clubs  [A]  .   .   .   .   .   .   .   .   .",
        "  cups    .   .   .   .   .   .   .   .   .   .",
        "  coins   .   .   .   .   5   6   .   .   .  [K]",
        "  swords  .   .   .   .   .   .   .  (J)  .   .",
        "  seat      0    1    2",
        "  cards     2    1    1",
        "  drops     1    1    0",
        "  total     0    0    0",
    ]
    mistake = Mistake(Decision(1, 1, view, view.legal[1]), 2, 1, "costs more", view.legal[0], "costs least")
    assert mistake.as_text().endswith(
        "played  discard rey of coins: costs more\n  better  discard ace of clubs: costs least"
    )
    assert (mistake.as_json()["played"], mistake.as_json()["best"]) == ("drop:KD", "drop:AC")


def test_a_users_bot_plays_a_level_with_the_same_result_on_any_number_of_cores(run):
    line = f"medium own:costliest --matches 10 {ONE_ROUND}"
    status, output = run(line)
    assert status == 0
    assert output.startswith("12 matches ")
    (one, medium), (three, own) = re.findall(r"(?m)^(?:medium|own:costliest) +(\d) +([\d.]+)% +[\d.]+% to", output)
    assert (one, three) == ("1", "3")
    assert float(medium) + 3 * float(own) == pytest.approx(100, abs=0.2)
    assert run(f"{line} --jobs 2") == (0, output)


@pytest.mark.parametrize(
    ("line", "report"),
    [
        ("easy", "Name two to four bots, not 1."),
        ("easy easy easy easy easy", "Name two to four bots, not 5."),
        ("expert easy", "'expert' is not a bot: choose from easy, medium, hard, pip, clover, poppy, rowan,"),
        ("nowhere:choose easy", "cannot be imported: ModuleNotFoundError: No module named 'nowhere'."),
        ("unfinished:choose easy", "cannot be imported: SyntaxError: invalid syntax (unfinished.py, line 1)."),
        ("own:missing easy", "own:missing cannot be imported: AttributeError"),
        ("own:number easy", "own:number is not callable"),
        ("own:cheats easy", "own:cheats played the 7♦, which is not a card from view.playable."),
        ("own:writes easy", "own:writes returned '6D', of type str, which is not a card from view.playable."),
        ("own:passes easy", "own:passes returned PASS, which is not a card from view.playable.\n"),
        ("own:writes easy --game shichi-narabe", "not a card from view.playable, or games.rules.PASS."),
        ("easy easy easy easy --players 3", "Name two to three bots, not 4."),
        ("""easy easy --house '{"aces": true}'""", '--house: There is no rule called "aces".'),
        ("""easy easy --house '{"target": 50, "rounds": 2}'""", "Give one of the two."),
        ("easy easy --records own.py", "own.py: File exists."),
    ],
)
def test_a_fault_is_reported_in_plain_words(run_in_process, line, report):
    status, output = run_in_process(line)
    assert status != 0
    assert report in output
    assert "Traceback" not in output


@pytest.mark.parametrize(
    ("line", "report"),
    [
        ("own:raises easy", "own:raises raised ZeroDivisionError: division by zero (own.py, line 28).\nIt sat in seat"),
        (
            "own:hangs easy --timeout 1",
            "own:hangs was stopped after 1 s with no answer (own.py, line 48). --timeout allows longer.\nIt sat in",
        ),
        ("own:dies easy", "A process died in the middle of a match"),
    ],
)
def test_a_fault_in_the_bots_own_process_is_reported_too(run, line, report):
    status, output = run(line)
    assert status == 1
    assert report in output
    assert "Traceback" not in output


@pytest.mark.parametrize("option", ["--matches=0", "--matches=many", "--jobs=-1", "--seed=1.5"])
def test_a_bad_number_is_refused(run, capfd, option):
    with pytest.raises(SystemExit):
        run(f"easy hard {option}")
    assert "is not a whole number of at least" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("option", "report"),
    [
        ("--game poker", "'poker' is not a game: choose from classic, fan_tan"),
        ("--players 9", "'9' is not a whole number from 3 to 8"),
        ("--house ace_high", "'ace_high' is not JSON"),
        ("--house []", "'[]' is not a JSON object"),
    ],
)
def test_a_bad_game_is_refused(run, capfd, option, report):
    with pytest.raises(SystemExit):
        run(f"easy hard {option}")
    assert report in capfd.readouterr().err


def test_a_match_runs_to_100_on_deals_that_do_not_depend_on_the_bots():
    easy, medium = (list(play_match([bot_for(level)] * 4, "seed")) for level in ("easy", "medium"))
    scores = [round_.penalties for round_ in easy]
    assert CLASSIC.ends_match(CLASSIC.totals(scores), len(scores))
    assert not CLASSIC.ends_match(CLASSIC.totals(scores[:-1]), len(scores) - 1)
    assert easy[0].deal == medium[0].deal != medium[1].deal == easy[1].deal


def test_playing_from_every_seat_takes_out_the_luck_of_the_deal():
    results = Contest(["MEDIUM", "medium", "medium", "medium"]).from_every_seat(0).results
    assert results["MEDIUM"].wins == results["medium"].wins == 0.25


@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("hard", "easy")])
def test_the_better_level_wins_far_more_than_par(better, worse):
    results = [Contest([better, worse, worse, worse]).from_every_seat(run).results[better] for run in range(3)]
    assert win_rate(results).wins > 0.5


def test_the_interval_is_wilsons_and_is_not_empty_after_a_clean_sweep():
    even = win_rate([Performance(wins, 0) for wins in [0, 1] * 50])
    assert (even.low, even.high) == pytest.approx((0.404, 0.596), abs=0.001)
    assert win_rate([Performance(1 / 3, 0)] * 2, seats=3).high == 1 / 3
    assert win_rate([Performance(1, 0)] * 10).low == pytest.approx(0.722, abs=0.001)


def test_a_bot_that_fails_with_many_matches_still_to_play_gets_its_report_and_no_traceback(site):
    shutil.copy(own_bots.__file__, site.folder / "own.py")
    result = site.run("arena", "own:released", "easy", "--game", "pai_qi", "--jobs", "1")
    assert result.returncode == 1
    assert result.stderr.startswith("own:released raised ValueError")
    assert "Traceback" not in result.stderr


def test_ctrl_c_stops_the_command_even_with_a_bot_that_never_returns(site):
    (site.folder / "stuck.py").write_text(
        "import time\ndef choose(view, rng):\n    print('thinking')\n    time.sleep(99)"
    )
    running = site.start(*site.command, "arena", "stuck:choose", "easy", "--jobs", "1")
    running.wait_for("thinking")
    assert (running.stop(), running.output.splitlines()[-1]) == (130, "Stopped.")
