import re

from harness.site import ROOT
from sevens_site.environment import VARIABLES


def test_every_variable_that_the_site_reads_is_known_documented_and_passed_on_by_compose():
    source = "".join(file.read_text() for file in (ROOT / "sevens_site").glob("*.py"))
    assert set(re.findall(r'variable\("(\w+)"', source)) == set(VARIABLES)
    manual, compose = (ROOT / "docs/operating.md").read_text(), (ROOT / "deploy/compose.yaml").read_text()
    assert [name for name in VARIABLES if f"`{name}`" not in manual] == []
    passed = set(re.findall(r"(?m)^    (\w+): ", compose.partition("services:")[0]))
    assert set(VARIABLES) - passed == {"SEVENS_DATA_DIR", "SEVENS_ENV_FILE"}  # Paths outside the container.
