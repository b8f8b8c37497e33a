"""The picker with eight games, and house rules that depend on one another."""

import pytest
from playwright.sync_api import expect

from games.rules import GAMES, Game
from tests.tables import room, view

PHONE = (360, 640)


def test_a_phone_shows_every_game_at_once_and_can_close_the_picker(open_browser, server):
    player = open_browser(None, *PHONE)
    player.page.goto("/")
    player.page.locator("#change-game").click()
    for game in Game:
        expect(player.page.locator(f"#game-{game}")).to_be_in_viewport(ratio=1)
    player.button("Close").click()
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    expect(player.page.locator("#chosen-game")).to_contain_text("Classic Sevens")


@pytest.mark.parametrize("is_in_a_room", [False, True])
def test_rules_that_clash_cannot_be_chosen_and_the_openings_follow_the_deck(open_browser, server, ana, is_in_a_room):
    player, code = open_browser(ana, *PHONE), room(ana)
    player.page.goto(f"/tables/{code}/" if is_in_a_room else "/")
    with player.picking() as picker:
        picker.locator("summary").click()
        expect(picker.get_by_role("option", name="Eight before five")).to_be_disabled()
        picker.get_by_label("The first card").select_option("7♥ leads")
        picker.get_by_label("Passing", exact=True).select_option("Discard face down")
        expect(picker.get_by_role("option", name="Points for places")).to_be_disabled()
        picker.get_by_role("radio", name="Cinquillo").check()
        expect(picker.locator("#id_opening :checked")).to_have_text("5 of cups leads")
        expect(picker.get_by_role("option", name="Points for places")).to_be_disabled()
        picker.get_by_role("radio", name="Shichi Narabe").check()
        expect(picker.get_by_role("status")).to_contain_text("“Discard face down” is off")
        expect(picker.locator("#house-rules")).to_have_text("7♥ leads")
        expect(picker.get_by_role("option", name="Discard face down")).to_be_disabled()
        expect(picker.get_by_role("alert")).to_have_text("")
    if is_in_a_room:
        assert view(code)["rules"] == GAMES[Game.SHICHI_NARABE].as_json() | {"opening": "7H"}
