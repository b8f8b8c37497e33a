"""Keeps the arena's matches as records."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from games.bots.cast import CAST
from games.bots.levels import LEVELS
from games.records.writing import Scored, record
from games.rules import Round


def prepare(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("match-*.json")):
        raise FileExistsError(f"{folder} already holds records. Name another folder, or empty this one")


def save(folder: Path, number: int, seated: Sequence[str], rounds: Sequence[Round]) -> None:
    """Saves a match's record, with set deals: the arena's seeds form no chain, and were promised to nobody."""
    scored = list(map(Scored.of, rounds))
    text = json.dumps(record(rounds[0].rules, list(map(_seat, seated)), scored))
    (folder / f"match-{number:04}.json").write_text(text + "\n")


def _seat(name: str) -> dict[str, Any]:
    if name.lower() in LEVELS:
        return {"name": name, "bot": name.lower()}
    if name.lower() in CAST:
        return {"name": name, "bot": None, "character": name.lower()}
    return {"name": name, "bot": None, "program": True}
