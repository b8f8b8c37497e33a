"""A day a turn, and what somebody who comes back is shown."""

import signal

import pytest

from games import seating
from games.features.recap.models import Bookmark
from games.features.recap.queries import missed
from games.match.terms import SLOW_CLOCK, Presence
from games.models import Match
from harness.visitor import Visitor, code_in
from tests.calls import calls_of, kinds_of
from tests.clubs.people import code_of, download, founded
from tests.tables import (
    casual,
    column,
    game,
    load,
    phase,
    play_round,
    play_to_the_end,
    play_turn,
    room,
    set_seat,
    take_one_turn,
    view,
    wait,
)

HOUR, DAY = 3600, SLOW_CLOCK


def test_only_a_table_by_invitation_can_be_slow(browsers, four):
    ana = browsers[0]
    refused = ana.post("/tables/new/", clock=DAY, listed="yes")
    assert (refused.status_code, "by invitation" in refused.text, Match.objects.count()) == (400, True, 0)
    table = ana.post("/tables/new/", clock=DAY).url
    assert "A day a turn" in ana.get(table).text
    assert "by invitation" in ana.is_told(f"{table}rules/", listed="yes")
    assert "by invitation" in ana.is_told(f"/tables/{room(four[0], listed=True)}/rules/", clock=DAY)
    drop_in = ana.post(f"{(club := founded(ana))}play/").url
    assert f'value="{DAY}"' not in ana.get(drop_in).text
    assert "by invitation" in ana.is_told(f"{drop_in}rules/", clock=DAY)
    assert ana.post(f"{club}nights/new/", clock=DAY).status_code == 400
    assert list(Match.objects.filter(clock=DAY).values_list("code", "listed")) == [(code_of(table), False)]


def test_a_closed_page_is_not_absence_in_the_waiting_room(ana, ben):
    wait(code := room(ana, ben, clock=DAY), 6 * DAY)
    assert (column(code, "away")[:2], column(code, "host")[:2]) == ([False, False], [True, False])
    wait(code, 2 * DAY)
    assert not Match.objects.exists()


def test_a_turn_lasts_a_day_however_often_it_has_run_out(four):
    set_seat(code := casual(*four, clock=DAY), 0, timeouts=5)
    wait(code, 23 * HOUR)
    seen = view(code)
    assert (seen["moves"], seen["stalling"], seen["seats"][0]["clock"]) == ([], [], DAY)
    assert seen["seconds_left"] == pytest.approx(HOUR, abs=60)
    wait(code, HOUR + 5)
    assert (view(code)["moves"], column(code, "away")) == (["7D"], [False] * 4)


def test_the_next_round_is_dealt_without_waiting(ana, ben):
    play_round(code := casual(ana, ben, clock=DAY))
    wait(code, 0)
    assert (phase(code), view(code)["round"]) == ("playing", 2)


def test_a_table_whose_people_are_all_away_is_kept_for_a_week(ana):
    set_seat(code := casual(ana, clock=DAY), 0, presence=Presence.AWAY)
    wait(code, 6 * DAY)
    assert phase(code) == "playing"
    wait(code, 2 * DAY)
    assert phase(code) == "abandoned"


def test_home_lists_your_turn_first(browsers, four):
    own_turn, later = casual(*four, clock=DAY), casual(*four, clock=DAY)
    take_one_turn(later)
    page = browsers[0].get("/").text
    page = page[page.index('id="waiting"') :]
    assert page.index("Your turn") < page.index(own_turn) < page.index("A day a turn") < page.index(later)


def test_whoever_returns_sees_the_moves_and_results_since_they_looked(browsers, four):
    ana, code = browsers[0], casual(*four[:2], clock=DAY)
    play_turn(code)
    seen = len(view(code)["moves"])
    ana.post(f"/tables/{code}/recap/", number=1, moves=seen)
    assert missed(load(code).public, view(code, four[0])) == []
    play_round(code)
    first = view(code)
    wait(code, 0), play_round(code), wait(code, 0), take_one_turn(code)
    one, two, three = missed(load(code).public, view(code, four[0]))
    assert [str(each.move) for each in one.moves] == first["moves"][seen:]
    assert {cost.seat.position: cost.total for cost in one.costs} == dict(enumerate(first["scores"][0]))
    assert (two.moves, len(two.costs), three.costs) == ([], 4, [])
    assert [str(each.move) for each in three.moves] == view(code)["moves"]
    ana.post(f"/tables/{code}/recap/", number=3, moves=len(three.moves))
    ana.post(f"/tables/{code}/recap/", number=1, moves=seen)  # From an old tab.
    assert "Round" not in ana.get(f"/tables/{code}/recap/").text
    assert "Round 2" in browsers[1].get(f"/tables/{code}/recap/").text
    assert download(ana)["seen_so_far"] == [{"table": code, "round": 3, "moves": len(three.moves)}]
    assert browsers[2].post(f"/tables/{code}/recap/", number=1, moves=1).status_code == 403


@pytest.mark.parametrize("name", ["ristiseiska_given", "pai_qi"])
def test_a_recap_shows_the_face_down_cards_that_its_player_saw_and_no_others(browsers, four, name):
    code = casual(*four, clock=DAY, **game(name))
    while (latest := view(code, four[0]))["phase"] == "playing":
        seen = latest
        take_one_turn(code)
    wait(code, 0)
    first = missed(load(code).public, view(code, four[0]))[0]
    assert [str(each.move) for each in first.moves][:-1] == seen["moves"]
    page, shown = (
        browsers[0].get(f"/tables/{code}/recap/").text,
        [each for each in first.moves if ":" in str(each.move)],
    )
    assert page.count("concerns-you") == len(shown) > 0
    assert page.count("Given to you") == sum(bool(each.receiver and each.receiver.position == 0) for each in shown)
    assert page.count("a card, face down") == sum(str(each.move) in ("give", "drop") for each in first.moves) > 0


def test_a_result_waits_until_it_has_been_seen(browsers, four):
    ana, ben, cai, _ = browsers
    seating.leave(code=(code := casual(*four[:3], clock=DAY)), player=four[2].pk)
    ana.post(f"/tables/{code}/recap/", number=1, moves=0, has_ended="true")  # It has not.
    play_to_the_end(code)
    assert calls_of(ana) == [{"kind": "result", "from": None, "url": f"/tables/{code}/"}]
    ana.post(f"/tables/{code}/recap/", number=1, moves=0, has_ended="true")
    assert [kinds_of(each) for each in (ana, ben, cai)] == [[], ["result"], []]
    four[1].delete(), four[2].delete()
    assert not Bookmark.objects.exists()


def test_it_survives_a_restart(site):
    server = site.serve()
    ana, ben = (Visitor(server.url).sign_up(name) for name in ("Ana", "Ben"))
    code = code_in(ana.post("/tables/new/", clock=str(DAY)).url)
    ben.post(f"/tables/{code}/join/"), ana.post(f"/tables/{code}/start/")
    with ana.socket(code) as table:
        before = table.until(lambda view: view["turn"] in (0, 1))
    server.stop(signal.SIGKILL)
    site.serve(server.port)
    with ana.socket(code) as table:
        after = table.until(lambda view: view["turn"] in (0, 1))
    assert after["moves"][: len(before["moves"])] == before["moves"]
    assert (after["hand"], after["seconds_left"] > 23 * HOUR) == (before["hand"], True)
