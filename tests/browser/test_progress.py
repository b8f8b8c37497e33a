from playwright.sync_api import expect

from games.rules import CLASSIC
from tests.reviews.games import played


def test_your_profile_fills_in_as_your_matches_are_graded(open_browser, ana):
    for _ in range(4):
        played(ana, "classic", CLASSIC.lasting(rounds=1))
    page = open_browser(ana).page
    page.goto("/players/ana/")
    expect(page.locator("#progress")).to_contain_text("accuracy over 4 recent matches", timeout=18_000)
    expect(page.locator("#progress")).not_to_contain_text("is grading")
