"""Every game as a PettingZoo environment, for people who train their own bots. docs/writing-bots.md describes it."""

from argparse import ArgumentTypeError
from typing import Any

import numpy as np

try:
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as missing:
    advice = "In the project's folder, with Python 3.11 to 3.14, run: pip install '.[env]'"
    raise ModuleNotFoundError(f"The environment needs PettingZoo. {advice}", name=missing.name) from missing

from games.bots import arguments
from games.bots.environment.actions import action_for, move_for
from games.bots.environment.episodes import SevensEnv
from games.bots.environment.observations import Observation, observe
from games.rules import Refused
from games.words.language import ENGLISH
from games.words.refusals import sentence_for

__all__ = ["action_for", "env", "move_for", "observe"]


def env(
    game: str = "classic", players: int = 4, *, render_mode: str | None = None, **house: Any
) -> OrderEnforcingWrapper[str, Observation, int | None]:
    """Makes an environment for the game and any house rules, as the arena reads them, or raises `ValueError`."""
    fields = {
        name.strip().lower(): value.item() if isinstance(value, np.generic) else value
        for name, value in {"players": players, **house}.items()
    }
    try:
        rules = arguments.rules_from(arguments.game(str(game)), None, fields)
    except ArgumentTypeError as error:
        raise ValueError(str(error)) from None
    except Refused as refused:
        raise ValueError(sentence_for(refused, ENGLISH)) from None
    return OrderEnforcingWrapper(SevensEnv(rules, render_mode))
