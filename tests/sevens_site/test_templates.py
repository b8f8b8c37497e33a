from harness.site import ROOT

MAX_LINE_LENGTH = 120


def test_no_line_of_a_template_is_too_long_to_read_in_a_diff():
    lengths = {
        f"{file.relative_to(ROOT)}:{number}": len(line)
        for file in (ROOT / "templates").rglob("*.*")
        for number, line in enumerate(file.read_text().splitlines(), 1)
    }
    assert lengths
    assert [place for place, length in lengths.items() if length > MAX_LINE_LENGTH] == []
