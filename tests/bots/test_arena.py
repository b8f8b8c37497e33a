import argparse
import re
import sys

import pytest

from games.bots import arena, bot_for
from games.bots.arena.contest import Result, from_every_seat, standing
from games.bots.arena.entrants import entrant
from games.bots.arena.matches import play_match
from games.rules import CLASSIC

OWN_BOTS = """\
import os
from games.rules import LEAD

def costliest(view, rng):
    return max(view.playable, key=lambda card: card.points)

def raises(view, rng):
    return 1 / 0

def cheats(view, rng):
    return LEAD

def writes(view, rng):
    return "6D"

def dies(view, rng):
    os._exit(1)

number = 7
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Runs the arena in a folder that holds a user's bots, and gives its status and all that it printed."""
    (tmp_path / "own.py").write_text(OWN_BOTS)
    (tmp_path / "unfinished.py").write_text("def choose(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])

    def command(line):
        parser = argparse.ArgumentParser()
        arena.add_arguments(parser)
        return arena.run(parser.parse_args(["--matches=4", "--jobs=1", *line.split()])), "".join(capfd.readouterr())

    yield command
    sys.modules.pop("own", None)
    entrant.cache_clear()


def test_a_users_bot_plays_a_level_with_the_same_result_on_any_number_of_cores(run):
    status, output = run("medium own:costliest --matches 10")
    assert status == 0
    assert output.startswith("12 matches.")
    (one, medium), (three, own) = re.findall(r"(?m)^(?:medium|own:costliest) +(\d) +([\d.]+)% +[\d.]+% to", output)
    assert (one, three) == ("1", "3")
    assert float(medium) + 3 * float(own) == pytest.approx(100, abs=0.2)
    assert run("medium own:costliest --matches 10 --jobs 2") == (0, output)


@pytest.mark.parametrize(
    ("line", "report"),
    [
        ("easy", "Name two to four bots, not 1."),
        ("easy easy easy easy easy", "Name two to four bots, not 5."),
        ("expert easy", "'expert' is not a bot: choose from easy, medium, hard, or name a module:callable."),
        ("nowhere:choose easy", "cannot be imported: ModuleNotFoundError: No module named 'nowhere'."),
        ("unfinished:choose easy", "cannot be imported: SyntaxError: invalid syntax (unfinished.py, line 1)."),
        ("own:missing easy", "own:missing cannot be imported: AttributeError"),
        ("own:number easy", "own:number is not callable"),
        ("own:raises easy", "own:raises raised ZeroDivisionError: division by zero (own.py, line 8).\nIt sat in seat"),
        ("own:cheats easy", "own:cheats played the 7♦, which is not a card from view.playable."),
        ("own:writes easy", "own:writes returned '6D', of type str, which is not a card from view.playable."),
        ("own:dies easy", "A process died in the middle of a match"),
    ],
)
def test_a_fault_is_reported_in_plain_words(run, line, report):
    status, output = run(line)
    assert status != 0
    assert report in output
    assert "Traceback" not in output


@pytest.mark.parametrize("option", ["--matches=0", "--matches=many", "--jobs=-1", "--seed=1.5"])
def test_a_bad_number_is_refused(run, capfd, option):
    with pytest.raises(SystemExit):
        run(f"easy hard {option}")
    assert "is not a whole number of at least" in capfd.readouterr().err


def test_a_match_runs_to_100_on_deals_that_do_not_depend_on_the_bots():
    easy, medium = (list(play_match([bot_for(level)] * 4, "seed")) for level in ("easy", "medium"))
    scores = [round_.penalties for round_ in easy]
    assert CLASSIC.ends_match(CLASSIC.totals(scores), len(scores))
    assert not CLASSIC.ends_match(CLASSIC.totals(scores[:-1]), len(scores) - 1)
    assert easy[0].deal == medium[0].deal != medium[1].deal == easy[1].deal


def test_playing_from_every_seat_takes_out_the_luck_of_the_deal():
    results = from_every_seat(["MEDIUM", "medium", "medium", "medium"], "seed")
    assert results["MEDIUM"].wins == results["medium"].wins == 0.25


@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("hard", "easy")])
def test_the_better_level_wins_far_more_than_par(better, worse):
    results = [from_every_seat([better, worse, worse, worse], str(seed))[better] for seed in range(5)]
    assert standing(results).wins > 0.5


def test_the_interval_is_wilsons_and_is_not_empty_after_a_clean_sweep():
    even = standing([Result(wins, 0) for wins in [0, 1] * 50])
    assert (even.low, even.high) == pytest.approx((0.404, 0.596), abs=0.001)
    assert standing([Result(1, 0)] * 10).low == pytest.approx(0.722, abs=0.001)


def test_ctrl_c_stops_the_command_even_with_a_bot_that_never_returns(site):
    (site.folder / "stuck.py").write_text(
        "import time\ndef choose(view, rng):\n    print('thinking')\n    time.sleep(99)"
    )
    running = site.start(*site.command, "arena", "stuck:choose", "easy", "--jobs", "1")
    running.wait_for("thinking")
    assert (running.stop(), running.output.splitlines()[-1]) == (130, "Stopped.")
