from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

from games.records import heading
from games.records.reading import read
from games.rules import CLASSIC, Round, deal_from, fingerprint_of, places_of, seed_of


def played(secret="7a" * 32, rules=CLASSIC):
    """The record of a whole match played at random."""
    rounds, rng = [], Random(secret)
    while not rules.ends_match(totals := rules.totals([entry["penalties"] for entry in rounds]), len(rounds)):
        number = len(rounds) + 1
        seed = seed_of(secret, number)
        round_ = Round(deal_from(seed, rules.hand_sizes(number)), rules=rules, number=number)
        while not round_.is_over:
            round_ = round_.play(round_.turn, rng.choice(round_.view(round_.turn).legal))
        hands = [[str(card) for card in sorted(hand)] for hand in round_.deal]
        moves = list(map(str, round_.moves))
        rounds.append({"seed": seed, "hands": hands, "moves": moves, "penalties": list(round_.penalties)})
    names = ("Zoë", "Jürgen", "José", "Åsa", "Noël", "Søren")[: rules.players]
    return heading(rules) | {
        "fingerprint": fingerprint_of(secret),
        "seats": [{"name": name, "bot": None} for name in names],
        "rounds": rounds,
        "totals": list(totals),
        "places": list(places_of(totals)),
    }


def changed(record, path, value):
    record = deepcopy(record)
    *within, last = path
    reduce(getitem, within, record)[last] = value
    return record


def sample(name):
    """The samples were written by a program that shares no code with this project."""
    return read(Path(__file__).with_name("samples") / f"{name}.json")
