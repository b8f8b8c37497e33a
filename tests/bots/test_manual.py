"""Follows docs/writing-bots.md as a reader would, with its own commands and code."""

import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from random import Random

import pytest

from games.bots.arena.entrants import OwnBot
from games.records.checking import check
from harness.site import ROOT, Site
from tests import tables
from tests.bots.test_environment import load
from tests.bots.test_own_bots import RULES, views

MANUAL = (ROOT / "docs" / "writing-bots.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"`(\w+\.py)`[^`]*```python\n(.*?)```", MANUAL, re.DOTALL))
INSTALL, ARENA, CONNECT, LEARN = re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL)
# Tests download nothing, so pip installs only Sevens, and the libraries are the tests' own.
OFFLINE = 'pip() { command pip "$@" --no-index --no-deps --no-build-isolation --ignore-installed; }\n'


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    """Somebody who has installed Sevens, and has saved the manual's files in a folder."""
    home = tmp_path_factory.mktemp("reader")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with Site(home, HOME=str(home), PATH=path, PYTHONPATH=sysconfig.get_path("purelib")) as reader:
        script = f"{OFFLINE}{INSTALL}echo $PATH"
        printed = subprocess.check_output(["bash", "-ec", script], cwd=ROOT, env=reader.variables, text=True)
        assert "Successfully installed sevens" in printed
        reader.variables["PATH"] = printed.splitlines()[-1]
        for name, source in FILES.items():
            (home / name).write_text(source, encoding="utf-8")
        yield reader


def printed_by(process):
    assert process.popen.wait(600) == 0, process.output
    return process.output


@pytest.mark.slow
def test_the_bot_beats_medium_beyond_the_interval_as_the_manual_shows(reader):
    printed = printed_by(reader.start("bash", "-ec", ARENA))
    assert f"```\n{printed}```" in MANUAL
    assert float(re.search(r"mine:choose .* (\S+)% to", printed)[1]) > 25


def test_the_bot_plays_a_match_at_a_friends_table(reader, server, signed_in, ana):
    code, host = tables.room(ana, **tables.game("classic", target=None, rounds=2)), signed_in(ana)
    program = reader.start("bash", "-ec", re.sub(r"https://\S+", f"{server.url}/tables/{code}/", CONNECT))
    program.wait_for("Waiting for the host")
    host.post(f"/tables/{code}/start/")
    with host.socket(code) as table:
        view = table.play_match()
    assert (view["seats"][1]["name"], view["seats"][1]["left"]) == ("Deep Seven (program)", False)
    assert printed_by(program).endswith(f"Placed {view['places'][1]} of 4.\n")
    assert len(check(host.record(code))) == 2


@pytest.mark.slow
def test_the_policy_plays_in_the_environment_and_then_in_the_arena(reader):
    load()
    assert re.match(
        r"Rewards: -\d+\n8 matches.*\nlearner:choose ", printed_by(reader.start("bash", "-ec", LEARN)), re.S
    )


@pytest.mark.parametrize("rules", RULES)
def test_the_bot_moves_legally_under_any_rules(rules):
    exec(FILES["mine.py"], names := {})
    for view in views(rules):
        assert OwnBot("mine:choose", names["choose"]).choose(view, Random(1)) in view.legal
