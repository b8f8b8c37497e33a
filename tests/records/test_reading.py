import json
import re

import pytest
from hypothesis import given, strategies

from games.records import Fault
from games.records.checking import check
from games.records.reading import parse
from harness.site import Site
from tests.records.examples import played

RIGHT = played()
SAVED = json.dumps(RIGHT).encode()


@given(
    encoding=strategies.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]),
    indent=strategies.sampled_from([None, 1, 4, "\t"]),
    newline=strategies.sampled_from(["\n", "\r\n", "\r"]),
    sort_keys=strategies.booleans(),
    recase=strategies.sampled_from([str, str.lower, str.upper]),
    right=strategies.booleans(),
)
def test_a_resaved_record_verifies_the_same(encoding, indent, newline, sort_keys, recase, right):
    record = RIGHT | {"note": {"from": ["an editor"]}} | ({} if right else {"places": None})
    text = json.dumps(record, indent=indent, sort_keys=sort_keys, ensure_ascii=False) + "\n"
    text = re.sub(r'"(\w+[CHDS]|pass|[0-9a-f]{64})"', lambda found: recase(found[0]), text)
    resaved = parse(text.replace("\n", newline).encode(encoding))
    if right:
        check(resaved)
    else:
        with pytest.raises(Fault, match="the places are given as null"):
            check(resaved)


@given(strategies.integers(1, len(SAVED) - 1))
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
