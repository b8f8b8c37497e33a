"""Replays a record under the rules, and stops at its first fault."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from games.records import FORMAT, RULES, Fault
from games.rules import CLASSIC, DECK, PASS, Deal, Move, Refused, Round, deal_from, parse_move, places_of
from games.rules.deal import digest
from games.words.language import ENGLISH
from games.words.refusals import sentence_for


def check(record: Any) -> None:
    _check_format(record)
    _four(record, "seats")
    earlier, scores = _seed(record, "fingerprint"), list[tuple[int, ...]]()
    for number, entry in enumerate(_list(record, "rounds"), 1):
        with _at(f"round {number}"):
            if CLASSIC.ends_match(CLASSIC.totals(scores), len(scores)):
                raise Fault("the match had already ended")
            seed, deal = _seed(entry, "seed"), _deal(entry)
            _check_seed(seed, deal, earlier, "the fingerprint" if number == 1 else f"the seed of round {number - 1}")
            moves = _list(entry, "moves")
        played = _replay(deal, moves, number)
        with _at(f"round {number}"):
            _require(entry, "penalties", played.penalties)
        earlier = seed
        scores.append(played.penalties)
    totals = CLASSIC.totals(scores)
    _require(record, "totals", totals)
    _require(record, "places", places_of(totals) if CLASSIC.ends_match(totals, len(scores)) else None)


def _check_format(record: Any) -> None:
    named = _word(record.get("format")) if isinstance(record, dict) else ""
    if named.startswith("sevens-player/"):
        raise Fault('a player\'s download, not a match record: each of its "matches" has a "record"')
    if not re.fullmatch(r"sevens-match/[1-9]\d{0,5}", named):
        raise Fault(f'not a match record: it has no "format": "{FORMAT}"')
    if named != FORMAT:
        raise Fault(f"its format, {named}, is newer than {FORMAT}: upgrade Sevens to check it")
    if _word(rules := _field(record, "rules")) != RULES:
        raise Fault(f'its rules are {_shown(rules)}, and only "{RULES}" are known')


def _check_seed(seed: str | None, deal: Deal, earlier: str | None, called: str) -> None:
    if (seed is None) != (earlier is None):
        raise Fault("set deals have neither seeds nor a fingerprint, and other matches have both")
    if seed and digest(seed) != earlier:
        raise Fault(f"its seed does not hash to {called}")
    if seed and deal_from(seed) != deal:
        raise Fault("its hands are not the ones that its seed deals")


def _replay(deal: Deal, moves: list[Any], number: int) -> Round:
    round_ = Round(deal)
    for count, code in enumerate(moves, 1):
        with _at(f"round {number}, move {count}"):
            if (seat := round_.turn) is None:
                raise Fault("the round had already ended")
            move = _move(code)
            try:
                round_ = round_.play(seat, move)
            except Refused as refusal:
                what = "passes" if move is PASS else f"plays {move}"
                why = sentence_for(refusal, ENGLISH)
                raise Fault(f'seat {seat} {what}, which is against the rules: "{why}"') from None
    if not round_.is_over:
        raise Fault(f"round {number}, move {len(moves) + 1}: missing, for nobody has gone out yet")
    return round_


def _deal(entry: Any) -> Deal:
    hands = _four(entry, "hands")
    size = len(DECK) // CLASSIC.players
    if not all(isinstance(hand, list) and len(hand) == size for hand in hands):
        raise Fault(f"each hand must be a list of {size} cards")
    held = [{_move(code) for code in hand} for hand in hands]
    if missing := sorted(set(DECK).difference(*held)):
        raise Fault(f"no hand holds the {missing[0]}")
    return tuple(frozenset(card for card in DECK if card in hand) for hand in held)


def _move(code: Any) -> Move:
    try:
        return parse_move(_word(code))
    except ValueError:
        raise Fault(f"{_shown(code)} is not a card") from None


def _seed(entry: Any, name: str) -> str | None:
    if (seed := _field(entry, name)) is not None and not re.fullmatch("[0-9a-f]{64}", _word(seed)):
        raise Fault(f'"{name}" must be 64 hex digits, or null')
    return _word(seed) or None


def _require(entry: Any, name: str, expected: Sequence[int] | None) -> None:
    found, right = _field(entry, name), None if expected is None else list(expected)
    if found != right or any(isinstance(number, bool) for number in found or ()):
        raise Fault(f"the {name} are given as {_shown(found)}, and should be {_shown(right)}")


def _four(entry: Any, name: str) -> list[Any]:
    if len(found := _list(entry, name)) != CLASSIC.players:
        raise Fault(f"there must be four {name}, not {len(found)}")
    return found


def _list(entry: Any, name: str) -> list[Any]:
    if not isinstance(found := _field(entry, name), list):
        raise Fault(f'"{name}" must be a list')
    return found


def _field(entry: Any, name: str) -> Any:
    if not isinstance(entry, dict) or name not in entry:
        raise Fault(f'"{name}" is missing')
    return entry[name]


def _word(value: Any) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _shown(value: Any) -> str:
    """Short, on one line, and with nothing that a terminal would act on."""
    text = json.dumps(value)
    return text if len(text) <= 40 else f"{text[:40]}..."


@contextmanager
def _at(where: str) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise Fault(f"{where}: {fault}") from None
