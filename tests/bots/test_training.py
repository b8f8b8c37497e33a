import argparse

import numpy as np
import pytest

from games.bots import training
from games.bots.network.playout import scores_at
from games.bots.network.sight import Sight
from games.bots.network.weights import Networks, shipped
from games.bots.training.learning import improve, player_gradients
from games.bots.training.optimiser import Optimiser
from games.bots.training.self_play import SelfPlay


def train(*arguments):
    parser = argparse.ArgumentParser()
    training.add_arguments(parser)
    return training.run(parser.parse_args(map(str, arguments)))


def self_play(matches):
    return SelfPlay(shipped().player, matches, np.random.default_rng(1))


def test_the_seed_settles_the_weights(tmp_path, capsys):
    for name, seed in {"first": 1, "again": 1, "other": 2}.items():
        assert train("--rounds", 8, "--seed", seed, "--output", tmp_path / name) == 0
    first, again, other = (Networks.load(tmp_path / name).weights for name in ("first", "again", "other"))
    assert all(map(np.array_equal, first, again))
    assert not any(map(np.array_equal, first, other))
    assert "100%" in capsys.readouterr().err


@pytest.mark.parametrize("output", [".", "missing/weights.npz"])
def test_a_file_that_cannot_be_written_is_refused_before_any_training(tmp_path, capsys, output):
    assert train("--rounds", 1, "--output", tmp_path / output) == 2
    assert capsys.readouterr().err.startswith("Cannot save to")


def test_the_players_gradients_are_the_slopes_of_its_scores():
    rng = np.random.default_rng(1)
    player = Networks.untrained(rng).player
    for layers in (player.side, player.table, player.card):
        layers.weights[:] = [weights.astype(np.float64) for weights in layers.weights]
    sight = Sight.at(self_play(3).next_round()[0].tables)
    slope = rng.normal(size=sight.playable.shape) * sight.playable
    scores, backward = player.forward(sight)
    for weights, gradient in zip(player.weights, backward(slope), strict=True):
        nudge = 1e-4 * gradient / np.linalg.norm(gradient)
        weights += nudge
        assert ((player.forward(sight)[0] - scores) * slope).sum() == pytest.approx((gradient * nudge).sum(), rel=0.02)
        weights -= nudge


def test_a_new_player_learns_to_prefer_the_cards_that_did_better():
    matches = self_play(30)
    comparisons = matches.compare(*matches.next_round())
    player = Networks.untrained(np.random.default_rng(1)).player
    optimisers = [Optimiser(weights) for weights in player.weights]
    for _ in range(60):
        improve(optimisers, player_gradients(player, comparisons, np.arange(comparisons.tables.size)), 0.006)
    scores = scores_at(player, comparisons.tables).T
    lead = scores[comparisons.sides.T > 0] - scores[comparisons.sides.T < 0]
    assert np.average(lead * comparisons.gain > 0, weights=np.abs(comparisons.gain)) > 0.85


def test_a_card_tried_against_itself_makes_no_difference():
    matches = self_play(10)
    choices, penalties = matches.next_round()
    assert matches.compare(choices, penalties).tables.size > 50
    assert matches.compare(choices._replace(rival=choices.chosen), penalties).tables.size == 0


def test_a_finished_match_starts_again_from_nothing():
    matches = self_play(5)
    matches.totals[:] = 99
    matches.next_round()
    assert not matches.totals.any()
