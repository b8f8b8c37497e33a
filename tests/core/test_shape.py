"""The core names no feature, and features meet only at hooks and slots that exist."""

import re

import pytest
from django.conf import settings
from django.template import Context, Template
from django.urls import reverse

from games.pages.middleware import _page_of_form
from harness.site import ROOT
from tests.features import OPTIONAL_FEATURES

# A feature's words, where it has more than its name.
WORDS = {
    "chat": r"chatted",
    "clubs": r"clubs?|nights?",
    "drills": r"drills?",
    "friends": r"friendships?|challenges?",
    "lesson": r"lesson|guided",
    "moderation": r"moderation|sanctions?",
    "push": r"webpush|pywebpush|pushes",
    "ranked": r"ranked|leaderboard",
    "rematches": r"rematch(es)?",
}
CORE_FOLDERS = ("match", "models", "pages", "protocol", "scheduling", "store")
CORE = [
    *ROOT.glob("games/*.py"),
    *(file for folder in CORE_FOLDERS for file in ROOT.glob(f"games/{folder}/**/*.py")),
    *ROOT.glob("accounts/*.py"),
    *ROOT.glob("infra/**/*.py"),
    ROOT / "templates/base.html",
    *(file for folder in ("site", "account", "admin") for file in ROOT.glob(f"templates/{folder}/**/*.*")),
    *ROOT.glob("static/site/*.js"),
]


@pytest.mark.parametrize("feature", OPTIONAL_FEATURES)
def test_the_core_does_not_name_the_feature(feature):
    mention = re.compile(f"(?<![a-z])({WORDS.get(feature, feature)})(?![a-z])", re.IGNORECASE)
    assert [str(file.relative_to(ROOT)) for file in CORE if mention.search(file.read_text())] == []


def test_every_slot_that_is_filled_is_on_a_page_and_the_other_way_round():
    templates = list(ROOT.glob("templates/**/*.html"))
    offered = {name for file in templates for name in re.findall(r'{% slot "([^"]+)"', file.read_text())}
    filling = [file for file in templates if file.parent.name == "slots"]
    assert {file.stem for file in filling} == offered
    assert {file.parent.parent.name for file in filling} <= set(settings.FEATURES)


def test_a_slot_shows_each_installed_features_part_in_order_or_else_its_default(settings):
    def menu():
        return Template('{% slot "site.menu" default="table/find_a_table.html" %}').render(Context())

    reverse("home")  # The routes are read only once, and must be those of all the features.
    settings.FEATURES = ["guides", "daily"]
    assert re.findall('href="(.*?)"', menu()) == ["/how-to-play/", "/daily/"]
    settings.FEATURES = ["home"]
    assert "Find a table" in menu()


@pytest.mark.parametrize(
    ("form", "page"),
    [
        ("/tables/ABC/join/", "/tables/ABC/"),
        ("/clubs/ABC/members/3/role/", "/clubs/ABC/members/3/"),
        ("/tables/ABC/rounds/1/play-on/", "/tables/ABC/rounds/1/"),
        ("/clubs/ABC/nights/new/", "/clubs/ABC/"),
        ("/places/ABC/", "/"),
    ],
)
def test_a_refusal_is_shown_on_the_page_that_its_form_belongs_to(rf, form, page):
    assert _page_of_form(rf.post(form)) == page
