import pytest
from hypothesis import given, strategies

from games.records import Fault
from games.records.checking import check
from games.rules import Rules
from tests.records.examples import changed, played, sample

RIGHT, OTHER = played(), played("8b" * 32)
FIRST = RIGHT["rounds"][0]
UNFINISHED = RIGHT | {"rounds": [FIRST], "totals": FIRST["penalties"], "places": None}
ONE_ROUND = played(rules=Rules.from_json(sample("right_house_rules")["rules"] | {"rounds": 1}))


def fault_in(record):
    try:
        check(record)
    except Fault as fault:
        return str(fault)


def test_whole_unfinished_and_set_deal_records_are_right():
    set_deal = UNFINISHED | {"fingerprint": None, "rounds": [FIRST | {"seed": None}]}
    unplayed = UNFINISHED | {"rounds": [], "totals": [0] * 4}
    assert [fault_in(record) for record in (RIGHT, UNFINISHED, set_deal, unplayed)] == [None] * 4


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        (["format"], "sevens-match/3", "is newer than sevens-match/2"),
        (["format"], "chess", "not a match record"),
        (["rules"], "fan tan", 'its rules are "fan tan"'),
        (["seats"], RIGHT["seats"][:3], "four seats, not 3"),
        (["fingerprint"], OTHER["fingerprint"], "round 1: its seed does not hash to the fingerprint"),
        (["fingerprint"], None, "round 1: set deals have neither"),
        (["rounds", 1], OTHER["rounds"][1], "round 2: its seed does not hash to the seed of round 1"),
        (["rounds", 1, "seed"], None, "round 2: set deals have neither"),
        (["rounds", 0, "seed"], "é" * 64, "must be 64 hex digits"),
        (["rounds", 0, "hands"], OTHER["rounds"][0]["hands"], "round 1: its hands are not the ones"),
        (["rounds", 0, "hands", 0, 0], "7D", f"round 1: no hand holds the {FIRST['hands'][0][0]}"),
        (["rounds", 2, "moves", 0], "pass", "round 3, move 1: seat . passes, which is against the rules"),
        (["rounds", 0, "moves", 1], "KD", "round 1, move 2: seat . plays KD"),
        (["rounds", 0, "moves", 4], "1\nX", r'round 1, move 5: "1\\nX" is not a card'),
        (["rounds", 0, "moves", 4], "パス", '"パス" is not a card'),
        (["rounds", 0, "moves", 4], "é\x9b\u202e\ud800", r'"é\\u009b\\u202e\\ud800" is not a card'),
        (["rounds", 0, "moves"], FIRST["moves"][:9], "round 1, move 10: missing"),
        (["rounds", 0, "moves"], [*FIRST["moves"], "pass"], "the round had already ended"),
        (["rounds", 0, "penalties", FIRST["penalties"].index(0)], False, "round 1: the penalties are given as"),
        (["rounds"], [*RIGHT["rounds"], FIRST], "the match had already ended, when a total reached 100"),
        (["totals", 0], -1, "the totals are given as"),
        (["places"], None, "the places are given as null"),
    ],
)
def test_the_first_fault_is_named(path, value, fault):
    with pytest.raises(Fault, match=fault):
        check(changed(RIGHT, path, value))


def test_forfeits_are_last_or_placed_by_their_totals_as_in_older_records():
    record = sample("right_classic")
    assert record["places"] == [1, 4, 3, 2]
    assert "should be [1, 4, 3, 2]" in fault_in(record | {"places": [4, 3, 2, 1]})
    record["seats"][0]["forfeited"] = True
    assert fault_in(record) is fault_in(record | {"places": [4, 3, 2, 1]}) is None
    assert "should be [4, 3, 2, 1]" in fault_in(record | {"places": [4, 4, 3, 2]})
    record["seats"][3]["forfeited"] = True
    assert fault_in(record | {"places": [4, 2, 1, 4]}) is None


def test_full_width_letters_and_digits_are_read_as_their_twins():
    def widened(code):
        return "".join(chr(ord(letter) + 0xFEE0) for letter in code)

    assert fault_in(changed(RIGHT, ["rounds", 0, "moves"], list(map(widened, FIRST["moves"])))) is None
    assert fault_in(changed(sample("right_ristiseiska"), ["rules", "passing"], widened("token"))) is None


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 2)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


anything = strategies.recursive(
    strategies.none() | strategies.booleans() | strategies.integers() | strategies.floats() | strategies.text(),
    lambda inner: strategies.lists(inner, max_size=4) | strategies.dictionaries(strategies.text(), inner, max_size=2),
    max_leaves=6,
)


def assert_one_short_line(right, path, value):
    record = changed(right, path, value)
    if path[0] != "seats" and record != right:
        fault = fault_in(record)
        assert fault.isprintable()
        assert len(fault) < 200


@pytest.mark.parametrize(
    "value",
    [None, True, -(10**300), 0.5, "", "\n\u202e" * 200, [], [[None]], {}, {"": 1}],
    ids=lambda value: type(value).__name__,
)
def test_a_value_of_each_kind_in_each_field_gets_one_short_line(value):
    for right in (UNFINISHED, ONE_ROUND):
        for path in paths_in(right):
            assert_one_short_line(right, path, value)


@pytest.mark.parametrize("right", [RIGHT, sample("right_house_rules")], ids=["classic", "house rules"])
@given(data=strategies.data(), value=anything)
def test_any_other_value_in_any_field_gets_one_short_line(right, data, value):
    assert_one_short_line(right, data.draw(strategies.sampled_from(list(paths_in(right)))), value)
