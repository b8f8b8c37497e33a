"""Stores a full site as a given commit made it, for the tests to upgrade."""

from harness.site import ROOT

STORED = ROOT / "tests" / "sevens_site" / "stored"
