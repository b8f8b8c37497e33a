"""Replays a record under the rules, and stops at its first fault."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from games.records import CLASSIC_FORMAT, LATEST_FORMAT, Fault
from games.rules import (
    CLASSIC,
    GIVE,
    OUT,
    PASS,
    Deal,
    FaceDown,
    Move,
    Refused,
    Round,
    Rules,
    deal_from,
    parse_move,
    places_of,
)
from games.rules.cards import Unseen
from games.rules.deal import digest
from games.rules.refusals import quoted
from games.words.language import ENGLISH, spelled
from games.words.refusals import sentence_for


def check(record: Any) -> list[Round]:
    """Replays the record and returns its rounds, or raises `Fault` for the first thing that is wrong with it."""
    rules = _rules(record)
    seats = _one_a_player(record, "seats", rules)
    earlier = _seed(record, "fingerprint")
    rounds: list[Round] = []
    scores: list[tuple[int, ...]] = []
    totals = rules.totals(scores)
    for number, entry in enumerate(_list(record, "rounds"), 1):
        with _at(f"round {number}"):
            if rules.ends_match(totals, len(scores)):
                raise Fault(f"the match had already ended, {_ending(rules, totals)}")
            seed, deal = _seed(entry, "seed"), _deal(entry, rules, number)
            _check_seed(seed, earlier, "the fingerprint" if number == 1 else f"the seed of round {number - 1}")
            if seed and deal_from(seed, rules, number) != deal:
                raise Fault("its hands are not the ones that its seed deals")
            moves = _list(entry, "moves")
        played = _replay(Round(deal, rules=rules, number=number), moves)
        with _at(f"round {number}"):
            passes = f", of which {quoted(played.for_passes)} are for passing" if any(played.for_passes) else ""
            _require(entry, "penalties", played.penalties, passes)
        rounds.append(played)
        scores.append(played.penalties)
        earlier, totals = seed, rules.totals(scores)
    _require(record, "totals", totals)
    if rules.ends_match(totals, len(scores)):
        _check_places(record, seats, totals)
    else:
        _require(record, "places", None)
    return rounds


def _check_places(record: Any, seats: list[Any], totals: Sequence[int]) -> None:
    """Requires forfeits to be last, or else the places by totals alone that records saved from 0.2.0 have."""
    forfeits = [at for at, seat in enumerate(seats) if isinstance(seat, dict) and seat.get("forfeited") is True]
    by_totals = places_of(totals)
    is_by_totals = _field(record, "places") == list(by_totals)
    _require(record, "places", by_totals if is_by_totals else places_of(totals, forfeits))


def _rules(record: Any) -> Rules:
    named, given = _format(record), _field(record, "rules")
    if named == CLASSIC_FORMAT:
        if _word(given) != "classic":
            raise Fault(f'its rules are {quoted(given)}, and {CLASSIC_FORMAT} has only "classic"')
        return CLASSIC
    if not isinstance(given, dict):
        raise Fault(f"its rules are {quoted(given)}, and {named} needs an object of rules")
    with _at("its rules"):
        try:
            return Rules.from_json(given)
        except Refused as refusal:
            raise Fault(sentence_for(refusal, ENGLISH)) from None


def _format(record: Any) -> str:
    named = _word(record.get("format")) if isinstance(record, dict) else ""
    if named.startswith("sevens-player/"):
        raise Fault('a player\'s download, not a match record: each of its "matches" has a "record"')
    if not re.fullmatch(r"sevens-match/[1-9]\d{0,5}", named):
        raise Fault(f'not a match record: it has no "format": "{CLASSIC_FORMAT}" or "{LATEST_FORMAT}"')
    if named not in (CLASSIC_FORMAT, LATEST_FORMAT):
        raise Fault(f"its format, {named}, is newer than {LATEST_FORMAT}: upgrade Sevens to check it")
    return named


def _ending(rules: Rules, totals: Sequence[int]) -> str:
    if rules.target and max(totals) >= rules.target:
        return f"when a total reached {rules.target}"
    return "with the last round that its rules allow"


def _check_seed(seed: str | None, earlier: str | None, called: str) -> None:
    if (seed is None) != (earlier is None):
        raise Fault("set deals have neither seeds nor a fingerprint, and other matches have both")
    if seed and digest(seed) != earlier:
        raise Fault(f"its seed does not hash to {called}")


def _replay(round_: Round, moves: list[Any]) -> Round:
    for index, code in enumerate(moves):
        with _at(f"round {round_.number}, move {index + 1}"):
            if index >= len(round_.moves):
                round_ = _play(round_, code)
            elif (move := _move(code)) != round_.moves[index]:
                raise Fault(f"given as {move}, but {_laid(round_, index)}")
    with _at(f"round {round_.number}, move {len(moves) + 1}"):
        if len(moves) < len(round_.moves):
            raise Fault(f"missing, for {_laid(round_, len(moves))}")
        if not round_.is_over:
            raise Fault("missing, for the round has not ended yet")
    return round_


def _play(round_: Round, code: Any) -> Round:
    seat = round_.turn
    if seat is None:
        raise Fault("the round had already ended")
    move = _move(code)
    try:
        return round_.play(seat, move)
    except Refused as refusal:
        why = sentence_for(refusal, ENGLISH)
        raise Fault(f'seat {seat} {_does(move)}, which is against the rules: "{why}"') from None


def _does(move: Move) -> str:
    if isinstance(move, FaceDown):
        return f"{'gives' if move.way is GIVE else 'discards'} {move.card}"
    return "passes" if move is PASS else "drops out" if move is OUT else f"plays {move}"


def _laid(round_: Round, index: int) -> str:
    return f"here the rules lay {round_.moves[index]} for seat {round_.movers[index]}"


def _deal(entry: Any, rules: Rules, number: int) -> Deal:
    hands = _one_a_player(entry, "hands", rules)
    for seat, (hand, size) in enumerate(zip(hands, rules.hand_sizes(number), strict=True)):
        if not (isinstance(hand, list) and len(hand) == size):
            raise Fault(f"the hand of seat {seat} must be a list of {size} cards")
    held = [{_move(code) for code in hand} for hand in hands]
    if missing := sorted(set(rules.deck.cards).difference(*held)):
        raise Fault(f"no hand holds the {missing[0]}")
    return tuple(frozenset(card for card in rules.deck.cards if card in hand) for hand in held)


def _move(code: Any) -> Move:
    try:
        return parse_move(_word(code))
    except ValueError:
        way = _word(code).partition(":")[0].strip()
        if way in map(str, Unseen):
            raise Fault(f'{quoted(code)} names no card: a record shows every one, as in "{way}:9H"') from None
        raise Fault(f"{quoted(code)} is not a card") from None


def _seed(entry: Any, name: str) -> str | None:
    seed = _field(entry, name)
    if seed is not None and not re.fullmatch("[0-9a-f]{64}", _word(seed)):
        raise Fault(f'"{name}" must be 64 hex digits, or null')
    return _word(seed) or None


def _require(entry: Any, name: str, expected: Sequence[int] | None, because: str = "") -> None:
    found = _field(entry, name)
    right = None if expected is None else list(expected)
    if found != right or any(isinstance(number, bool) for number in found or ()):
        raise Fault(f"the {name} are given as {quoted(found)}, and should be {quoted(right)}{because}")


def _one_a_player(entry: Any, name: str, rules: Rules) -> list[Any]:
    found = _list(entry, name)
    if len(found) != rules.players:
        raise Fault(f"there must be {spelled(rules.players, ENGLISH)} {name}, not {len(found)}")
    return found


def _list(entry: Any, name: str) -> list[Any]:
    found = _field(entry, name)
    if not isinstance(found, list):
        raise Fault(f'"{name}" must be a list')
    return found


def _field(entry: Any, name: str) -> Any:
    if not isinstance(entry, dict) or name not in entry:
        raise Fault(f'"{name}" is missing')
    return entry[name]


def _word(value: Any) -> str:
    """Returns a string in the form in which it is compared, and an empty one for any other value."""
    return unicodedata.normalize("NFKC", value).strip().lower() if isinstance(value, str) else ""


@contextmanager
def _at(where: str) -> Iterator[None]:
    """Puts this place in front of any fault that is raised within."""
    try:
        yield
    except Fault as fault:
        raise Fault(f"{where}: {fault}") from None
