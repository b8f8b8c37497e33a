"""The deck, the faces, and the sizes that every page shares."""

import re

import segno
from django.template.loader import render_to_string

from accounts.models import Face
from games.bots import BOT_NAMES
from games.pages.invitation import Link
from games.pages.labels import REACTIONS
from games.rules import DECK, Game
from harness.site import ROOT

STATIC = ROOT / "static"


def drawn_in(name):
    return set(re.findall(r'id="([^"]+)"', (STATIC / "pictures" / name).read_text()))


def test_a_card_has_as_many_pips_as_its_number_or_else_its_figure():
    for card in DECK:
        art = render_to_string("cards/held.html", {"card": card}).partition('class="art"')[2]
        wanted = [f"suit-{card.suit.letter}"] * card.rank if card.rank <= 10 else [card.face]
        assert re.findall(r'#([^"]+)"', art) == wanted
    assert drawn_in("courts.svg") >= set("JQK")


def test_every_seat_and_reaction_has_a_face():
    bots = {f"bot-{seat}" for seat in range(len(BOT_NAMES))}
    assert drawn_in("faces.svg") >= {*bots, *Face, *REACTIONS, "nobody"}


def test_every_game_has_a_picture():
    assert drawn_in("games.svg") >= set(Game)


def test_a_qr_code_has_a_quiet_zone_of_four_modules(rf):
    invitation = Link(rf.get("/"), "/tables/22222/")
    side = int(re.search(r'viewBox="0 0 (\d+)', invitation.qr)[1])
    modules, _ = segno.make_qr(invitation.link).symbol_size(border=0)
    assert side - modules == 2 * 4


def test_no_style_sheet_has_a_type_size_or_a_typeface_of_its_own():
    own = re.compile(r"font(?:-size)?:\s+(?:\d00 )?[\d.]+(?:rem|px)|Georgia|system-ui")
    sheets = [file for file in STATIC.glob("**/*.css") if file.name != "theme.css"]
    assert {file.name: found for file in sheets if (found := own.findall(file.read_text()))} == {}
