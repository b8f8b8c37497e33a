"""Reads a weights file that somebody names on the command line."""

from pathlib import Path
from zipfile import BadZipFile

from games.bots.cast import Character
from games.bots.network.weights import Weights, load, shipped


class NotWeights(ValueError):
    pass


def weights_in(path: Path) -> Weights:
    try:
        return load(path)
    except (OSError, EOFError, ValueError, TypeError, BadZipFile):
        raise NotWeights(f"Cannot read {path}: name a file that `sevens train` has saved.") from None


def trained(path: Path) -> Character:
    """Returns the bot that plays by these weights."""
    if _shapes(weights_in(path)) != _shapes(shipped()):
        raise NotWeights(f"{path} does not fit today's network. Give it to `sevens train --start` first.")
    return Character(network=path)


def _shapes(weights: Weights) -> dict[str, tuple[int, ...]]:
    return {name: array.shape for name, array in weights.items()}
