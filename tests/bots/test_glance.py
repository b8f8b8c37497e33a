from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots.judge import REVIEW_EFFORT, judgement
from games.bots.network.glance import at_a_glance, play_out_at_a_glance, suits_a_glance
from games.bots.network.playout import as_hard, play_out
from games.bots.network.sides import PASSING
from games.bots.network.tables import Tables
from games.rules import GAMES
from tests.bots.certainties import CERTAINTIES
from tests.positions import any_rules

ANY = [*GAMES.values(), replace(GAMES["classic"], players=8), *(any_rules(Random(seed)) for seed in range(20))]


def dealt(rules, size=100):
    in_turn = np.arange(len(rules.deck.cards))[:, None].repeat(size, axis=1) % rules.players
    holders = np.random.default_rng(1).permuted(in_turn, axis=0)
    return Tables.dealt(rules, 1, holders, np.zeros((rules.players, size), np.float32), np.full(size, 5, np.float32))


@pytest.mark.parametrize("rules", list(filter(suits_a_glance, ANY)))
def test_a_glance_mostly_picks_hards_card_and_needs_no_clues(rules):
    agreed = []

    def choose(tables, places):
        chosen = at_a_glance(tables, places)
        assert not tables.legal[PASSING:].any()
        assert (chosen & tables.legal).any(axis=0).all()
        agreed.extend((chosen & as_hard(tables, places)).any(axis=0))
        return chosen

    assert (play_out(dealt(rules), choose) == play_out_at_a_glance(dealt(rules))).all()
    assert np.mean(agreed) > 0.7


def test_only_a_suspect_choice_is_tried_with_hard_in_every_seat(monkeypatch):
    (right, best), (wrong, other_best), _ = CERTAINTIES.values()
    blunder = next(card for card in wrong.playable if card != other_best)
    extend, tried = judgement.extend, []

    def watched(trials, effort, *finish):
        tried.append(([trial.view for trial in trials], finish))
        extend(trials, effort, *finish)

    monkeypatch.setattr(judgement, "extend", watched)
    judgement.judge_together([(right, best), (wrong, blunder)], Random(1), REVIEW_EFFORT)
    assert tried[:2] == [([right, wrong], (play_out_at_a_glance,)), ([wrong], ())]


def test_a_glance_alone_never_overrules_hard(monkeypatch):
    (view, best), *_ = CERTAINTIES.values()
    monkeypatch.setattr("games.bots.judge.trial.favourite", lambda view: next(it for it in view.playable if it != best))
    cases = [(judgement.Trial(view, np.random.default_rng(1)), best)]
    assert judgement._not_cleared_at_a_glance(cases) == cases
