import json
import re

import pytest
from hypothesis import example, given, strategies

from games.records import Fault
from games.records.checking import check
from games.records.reading import parse
from games.rules import CLASSIC
from harness.site import Site
from tests.records.examples import played

RIGHT = played(rules=CLASSIC.lasting(rounds=2))
SAVED = json.dumps(RIGHT).encode()


@given(
    encoding=strategies.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]),
    indent=strategies.sampled_from([None, 1, 4, "\t"]),
    separators=strategies.sampled_from([None, (",", ":")]),
    newline=strategies.sampled_from(["\n", "\r\n", "\r"]),
    sort_keys=strategies.booleans(),
    recase=strategies.sampled_from([str, str.lower, str.upper]),
    right=strategies.booleans(),
)
def test_a_resaved_record_verifies_the_same(encoding, indent, separators, newline, sort_keys, recase, right):
    record = RIGHT | {"note": {"from": ["an editor"]}} | ({} if right else {"places": None})
    text = json.dumps(record, indent=indent, separators=separators, sort_keys=sort_keys, ensure_ascii=False) + "\n"
    text = re.sub(r'"(\w+[CHDS]|pass|[0-9a-f]{64})"', lambda found: recase(found[0]), text)
    resaved = parse(text.replace("\n", newline).encode(encoding))
    if right:
        check(resaved)
    else:
        with pytest.raises(Fault, match="the places are given as null"):
            check(resaved)


def saved_as(encoding, name):
    return json.dumps(RIGHT | {"seats": [{"name": name, "bot": None}] * 4}, ensure_ascii=False).encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("latin-1", "Zoë"),
        ("cp1251", "Даша"),
        ("euc-kr", "민준"),
        ("euc-jp", "ソラ"),
        ("shift_jis", "さくら"),
        ("gbk", "小明"),
        ("big5", "小明"),
        ("cp037", "Zoë"),
    ],
)
def test_names_that_are_not_utf8_do_not_matter_where_the_json_is_whole(encoding, name):
    check(parse(saved_as(encoding, name)))


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("shift_jis", "ソラ"),  # The second byte of a character is a backslash,
        ("shift_jis", "才能"),  # which here hides the closing quote.
        ("cp932", "十兵衛"),
        ("gbk", "王錦"),
        ("gb18030", "誠"),
        ("big5", "許功"),
    ],
)
def test_an_encoding_that_breaks_the_json_is_named_as_the_cause(encoding, name):
    with pytest.raises(Fault, match=r"line 1, column \d+\. The file is not valid UTF-8.*save it as UTF-8"):
        parse(saved_as(encoding, name))


def test_fields_in_another_encoding_are_not_taken_for_one_given_twice():
    assert list(parse('{"имя": 1, "год": 2}'.encode("cp1251")).values()) == [1, 2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_slip_in_a_unicode_file_is_not_blamed_on_its_encoding(encoding):
    with pytest.raises(Fault, match=r"^not JSON: Invalid \\escape at line 1, column 13$"):
        parse('{"name": "ソ\ufffd\\ラ", "bot": null}'.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_a_cut_within_a_character_says_so(encoding):
    with pytest.raises(Fault, match=r"cut short.*download it again$"):
        parse('{"name": "ソラ'.encode(encoding)[:-1])


@given(strategies.integers(1, len(SAVED) - 1))
@example(SAVED.index(b"\\u") + 6)
def test_a_truncated_record_says_so(length):
    with pytest.raises(Fault, match="cut short"):
        parse(SAVED[:length])


@given(strategies.binary())
def test_any_bytes_get_one_line(data):
    with pytest.raises(Fault) as fault:
        check(parse(data))
    assert str(fault.value).isprintable()


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b" \n", "empty"),
        (b"<html>", "not JSON: Expecting value at line 1, column 1"),
        (SAVED + b" " * 2_000_000, "larger than 2 MB"),
        (b"[" * 33 + b"]" * 33, "more than 32 deep"),
        (b"[" * 1_000_000, "more than 32 deep"),
        (b"1" * 5000, "too many digits"),
        (b'{"totals": 1, "totals": 2}', '"totals" is given twice'),
        ('{"合計": 1, "合計": 2}'.encode(), '"合計" is given twice'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_by_cause(data, fault):
    with pytest.raises(Fault, match=fault):
        parse(data)


def test_the_command_prints_a_line_a_file_and_needs_no_database(tmp_path):
    (tmp_path / "right.json").write_bytes(SAVED)
    (tmp_path / "wrong.json").write_bytes(SAVED.replace(b'"moves": ["7D"', b'"moves": ["8D"', 1))
    site = Site(tmp_path, DATABASE_URL="nonsense", PYTHONIOENCODING="ascii")
    assert site.run("verify", "right.json").returncode == 0
    result = site.run("verify", "wrong.json", "right.json", "gone.json", ".")
    assert (result.returncode, result.stderr) == (1, "")
    assert [line.split(": ")[:2] for line in result.stdout.splitlines()] == [
        ["wrong.json", "round 1, move 1"],
        ["right.json", "ok"],
        ["gone.json", "cannot be read"],
        [".", "cannot be read"],
    ]
    assert not (tmp_path / "data").exists()
