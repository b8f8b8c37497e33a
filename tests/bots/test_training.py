import argparse
import sys
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec

import numpy as np
import pytest

from games.bots import training
from games.bots.arena.entrants import entrant
from games.bots.arena.failures import BotFailed
from games.bots.cast import CAST
from games.bots.network.weights import load, save, shipped
from games.bots.training.curriculum import matches_under_way, some_rules
from games.bots.training.self_play import Course, SelfPlay, examples
from games.rules import CLASSIC, GAMES, Rules
from harness.services import NotInstalled
from tests.conftest import installed


@contextmanager
def with_jax():
    if not find_spec("optax"):
        raise NotInstalled("The libraries for training are not installed (pip install '.[train]')")
    # Compiling takes far longer than these tests' few lessons do.
    import_module("jax").config.update("jax_disable_most_optimizations", True)
    yield import_module("games.bots.training.learning")


@pytest.fixture
def learning():
    with installed(with_jax()) as module:
        yield module


def train(*arguments):
    parser = argparse.ArgumentParser()
    training.add_arguments(parser)
    return training.run(parser.parse_args(map(str, arguments)))


@pytest.mark.slow
def test_the_seed_settles_the_weights_on_any_number_of_cores(learning, tmp_path, capsys):
    for name, (seed, jobs) in {"first": (1, 1), "again": (1, 2), "other": (2, 1)}.items():
        assert train("--rounds", 16, "--seed", seed, "--jobs", jobs, "--output", tmp_path / name) == 0
    first, again, other = (load(tmp_path / name) for name in ("first", "again", "other"))
    assert {name: each.shape for name, each in first.items()} == {name: each.shape for name, each in shipped().items()}
    assert all(np.array_equal(first[name], again[name]) for name in first)
    assert not any(np.array_equal(first[name], other[name]) for name in first if first[name].any())
    assert "100%" in capsys.readouterr().err


@pytest.mark.parametrize("output", [".", "missing/weights.npz"])
def test_a_file_that_cannot_be_written_is_refused_before_any_training(tmp_path, capsys, output):
    assert train("--rounds", 1, "--output", tmp_path / output) == 2
    assert capsys.readouterr().err.startswith("Cannot save to")


def test_without_the_libraries_it_says_how_to_get_them(monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "games.bots.training.learning", raising=False)
    monkeypatch.setitem(sys.modules, "jax", None)
    assert train("--rounds", 1) == 2
    assert "pip install '.[train]'" in capsys.readouterr().err


@pytest.mark.slow
def test_new_networks_learn_from_their_examples(learning):
    lesson = examples(shipped(), Course(), 30, np.random.default_rng(1))
    # A batch of training's own size needs no compiling of its own.
    batch = lesson._make(array[np.arange(learning.BATCH) % len(array)] for array in lesson)
    loss = learning.jax.jit(learning.loss)
    weights = learning.untrained(np.random.default_rng(1))
    state, before = learning.optimiser(0.01).init(weights), loss(weights, batch)
    for _ in range(60):
        weights, state = learning.improve(weights, state, batch, 0.01)
    assert loss(weights, batch) < 0.5 * before


@pytest.mark.parametrize("course", [*map(Course, GAMES.values()), Course(CLASSIC, CAST["yew"])])
def test_a_move_tried_against_itself_makes_no_difference(course):
    self_play = SelfPlay(shipped(), course, 40 if course.opponent else 10, np.random.default_rng(1))
    choices, penalties = self_play.play()
    assert np.count_nonzero(self_play.gains(choices, penalties)) > 20
    assert not self_play.gains(choices._replace(rival=choices.chosen), penalties).any()


def test_self_play_is_given_real_rules_and_matches_that_have_not_ended():
    rng = np.random.default_rng(1)
    drawn = {some_rules(rng) for _ in range(300)}
    assert len(drawn) > 60
    for rules in drawn:
        totals, rounds_left = matches_under_way(rules, 50, rng)
        assert Rules.from_json(rules.as_json()) == rules
        assert min(totals.min(), rounds_left.min()) >= 0
        assert not rules.ends_match(totals.max(axis=1), 0)


@pytest.mark.slow
def test_training_can_go_on_from_weights_with_fewer_inputs(learning):
    fresh = learning.untrained(np.random.default_rng(1))
    start = {name: array for name, array in shipped().items() if name != "side 2" and "parting" not in name}
    start["table 1"] = start["table 1"][:50]
    weights = learning.carried_over(start, fresh)
    assert np.array_equal(weights["table 1"][:50], start["table 1"])
    assert not weights["table 1"][50:].any()
    assert not weights["side 2"].any()
    assert np.array_equal(weights["parting 0"], fresh["parting 0"])


@pytest.mark.slow
@pytest.mark.parametrize("option", ["--start", "--against"])
@pytest.mark.parametrize("content", [None, b"", b"not weights"])
def test_a_file_that_is_not_weights_is_refused(learning, tmp_path, capsys, option, content):
    if content is not None:
        (tmp_path / "start").write_bytes(content)
    assert train("--rounds", 1, option, tmp_path / "start", "--output", tmp_path / "out") == 2
    assert capsys.readouterr().err.startswith("Cannot read")


def test_against_opponents_only_one_seat_of_each_deal_is_learnt_from():
    choices, _ = SelfPlay(shipped(), Course(CLASSIC, CAST["pip"]), 40, np.random.default_rng(1)).play()
    assert set(choices.tables.mover) == {0, 1, 2, 3}
    assert np.array_equal(choices.tables.mover, choices.deal % 4)


def test_the_arena_plays_saved_weights_and_refuses_those_of_another_shape(tmp_path):
    save(shipped(), tmp_path / "same.npz")
    save({**shipped(), "side 0": np.zeros((2, 2))}, tmp_path / "other.npz")
    assert entrant(str(tmp_path / "same.npz")).network == tmp_path / "same.npz"
    with pytest.raises(BotFailed, match="does not fit today's network"):
        entrant(str(tmp_path / "other.npz"))
