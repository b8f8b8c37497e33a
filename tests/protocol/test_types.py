from harness import browser_types


def test_the_browsers_types_are_the_protocols():
    """If this fails, run `python -m harness.browser_types`. `tsc` then checks the scripts against the result."""
    assert browser_types.FILE.read_text() == browser_types.source()
