from playwright.sync_api import expect

from accounts.models import User
from games import seating
from games.features.tour.characters import PERSONAS
from games.match.formats import PRACTICE
from tests.tables import finish_on, known_deals, play_round, view

CAST = ("poppy", "thorn", "hazel")
NAMES_COVERED = """(bubbles) => bubbles.flatMap((bubble) => {
    const over = bubble.getBoundingClientRect();
    return [...bubble.closest(".others, .standings").querySelectorAll(".name")].filter((name) => {
        const box = name.getBoundingClientRect();
        return box.left < over.right && over.left < box.right && box.top < over.bottom && over.top < box.bottom;
    }).map((name) => name.textContent);
})"""


def against_the_cast(player):
    User.objects.update(pace="instant", autoplay=False)
    with known_deals():
        return seating.start_alone(PRACTICE, player=player, cast=CAST)


def bubbles_of(player):
    return player.page.locator(".said:visible")


def line(name, moment):
    return str(PERSONAS[name].lines[moment])


def test_one_of_the_cast_speaks_at_each_moment_and_a_reload_is_silent(open_browser, server, ana):
    code = against_the_cast(ana)
    player = open_browser(ana, 360, 640).visit(code)
    expect(bubbles_of(player)).to_have_text([line("poppy", "greeting")])
    assert bubbles_of(player).evaluate_all(NAMES_COVERED) == []
    expect(player.page.locator("#spoken")).to_contain_text(f"Poppy said: {line('poppy', 'greeting')}")
    player.page.reload()
    assert bubbles_of(player).count() == 0

    play_round(code)
    player.catch_up()
    winner = view(code)["round_places"].index(1)
    expected = line(CAST[winner - 1], "round_won") if winner else line("poppy", "round_lost")
    expect(bubbles_of(player)).to_have_text([expected])
    assert bubbles_of(player).evaluate_all(NAMES_COVERED) == []
    player.page.reload()
    assert bubbles_of(player).count() == 0

    player.next_round()
    finish_on(code, 70, 110, 90, 80)
    player.catch_up()
    expect(bubbles_of(player)).to_have_text([line("poppy", "match_lost")])
    assert bubbles_of(player).evaluate_all(NAMES_COVERED) == []


def test_the_option_that_hides_phrases_silences_them(open_browser, server, ana):
    code = against_the_cast(ana)
    player = open_browser(ana, 360, 640).visit(code)
    player.choose("Hide what other players say")
    finish_on(code, 110, 70, 90, 80)
    player.catch_up()
    expect(player.page.locator("#spoken")).to_contain_text("Poppy wins the match")
    expect(player.page.locator("#spoken")).not_to_contain_text(line("poppy", "match_won"))
