import json
from copy import copy
from pathlib import Path

from games.records.reading import read
from games.rules import CLASSIC
from harness.recorded_matches import play_at_random, record_of


def played(secret="7a" * 32, rules=CLASSIC):
    """The record of a whole match played at random."""
    names = ("Zoë", "Jürgen", "José", "Åsa", "Noël", "Søren", "Iñigo", "Väinö")[: rules.players]
    record = json.loads(json.dumps(record_of(secret, play_at_random(secret, rules))))
    return record | {"seats": [{"name": name, "bot": None} for name in names]}


def changed(within, path, value):
    """A copy of a record, or of a part of one, with another value at the end of the path."""
    key, *rest = path
    within = copy(within)
    within[key] = changed(within[key], rest, value) if rest else value
    return within


def sample(name):
    """The samples were written by a program that shares no code with this project."""
    return read(Path(__file__).with_name("samples") / f"{name}.json")
