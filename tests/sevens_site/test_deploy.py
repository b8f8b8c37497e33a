import re

import pytest

from harness.site import ROOT
from sevens_site.environment import VARIABLES


def test_every_variable_that_the_site_reads_is_known_and_documented():
    source = "".join(file.read_text() for file in (ROOT / "sevens_site").glob("*.py"))
    assert set(re.findall(r'variable\("(\w+)"', source)) == set(VARIABLES)
    manual = (ROOT / "docs/operating/settings.md").read_text()
    assert [name for name in VARIABLES if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("file", "left_out"), [("compose.yaml", {"DATABASE_URL", "REDIS_URL"}), ("compose.large.yaml", {"SEVENS_DATA_DIR"})]
)
def test_compose_passes_on_every_variable(file, left_out):
    site = re.search(r"(?s)env_file: \.env\n(.*?)\n\n", (ROOT / "deploy" / file).read_text())[1]
    assert set(VARIABLES) - set(re.findall(r"(?m)^ +(\w+): ", site)) == {"SEVENS_ENV_FILE", *left_out}


def test_every_link_between_the_docs_leads_to_a_file_and_a_heading():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
        plain = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
        return {*plain, *(f"{anchor}-{number}" for anchor in plain for number in range(1, plain.count(anchor)))}

    broken = []
    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")):
        for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
