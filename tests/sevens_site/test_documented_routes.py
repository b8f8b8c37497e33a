import re

from django.urls import Resolver404, resolve

from harness.site import ROOT

EXAMPLES = {"CODE": "ABCDEFGH", "NAME": "ana", "N": "1"}


def documented_paths():
    """Reads the first cell of each row of routes. A later path with one part stands for a sibling of the first."""
    for cell in re.findall(r"^\| (`(?:GET |POST )?/.*?) \|", (ROOT / "docs/interface.md").read_text(), re.MULTILINE):
        first, *others = re.findall(r"`(?:GET |POST )?(/[^`]*|\w+\.\w+)`", cell)
        parent = first.rstrip("/").rpartition("/")[0]
        for path in [first, *(each if "/" in each.strip("/") else f"{parent}/{each.lstrip('/')}" for each in others)]:
            yield re.sub(r"\b[A-Z]+\b", lambda word: EXAMPLES[word[0]], path)


def resolves(path):
    try:
        return bool(resolve(path))
    except Resolver404:
        return False


def test_every_documented_route_resolves(client, db):
    paths = set(documented_paths())
    assert {"/", "/nights/ABCDEFGH/leave/", "/nights/ABCDEFGH/standings.xlsx", "/players/ana/"} <= paths
    # Middleware answers this one, before any route is tried.
    assert [path for path in paths if not resolves(path)] == ["/healthz"]
    assert client.get("/healthz").status_code in (200, 503)
