"""Checks on what is typed after `sevens arena`, `sevens connect` and `sevens train`."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from typing import Any

from games.rules import GAMES, Game, Rules
from games.rules.game import PLAYERS

BOTS = "easy, medium, hard, one of the cast, a .npz file of weights or module:callable(view, rng)"
HOUSE_EXAMPLE = """'{"ace_high": true}'"""
DEFAULT_TIMEOUT_SECONDS = 15  # The shortest clock that a host can choose.
MAX_TIMEOUT_SECONDS = 24 * 60 * 60


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.strip().isdecimal() and int(text) >= least):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least {least}")
        return int(text)

    return whole_number


def between(least: int, most: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.strip().isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return whole_number


players = between(PLAYERS[0], PLAYERS[-1])


def game(text: str) -> Game:
    try:
        return Game(_code(text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a game: choose from {', '.join(Game)}") from None


def house_rules(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise argparse.ArgumentTypeError(f"{text!r} is not JSON ({error}): write it as in {HOUSE_EXAMPLE}") from None
    if not isinstance(fields, dict):
        raise argparse.ArgumentTypeError(f"{text!r} is not a JSON object, such as {HOUSE_EXAMPLE}")
    return {_code(name): value for name, value in fields.items()}


def rules_from(game: Game, players: int | None, house: dict[str, Any]) -> Rules:
    """Returns the game's rules with the options applied, or raises `Refused` for a bad house rule.

    A target or a number of rounds replaces the game's own ending.
    """
    own = GAMES[game].lasting() if house.keys() & {"target", "rounds"} else GAMES[game]
    fields = {**own.as_json(), **house}
    if players:
        fields["players"] = players
    return Rules.chosen(fields)


def add_timeout(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=between(1, MAX_TIMEOUT_SECONDS),
        default=DEFAULT_TIMEOUT_SECONDS,
        metavar="SECONDS",
        help="stops a bot of your own that takes longer over one choice (default: %(default)s)",
    )


def fail(message: str, status: int) -> int:
    """Prints the message to standard error, and returns the exit status."""
    print(message, file=sys.stderr)
    return status


def _code(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.strip().lower())
