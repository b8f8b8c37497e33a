"""Each person reads their own language, and no page is too small for any of them."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from accounts.models import User
from games import seating
from games.features.lesson.actions import start_lesson
from games.rules import Game
from tests.browser.fonts import NARROW, SCRIPTS, WIDE
from tests.browser.player import resize
from tests.browser.test_layout import LAPTOP, ON_ITS_SIDE, PHONE, PLAY, SMALLEST, faults_in
from tests.clubs.people import founded, joined, opened, play_game
from tests.daily.tries import most_generous, tried
from tests.tables import (
    casual,
    game,
    guests,
    play_round,
    play_to_the_end,
    practice,
    ranked,
    room,
    take_one_turn,
    time_passes,
    view,
)
from tests.words.test_languages import OTHERS, said


def test_three_at_one_table_each_read_their_own_and_the_menu_changes_it(open_browser, server, ana, ben):
    User.objects.filter(username="ben").update(language="hi")
    code = casual(ana, ben)
    readers = {"fi": open_browser(ana, locale="fi-FI"), "hi": open_browser(ben), "ja": open_browser(locale="ja")}
    for reader in readers.values():
        reader.visit(code)
    expect((finn := readers["fi"]).playable).to_have_accessible_name(re.compile("ruutu"))
    finn.playable.click()
    for reader in readers.values():
        expect(reader.cards_down).not_to_have_count(0)
    finn.button(said("fi", "Say")).click()
    finn.button(said("fi", "Good luck")).click()
    for language, reader in readers.items():
        expect(reader.page.locator('[data-said="0"]')).to_have_text(said(language, "Good luck"))
        expect(reader.page.locator("html")).to_have_attribute("lang", language)

    finn.button(said("fi", "Language")).click()
    finn.button("Español").click()
    expect(finn.button(said("es", "Rules"))).to_be_visible()
    assert finn.page.url.endswith(f"/tables/{code}/")
    expect(open_browser(ana).visit(code).button(said("es", "Options"))).to_be_visible()


@pytest.fixture
def check(open_browser, server, ana):
    """Shows Ana each state in every language for which the machine has a font. Faults are gathered."""
    faults, player = [], open_browser(ana, *PHONE)
    languages = [code for code in OTHERS if code not in SCRIPTS or SCRIPTS[code].is_installed(player.page)]

    def look(page, state, sizes, in_view):
        faults.extend(faults_in(page, state, PHONE, NARROW, in_view))
        for size in sizes:
            faults.extend(faults_in(page, state, size, WIDE, in_view))
        faults.extend(faults_in(page, state, SMALLEST, WIDE))

    def check_path(path, *openers, sizes=(PHONE,), in_view="", page=player.page):
        for language in languages:
            page.context.add_cookies([{"name": settings.LANGUAGE_COOKIE_NAME, "value": language, "url": server.url}])
            page.goto(path)
            expect(page.locator("html")).to_have_attribute("lang", language)
            if in_view == PLAY:
                player.playable.first.wait_for()
            look(page, f"{language} {path}", sizes, in_view)
            resize(page, *PHONE)
            for opener in openers:
                page.locator(f'[data-opens="{opener}"]').first.click()
                look(page, f"{language} {path} {opener}", (PHONE,), "")
                page.keyboard.press("Escape")

    yield check_path
    assert not faults, "\n".join(faults)


def test_the_tightest_tables(check, ana, ben):
    sizes = (PHONE, ON_ITS_SIDE, LAPTOP)
    check(f"/tables/{start_lesson(player=ana)}/", sizes=sizes, in_view=PLAY)
    check(f"/tables/{practice(ana)}/", "options", "score-dialog", sizes=sizes, in_view=PLAY)
    guests(code := room(ana, ben, clock=60, **game("shichi_narabe", players=6)), "Grandmother")
    seating.start(code=code, player=ana.pk)
    while view(code)["turn"] != 0 or "pass" not in view(code)["moves"] or len(view(code, ana)["legal"]) < 2:
        take_one_turn(code)
    time_passes(code, -3600)
    check(f"/tables/{code}/", "rules", "phrases", sizes=sizes, in_view=PLAY)
    play_round(code)
    time_passes(code, -3600)
    check(f"/tables/{code}/", sizes=sizes, in_view="#result h2, #result .choices")


def test_every_other_page(check, open_browser, ana, ben, founder):
    for path in ("/", "/accounts/signup/"):
        check(path, "menu", *["picker"] * (path == "/"), page=open_browser(None, *PHONE).page)
    play_to_the_end(finished := ranked(ana))
    tried(ana, most_generous)
    joined(night := opened(founder, club := founded(founder, "Kallio"), clock=0), "Aino", "Eino", "Leo")
    play_game(founder, night)
    paths = ["/", "/lobby/", "/ranked/", "/daily/", "/drills/next/", "/options/", "/players/ana/"]
    paths += [
        "/tour/",
        "/opponents/",
        "/opponents/foxglove/",
        f"/how-to-play/{Game.RISTISEISKA}/",
        f"/tables/{finished}/",
        f"/tables/{finished}/report/",
        f"/tables/{finished}/rounds/1/",
        club,
        night,
    ]
    for path in (*paths, f"/tables/{room(ana, ben)}/"):
        check(path)
