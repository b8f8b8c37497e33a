"""Sites store matches as their moves, so no change of the rules may alter how a recorded one goes."""

import json
import shutil

import pytest

from games.records.checking import check
from games.records.reading import read
from harness.recorded_matches import FOLDER, HOUSE_RULES, add_missing, turns_in, wanted

FILES = sorted(FOLDER.glob("*.json"))


def assert_replays(file):
    match = read(file)
    assert [turns_in(round_) for round_ in check(match)] == match["turns"]
    assert match["places"]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_recorded_match_has_the_same_legal_moves_turns_and_scores(file):
    assert_replays(file)


def test_every_named_game_has_its_matches():
    assert dict(wanted()).keys() <= {file.name for file in FILES}, "Run: python -m harness.recorded_matches"


def test_every_value_of_every_rule_is_in_some_match():
    matches = [json.loads(file.read_text()) for file in FILES]
    played = [match["rules"] for match in matches if match["rules"] != "classic"]
    for name, values in HOUSE_RULES.items():
        assert {rules.get(name) for rules in played} >= set(values)


def test_the_command_adds_only_what_is_missing(tmp_path):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    kept, lost = tmp_path / "classic_for_3.json", tmp_path / "fan_tan_for_5_with_house_rules.json"
    kept.write_text("As it was.")
    lost.unlink()
    assert add_missing(tmp_path) == [lost.name]
    assert kept.read_text() == "As it was."
    assert_replays(lost)
