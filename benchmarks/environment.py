"""Measures the PettingZoo environment's steps for each second of CPU, in every game, with moves chosen at random."""

import time
from random import Random

from games.bots.environment import env
from games.rules import Game

STEPS = 5000
PLAYERS = (3, 4, 8)


def steps_a_second(game: Game, players: int) -> float:
    """Counts the observations, the choosing and the dealing too, but not the empty steps that end a match."""
    table, rng = env(game, players), Random(0)
    start = time.process_time()
    table.reset(seed=0)
    for _ in range(STEPS):
        if table.terminations[table.agent_selection]:
            table.reset()
        observation, *_ = table.last()
        assert observation is not None
        table.step(rng.choice(observation["action_mask"].nonzero()[0]))
    return STEPS / (time.process_time() - start)


def main() -> None:
    print(f"{'players':<18}" + "".join(f"{players:>8}" for players in PLAYERS))
    for game in Game:
        print(f"{game:<18}" + "".join(f"{steps_a_second(game, players):>8,.0f}" for players in PLAYERS))


if __name__ == "__main__":
    main()
