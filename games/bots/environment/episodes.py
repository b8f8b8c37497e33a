"""A match, played a turn at a time through PettingZoo's interface."""

from secrets import randbits
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from games.bots.arena.diagrams import diagram
from games.bots.environment import actions, observations
from games.bots.environment.observations import Observation
from games.rules import Round, Rules, SeatView, deal_from, places_of
from games.rules.deal import digest


class SevensEnv(AECEnv[str, Observation, int | None]):
    """An episode is a match. As each round ends, every agent's reward is minus its penalty."""

    metadata = {"name": "sevens_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, rules: Rules, render_mode: str | None = None) -> None:
        self.rules, self.render_mode = rules, None if render_mode is None else str(render_mode).strip().lower()
        if self.render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"{render_mode!r} is not a render mode: choose from ansi, human")
        self.possible_agents = [f"player_{seat}" for seat in rules.seats]
        self.observation_spaces = {agent: observations.space() for agent in self.possible_agents}
        self.action_spaces = {agent: actions.space() for agent in self.possible_agents}
        self._seed, self._episode = randbits(128), 0

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a match. A seed settles its deals, and those of each later match that is given none."""
        self._seed, self._episode = (self._seed, self._episode + 1) if seed is None else (seed, 0)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._scores: list[tuple[int, ...]] = []
        self._totals = self.rules.totals([])
        self._deal()

    def step(self, action: int | None) -> None:
        """Makes the selected agent's move. An illegal one raises `ValueError`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        view = self._view(agent)
        self._move_to(self._round.play(view.seat, actions.move_for(action, view)))
        self._cumulative_rewards[agent] = 0
        self._clear_rewards()
        if self._round.is_over:
            self._score()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        return observations.observe(self._view(agent))

    def view(self, agent: str) -> SeatView:
        """Returns what a bot in the agent's seat would be given in the arena."""
        if not hasattr(self, "_round"):
            raise RuntimeError("reset() needs to be called before view.")
        return self._view(agent).with_game_cards()

    def render(self) -> str | None:
        """Draws what the selected agent sees. For a human it prints the text, and otherwise it returns it."""
        text = f"{self.agent_selection}, round {self._round.number}\n{diagram(self._view(self.agent_selection))}"
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """Has nothing to release, but PettingZoo requires it of an environment that renders."""

    def _view(self, agent: str) -> SeatView:
        if agent not in self._views:
            if agent not in self.possible_agents:
                raise ValueError(f"{agent!r} is not an agent: choose from {', '.join(self.possible_agents)}")
            self._views[agent] = self._round.view(self.possible_agents.index(agent), self._totals)
        return self._views[agent]

    def _move_to(self, round_: Round) -> None:
        self._round = round_
        self._views: dict[str, SeatView] = {}
        if round_.turn is not None:
            self.agent_selection = self.possible_agents[round_.turn]

    def _deal(self) -> None:
        """Deals the next round as the arena does with the same seed."""
        number = len(self._scores) + 1
        deal = deal_from(digest(f"{self._seed} {self._episode} round {number}"), self.rules, number)
        self._move_to(Round(deal, rules=self.rules, number=number))

    def _score(self) -> None:
        self._scores.append(self._round.penalties)
        self._totals = self.rules.totals(self._scores)
        self.rewards = {agent: -penalty for agent, penalty in zip(self.agents, self._scores[-1], strict=True)}
        self._accumulate_rewards()
        if self.rules.ends_match(self._totals, len(self._scores)):
            self.terminations = dict.fromkeys(self.agents, True)
            places = zip(self.agents, places_of(self._totals), strict=True)
            self.infos = {agent: {"place": place} for agent, place in places}
        else:
            self._deal()
