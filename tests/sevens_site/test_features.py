"""A feature that nothing uses can be taken out of the settings, and the rest of the site goes on."""

import html
import json
import re

import pytest

from harness.services import eventually
from harness.site import ROOT
from harness.visitor import Visitor, code_in
from tests.features import OPTIONAL_FEATURES

SETTINGS = ROOT / "sevens_site" / "settings.py"
# For each but chat, which has none, a route that must go with it.
ROUTES = {
    "clubs": "/clubs/new/",
    "daily": "/daily/",
    "drills": "/drills/",
    "friends": "/friends/",
    "handover": "/me/elsewhere/",
    "lesson": "/lesson/",
    "moderation": "/tables/{code}/nuisance/",
    "push": "/me/push/",
    "ranked": "/ranked/",
    "recap": "/tables/{code}/recap/",
    "rematches": "/tables/{code}/rematch/",
    "television": "/tables/{code}/screen/",
    "tour": "/tour/",
}


def take_out(site, feature):
    source, line = SETTINGS.read_text("utf-8"), f'    "{feature}",\n'
    assert source.count(line) == 1
    (site.folder / "fewer.py").write_text(f"__file__ = {str(SETTINGS)!r}\n{source.replace(line, '')}", "utf-8")
    site.variables |= {"PYTHONPATH": str(site.folder), "DJANGO_SETTINGS_MODULE": "fewer"}


def links_in(page):
    page.raise_for_status()
    return set(map(html.unescape, re.findall(r'<a [^>]*href="(/[^"?#]*)"', page.text)))


@pytest.mark.parametrize("feature", OPTIONAL_FEATURES)
def test_without_it_a_match_is_played_and_reviewed_and_the_main_pages_lead_nowhere_dead(site, feature):
    take_out(site, feature)
    server = site.serve()
    visitor = Visitor(server.url).sign_up("Bill")
    code = code_in(visitor.post("/play/", level="easy", rounds="1").url)
    with visitor.connect("/ws/me/") as own, visitor.socket(code) as table:
        assert json.loads(own.recv())["type"] == "calls"
        assert table.play_match()["phase"] == "finished"
        table.send(type="chat", text="Hello")
        refusal = next(each for each in iter(table.receive, None) if each["type"] == "refused")
        assert refusal["code"] == ("malformed" if feature == "chat" else "illegal")
    review = f"/tables/{code}/rounds/1/"
    main_pages = {"/", "/lobby/", "/me/", "/players/Bill/", f"/tables/{code}/", review}
    links = {link for path in main_pages for link in links_in(visitor.get(path))}
    assert [link for link in sorted(links - main_pages) if visitor.get(link).status_code != 200] == []
    eventually(lambda: "cards were worth" in visitor.get(review).text, pause=0.5)

    # A route that was still there would refuse an OPTIONS request in some other way, or answer it.
    answers = {name: visitor.session.options(server.url + path.format(code=code)) for name, path in ROUTES.items()}
    assert [name for name, answer in answers.items() if answer.status_code == 404] == [feature] * (feature in ROUTES)
    assert "Traceback" not in server.output
