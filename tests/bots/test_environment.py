import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from random import Random

import numpy as np
import pytest

from games.bots import bot_for
from games.bots.arena.matches import play_match
from games.rules import DECK, GAMES, Card, Passing, Rules, parse_move, places_of
from harness.services import NotInstalled
from tests.conftest import installed
from tests.positions import after, any_rules, random_round, suit_each, with_hidden_cards_swapped

RULES = [*GAMES.values(), *(any_rules(Random(seed)) for seed in range(12))]


@contextmanager
def with_pettingzoo():
    if not find_spec("pettingzoo"):
        raise NotInstalled("PettingZoo is not installed (pip install '.[env]')")
    yield import_module("games.bots.environment")


def load():
    with installed(with_pettingzoo()) as module:
        return module


@pytest.fixture
def environment():
    return load()


@pytest.fixture
def env(environment):
    return environment.env


def started(env, rules, seed=1):
    table = env(**rules.as_json())
    table.reset(seed=seed)
    return table


def shown(table, agent):
    arrays = {name: array.tolist() for name, array in table.observe(agent).items()}
    return arrays, table.infos[agent], table.view(agent), table.agent_selection == agent and table.render()


def flagged(observation, start):
    return {DECK[number] for number in observation["observation"][start : start + 52].nonzero()[0]}


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(("game", "players"), list(zip(GAMES, [4, 3, 5, 6, 7, 8, 3, 8], strict=True)))
def test_it_passes_pettingzoos_own_tests_with_no_warning(env, game, players):
    checks = import_module("pettingzoo.test")
    checks.api_test(env(game, players, rounds=2))
    checks.seed_test(partial(env, game, players), num_cycles=30)
    checks.render_test(partial(env, game, players))


@pytest.mark.parametrize("rules", RULES)
def test_a_match_goes_as_it_does_in_the_arena(environment, env, rules):
    table, medium = started(env, rules, seed=5), bot_for("medium")
    table.reset()
    rounds = list(play_match([medium] * rules.players, "5 1", rules))
    penalties, earned, places = [], dict.fromkeys(table.agents, 0), {}
    for agent in table.agent_iter():
        observation, reward, terminated, _, info = table.last()
        assert table.observation_space(agent).contains(observation)
        earned[agent] += reward
        if terminated:
            places[agent] = info["place"]
            table.step(None)
            continue
        view = table.view(agent)
        allowed = observation["action_mask"].nonzero()[0]
        assert tuple(environment.move_for(action, view) for action in allowed) == view.legal
        table.step(environment.action_for(medium.choose(view, Random(1))))
        if table.terminations[agent] or table.view(agent).number > view.number:
            penalties.append(tuple(-reward for reward in table.rewards.values()))
    assert penalties == [round_.penalties for round_ in rounds]
    totals = rules.totals(penalties)
    assert [-reward for reward in earned.values()] == list(totals)
    assert places == dict(zip(table.possible_agents, places_of(totals), strict=True))


@pytest.mark.parametrize("rules", RULES)
def test_a_seat_is_shown_the_same_whatever_the_hidden_cards(env, rules):
    table, rng, swaps = started(env, rules), Random(1), 0
    for round_ in list(random_round(1, rules))[:-1]:
        for seat in (round_.turn, rng.choice(rules.seats)):
            other = with_hidden_cards_swapped(round_, seat, rng)
            if other != round_ and (other.leader, other.sevens_from) == (round_.leader, round_.sevens_from):
                table.unwrapped._move_to(round_)
                before = shown(table, f"player_{seat}")
                table.unwrapped._move_to(other)
                assert shown(table, f"player_{seat}") == before
                swaps += 1
    assert swaps > 20


@pytest.mark.parametrize("rules", RULES)
def test_the_cards_flags_agree_with_the_rules(environment, rules):
    for round_ in list(random_round(2, rules))[::3]:
        view = round_.view(1)
        observation = environment.observe(view)
        assert flagged(observation, 0) == view.hand
        assert flagged(observation, 52) == view.grid.down
        assert flagged(observation, 104) == set(view.grid.playable(rules.deck.cards))
        assert flagged(observation, 208 + 52) == view.grid.down.intersection(view.moves_of(2))
        if rules.passing is Passing.DISCARD:
            assert flagged(observation, 156) == round_.dropped_by(1)


def test_an_observation_is_laid_out_as_the_manual_says(environment):
    stuck = suit_each(Rules(passing=Passing.THREE))
    observation = environment.observe(after(stuck, "7D pass 7C 7H 8D").view(3, totals=(10, 20, 30, 40)))
    assert observation["observation"].shape == (1091,)
    assert observation["action_mask"].nonzero()[0].tolist() == [13 * 3 + 7 - 1, 52]
    assert flagged(observation, 624) == set(map(Card.parse, ["6D", "7S"]))
    seats = [[1, 1, 1, 1.3, 0.1, 0.4], [1, 0, 0, 1.2, 0, 0.1], [1, 0, 0, 1.2, 0, 0.2], [1, 0, 0, 1.1, 0, 0.3]]
    assert observation["observation"][1040:] == pytest.approx([*np.ravel(seats), *[0] * 24, 0.1, 0, 0])


def test_a_gift_is_marked_for_its_giver_and_its_turn_for_everybody(environment):
    owed = next(round_ for round_ in random_round(1, GAMES["ristiseiska_given"]) if round_.is_giving)
    gift = owed.view(owed.turn).legal[0]
    given = owed.play(owed.turn, gift)
    for seat in owed.rules.seats:
        assert environment.observe(owed.view(seat))["observation"][1089] == 1
        assert flagged(environment.observe(given.view(seat)), 156) == ({gift.card} if seat == owed.turn else set())


def test_only_a_seed_repeats_a_deal(env):
    def first_hand(table, **seed):
        table.reset(**seed)
        return table.view("player_0").hand

    table = env()
    assert first_hand(table, seed=0) != first_hand(table) != first_hand(table, seed=0) == first_hand(env(), seed=0)
    assert first_hand(env()) != first_hand(env())


@pytest.mark.parametrize("action", [0, 52, 53, -1, None, "7D", parse_move("7D")])
def test_an_illegal_action_is_refused_and_changes_nothing(env, action):
    table = started(env, Rules())
    before = shown(table, agent := table.agent_selection)
    with pytest.raises(ValueError, match=r"is not a legal action for seat \d. Its action mask allows: 32 \(7D\)"):
        table.step(action)
    assert shown(table, agent) == before


def test_arguments_may_have_other_case_and_stray_spaces(env):
    table = env(" Fan Tan ", np.int64(5), render_mode="ANSI ", Tunnel=True, passing=" Three", target=50)
    expected = GAMES["fan_tan"].as_json() | {"players": 5, "tunnel": True, "passing": "three"}
    assert table.rules == Rules.from_json(expected).lasting(target=50)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"game": "poker"}, "'poker' is not a game: choose from classic"),
        ({"players": 0}, "players.* 3 to 8"),
        ({"jokers": True}, "jokers"),
        ({"passing": "never"}, "passing.*free, chip"),
        ({"rounds": 1, "target": 50}, "target"),
        ({"render_mode": "rgb_array"}, "choose from ansi, human"),
    ],
)
def test_a_bad_argument_is_explained(env, arguments, error):
    with pytest.raises(ValueError, match=error):
        env(**arguments)


def test_a_view_is_of_an_agent_in_a_match(env):
    with pytest.raises(RuntimeError, match="reset"):
        env().view("player_0")
    with pytest.raises(ValueError, match="'player_4' is not an agent: choose from player_0"):
        started(env, Rules()).view("player_4")


def run(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


@pytest.mark.usefixtures("environment")
def test_it_needs_no_django():
    program = "import sys, games.bots.environment as it; it.env().reset(); print('django' in sys.modules)"
    assert run(program).stdout == "False\n"


def test_without_the_extra_it_says_what_to_install():
    program = "import sys; sys.modules['pettingzoo'] = None; import games.bots.environment"
    assert run(program).stderr.endswith("run: pip install '.[env]'\n")
