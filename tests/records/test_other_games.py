import json
from random import Random

import pytest

from games.records import Fault, heading
from games.records.checking import check
from games.records.reading import parse
from games.rules import CLASSIC, Rules
from tests.positions import any_rules
from tests.records.examples import changed, played, sample

SHICHI_NARABE = sample("right_shichi_narabe")
MOVES = SHICHI_NARABE["rounds"][2]["moves"]
OUT_AT = MOVES.index("out")


def test_only_the_classic_match_keeps_the_first_format():
    assert heading(CLASSIC) == {"format": "sevens-match/1", "rules": "classic"}
    shorter = CLASSIC.lasting(target=50)
    assert heading(shorter) == {"format": "sevens-match/2", "rules": shorter.as_json()}


@pytest.mark.parametrize("seed", range(30))
def test_a_match_by_any_rules_verifies(seed):
    check(parse(json.dumps(played(f"{seed:064x}", any_rules(Random(seed)))).encode()))


@pytest.mark.parametrize(
    "name",
    [
        "classic",
        "classic_for_three",
        "fan_tan_for_six",
        "badam_satti_for_five",
        "ristiseiska",
        "shichi_narabe",
        "house_rules",
        "cinquillo",
        "ristiseiska_given",
        "pai_qi",
        "badam_satti_for_eight",
        "shichi_narabe_with_the_tunnel",
    ],
)
def test_a_right_sample_verifies(name):
    check(sample(f"right_{name}"))


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("claims_other_rules", "round 1, move 23: seat 1 plays AC, .* needs the K♣ first"),
        ("drops_while_able", "round 1, move 50: seat 1 discards 5H, .* may not discard while you can play"),
        ("forgets_the_token", r"round 6: the penalties .* of which \[25, 0, 0, 0\] are for passing"),
        ("gives_a_card_not_held", "round 1, move 4: seat 3 gives 7C, .* do not hold the 7♣"),
        ("has_no_such_rule", "its rules: “passing” must be one of"),
        ("ignores_the_tunnel", "round 1, move 24: seat 2 plays 10S, .* needs the J♠ first"),
        ("opens_with_a_seven", "its rules: “opening” must be one of: 5C, 5H, 5D, 5S, any, all"),
        ("passes_a_fourth_time", "round 3, move 44: seat 2 passes, .* used your three passes"),
        ("passes_while_able", "round 2, move 10: seat 0 passes, .* while you can play"),
        ("plays_a_round_too_many", "round 6: the match had already ended, with the last round that its rules allow"),
    ],
)
def test_a_wrong_sample_gets_its_fault(name, fault):
    with pytest.raises(Fault, match=fault):
        check(sample(f"wrong_{name}"))


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        (["format"], "sevens-match/1", 'sevens-match/1 has only "classic"'),
        (["rules"], "classic", "needs an object of rules"),
        (["rules", "jokers"], True, 'its rules: There is no rule called "jokers"'),
        (["rules", "जोकर"], True, 'There is no rule called "जोकर"'),
        (["rules", "target"], 100, "its rules: A match ends either"),
        (["rules", "players"], 5, "five seats, not 4"),
        (["rules", "rounds"], 6, "the places are given as .*, and should be null"),
        (["rounds", 2, "moves"], MOVES[4:], r"round 3, move 1: given as \w+, but here the rules lay 7C for seat"),
        (["rounds", 2, "moves"], [], "round 3, move 1: missing, for here the rules lay 7C"),
        (["rounds", 2, "moves", 4], "out", "round 3, move 5: seat . drops out, which is against the rules"),
        (["rounds", 2, "moves", OUT_AT + 1], "pass", f"given as pass, but here the rules lay {MOVES[OUT_AT + 1]}"),
        (["rounds", 2, "moves"], MOVES[: OUT_AT + 1], f"move {OUT_AT + 2}: missing, for here the rules lay"),
    ],
)
def test_the_first_fault_is_named(path, value, fault):
    with pytest.raises(Fault, match=fault):
        check(changed(SHICHI_NARABE, path, value))


@pytest.mark.parametrize(
    ("name", "way", "code", "fault"),
    [
        ("ristiseiska_given", "give", "give", 'names no card: a record shows every one, as in "give:9H"'),
        ("ristiseiska_given", "give", "give:1X", '"give:1X" names no card'),
        ("ristiseiska_given", "give", "pass", "seat 3 passes, .*must give a card"),
        ("ristiseiska_given", "give", "drop:{}", "seat 3 discards .*must give a card"),
        ("pai_qi", "drop", "DROP", 'as in "drop:9H"'),
        ("pai_qi", "drop", "pass", "passes, .* must discard"),
        ("pai_qi", "drop", "give:{}", "gives .*Nobody is waiting for a card"),
        ("pai_qi", "drop", "throw:{}", "is not a card"),
    ],
)
def test_a_wrong_face_down_move_is_named(name, way, code, fault):
    record = sample(f"right_{name}")
    index, move = next(each for each in enumerate(record["rounds"][0]["moves"]) if each[1].startswith(way))
    with pytest.raises(Fault, match=f"round 1, move {index + 1}: .*{fault}"):
        check(changed(record, ["rounds", 0, "moves", index], code.format(move.partition(":")[2])))


def test_a_spanish_hand_may_not_hold_an_eight():
    record = sample("right_cinquillo")
    with pytest.raises(Fault, match=f"round 1: no hand holds the {record['rounds'][0]['hands'][0][0]}"):
        check(changed(record, ["rounds", 0, "hands", 0, 0], "8D"))


@pytest.mark.parametrize(
    "name", ["classic_for_three", "fan_tan_for_six", "ristiseiska", "shichi_narabe", "cinquillo", "pai_qi"]
)
def test_a_rule_that_is_left_out_has_its_classic_value(name):
    record, classic = sample(f"right_{name}"), CLASSIC.as_json()
    differing = {rule: value for rule, value in record["rules"].items() if value != classic[rule]}
    check(record | {"rules": differing})
    for left_out in differing:
        with pytest.raises(Fault):
            check(record | {"rules": {rule: value for rule, value in differing.items() if rule != left_out}})


def test_the_spare_card_must_be_with_the_right_seat():
    record = sample("right_classic_for_three")
    with pytest.raises(Fault, match="round 2: the hand of seat 0 must be a list of 17 cards"):
        check(changed(record, ["rounds", 1, "hands"], record["rounds"][0]["hands"]))


def test_whole_numbers_may_be_written_with_a_point():
    check(parse(json.dumps(changed(SHICHI_NARABE, ["rules", "players"], 4.0)).encode()))


def test_the_longest_match_ends_at_200_rounds_and_is_not_too_large_when_resaved():
    record = played(rules=Rules.from_json({"players": 6, "values": "cards", "passing": "free", "target": 500}))
    assert len(record["rounds"]) == 200
    check(parse(json.dumps(record, indent=4).replace("\n", "\r\n").encode("utf-16")))
