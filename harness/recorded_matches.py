"""Records the matches that tests/records/matches/ lacks: `python -m harness.recorded_matches`.

A match that is already there is never written again, since it stands for those that sites have stored.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from string import ascii_lowercase, digits
from typing import Any

from games.records.writing import Scored, record
from games.rules import (
    GAMES,
    Deck,
    Game,
    Opening,
    Passing,
    Refused,
    Round,
    Rules,
    Values,
    deal_from,
    fingerprint_of,
    seed_of,
)
from games.rules.deal import digest
from harness.site import ROOT

FOLDER = ROOT / "tests" / "records" / "matches"
TABLE_SIZES, TABLE_SIZES_WITH_HOUSE_RULES = (3, 4, 6, 8), (4, 5)
HOUSE_RULES: dict[str, list[Any]] = {
    "opening": list(Opening),
    "ace_high": [False, True],
    "six_first": [False, True],
    "play_again": [False, True],
    "passing": list(Passing),
    "values": list(Values),
    "deck": list(Deck),
    "five_waits": [False, True],
    "tunnel": [False, True],
}
# Between them these meet the tunnel with every other rule that shapes a row or leaves a gap in one.
WITH_THE_TUNNEL: dict[Game, dict[str, Any]] = {
    Game.SHICHI_NARABE: {"players": 4},
    Game.CINQUILLO: {"players": 7, "opening": "5S", "ace_high": True},
    Game.RISTISEISKA_GIVEN: {"players": 5, "deck": "spanish", "values": "places"},
    Game.PAI_QI: {"players": 8, "deck": "spanish", "opening": "5H", "play_again": True},
}
DIGITS = digits + ascii_lowercase  # A giver may have more than nine moves.


def wanted() -> Iterator[tuple[str, Rules]]:
    """Yields the file name and the rules of each match that the folder should have."""
    for game, rules in GAMES.items():
        for players in TABLE_SIZES:
            yield f"{game}_for_{players}.json", replace(rules, players=players)
        for players in TABLE_SIZES_WITH_HOUSE_RULES:
            name = f"{game}_for_{players}_with_house_rules.json"
            yield name, _with_house_rules(replace(rules, players=players), Random(name))
    for game, changes in WITH_THE_TUNNEL.items():
        yield f"{game}_with_the_tunnel.json", Rules.chosen({**GAMES[game].as_json(), **changes, "tunnel": True})


def _with_house_rules(rules: Rules, rng: Random) -> Rules:
    """Moves four rules, picked at random until they go together, on to their next values, and shortens the match."""
    while True:
        fields = dict(rules.lasting(rounds=3).as_json())
        for name in rng.sample(list(HOUSE_RULES), 4):
            values = HOUSE_RULES[name]
            fields[name] = values[(values.index(fields[name]) + 1) % len(values)]
        with suppress(Refused):
            return Rules.chosen(fields)


def play_at_random(secret: str, rules: Rules) -> list[Round]:
    """Plays a whole match of random legal moves, on the deals that the secret gives."""
    rng = Random(secret)
    rounds: list[Round] = []
    scores: list[tuple[int, ...]] = []
    while not rules.ends_match(rules.totals(scores), len(scores)):
        number = len(rounds) + 1
        round_ = Round(deal_from(seed_of(secret, number), rules, number), rules=rules, number=number)
        while (seat := round_.turn) is not None:
            round_ = round_.play(seat, rng.choice(round_.legal_with(round_.hand(seat))))
        rounds.append(round_)
        scores.append(round_.penalties)
    return rounds


def record_of(secret: str, rounds: list[Round]) -> dict[str, Any]:
    rules = rounds[0].rules
    seats = [{"name": f"Seat {seat}", "bot": None} for seat in rules.seats]
    scored = [Scored.of(each)._replace(seed=seed_of(secret, each.number)) for each in rounds]
    return record(rules, seats, scored, fingerprint_of(secret))


def turns_in(round_: Round) -> dict[str, str]:
    """Returns what a record leaves unsaid, with a digit for each move: who made it, and how many moves were legal.

    The moves alone would still replay under a rule that had come to allow more. A card that the rules laid has a 0.
    """
    legal = ""
    for index, seat in enumerate(round_.movers):
        if index in round_.tally.laid:
            legal += "0"
        else:
            before = round_.before(index)
            legal += DIGITS[len(before.legal_with(before.hand(seat)))]
    return {"movers": "".join(map(str, round_.movers)), "legal": legal}


def add_missing(folder: Path) -> list[str]:
    """Records each match that the folder lacks, and returns the new files' names."""
    missing = {name: rules for name, rules in wanted() if not (folder / name).exists()}
    for name, rules in missing.items():
        secret = digest(name)
        rounds = play_at_random(secret, rules)
        match = record_of(secret, rounds) | {"turns": list(map(turns_in, rounds))}
        (folder / name).write_text(json.dumps(match, separators=(",", ":")) + "\n")
    return list(missing)


if __name__ == "__main__":
    print("\n".join(add_missing(FOLDER)) or "No match is missing.")
