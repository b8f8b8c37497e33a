"""Stepping through a round with gifts, discards and tunnels."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.features.reviews.queries import replay_of
from games.rules import GAMES
from tests.reviews.games import played

EVERY_TURN = """() => {
  const scrubber = document.querySelector("#scrubber");
  const codes = (selector, name, within = document) =>
    [...within.querySelectorAll(selector)].map((each) => each.dataset[name]).sort();
  const bySeat = (selector) =>
    [...document.querySelectorAll("[data-hand]")].map((row) => codes(selector, "held", row));
  return Array.from({ length: scrubber.max }, (_, index) => {
    scrubber.value = index + 1;
    scrubber.dispatchEvent(new Event("input"));
    return {
      hands: bySeat("[data-held]:not([hidden], .discarded)"),
      discards: bySeat(".discarded:not([hidden])"),
      fitting: codes('[data-state="open"], [data-state="lit"]', "slot"),
      lit: codes('[data-state="lit"]', "slot"),
    };
  });
}"""


def codes(cards):
    return sorted(map(str, cards))


@pytest.mark.parametrize(
    ("game", "players", "done"), [("ristiseiska_given", 4, "given to"), ("pai_qi", 8, "discarded")]
)
def test_every_turn_shows_the_hands_and_the_grid_as_they_were(open_browser, ana, game, players, done):
    rules = replace(GAMES[game], players=players, tunnel=True)
    code = played(ana, game, rules)
    replay = replay_of(code, 1, None)
    assert replay.play.fitting.shut
    page = open_browser(ana, 360, 640).page
    page.goto(f"/tables/{code}/rounds/1/?turn=1")
    expect(page.locator("#caption")).to_contain_text("Turn 1 of")
    for now, shown in zip(replay.positions, page.evaluate(EVERY_TURN), strict=True):
        assert shown == {
            "hands": [codes(now.hand(seat)) for seat in rules.seats],
            "discards": [codes(now.dropped_by(seat)) for seat in rules.seats],
            "fitting": codes(now.grid.playable(rules.deck.cards)),
            "lit": [] if now.is_over else codes(now.view(now.turn).playable),
        }
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    play = replay.play
    unseen = next(index for index in play.tally.face_down if 0 not in (play.movers[index], play.receiver(index)))
    page.locator("#scrubber").fill(str(unseen + 1))
    expect(page.locator("#caption")).to_contain_text(play.moves[unseen].card.label)
    page.get_by_label("Show all hands").uncheck()
    expect(page.locator("#caption")).to_contain_text(f"a card, {done}")
