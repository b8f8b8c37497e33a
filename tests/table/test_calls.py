"""Being called to a turn, a rematch and a night, from whatever page."""

from unittest import mock

import pytest
from django.db.models import F

from accounts.models import User
from games import live
from games.features.table import roll_call
from games.features.table.actions import set_autoplay
from games.match.terms import SLOW_CLOCK
from games.models import Match
from infra.days import A_DAY
from tests.calls import calls_of, kinds_of
from tests.clubs.people import founded, opened
from tests.friends.circle import block
from tests.tables import casual, game, load, play_to_the_end, practice, ranked, take_one_turn, view


def test_a_turn_calls_only_its_player_and_only_with_other_people(browsers, four):
    practice(four[0]), casual(four[0])
    code = casual(*four)
    while (seat := load(code).to_move) and len(load(code).round.moves) < 12:
        has_to_choose = view(code, four[seat.position])["legal"] != ["pass"]
        expected = [
            [{"kind": "turn", "from": None, "url": f"/tables/{code}/"}] * (at == seat.position and has_to_choose)
            for at in range(4)
        ]
        assert [calls_of(each, "turn") for each in browsers] == expected
        take_one_turn(code)


def test_a_page_shows_one_call_for_a_table(browsers, four):
    casual(*four)
    assert kinds_of(browsers[0]) == ["turn", "ready"]
    pages = [each.get("/lobby/").text for each in browsers[:2]]
    assert [("It is your turn" in page, "has begun" in page) for page in pages] == [(True, False), (False, True)]


def test_a_giver_is_called_to_give_a_card_and_not_to_a_turn(browsers, four):
    code, owing = casual(*four, **game("ristiseiska_given")), set()
    while len(owing) < 2:
        if chooser := load(code).chooser:
            page, owes = browsers[chooser.position].get("/lobby/").text, view(code)["owed"] is not None
            assert ("You must give a card" in page, "It is your turn" in page) == (owes, not owes)
            owing.add(owes)
        take_one_turn(code)


def test_other_pages_do_not_call_each_turn_of_a_table_that_is_open(browsers, four):
    roll_call.note(casual(*four), four[0].pk, roll_call.CALLED)
    assert "It is your turn" not in browsers[0].get("/lobby/").text


def test_a_stranger_can_call_to_a_rematch_only_for_a_day(browsers, four):
    for listed in (True, False):
        play_to_the_end(code := casual(*four[:2], listed=listed))
        Match.objects.update(ended_at=F("ended_at") - 2 * A_DAY)
        browsers[0].post(f"/tables/{code}/rematch/")
        assert kinds_of(browsers[1]) == ([] if listed else ["rematch"])


def test_a_night_calls_neither_its_organiser_nor_anybody_who_has_blocked_them(browsers, four):
    club = founded(browsers[0])
    browsers[1].post(f"{club}join/"), browsers[2].post(f"{club}join/"), block(four[1], four[0])
    opened(browsers[0], club)
    assert [kinds_of(each) for each in browsers[:3]] == [[], [], ["night"]]


def test_a_move_that_the_site_will_make_calls_nobody(browsers, four):
    code = casual(*four, clock=SLOW_CLOCK)
    set_autoplay(code=code, player=four[0].pk, is_on=True)
    assert calls_of(browsers[0]) == []
    set_autoplay(code=code, player=four[0].pk, is_on=False)
    assert kinds_of(browsers[0]) == ["turn"]


@pytest.mark.parametrize(("clock", "told"), [(30, ["ben"]), (SLOW_CLOCK, ["ana", "ben"])])
def test_a_quick_table_announces_a_turn_only_to_those_who_are_elsewhere(four, clock, told):
    code = casual(*four, clock=clock)
    roll_call.note(code, four[0].pk, roll_call.CALLED)
    with mock.patch.object(live, "tell_players") as tell:
        take_one_turn(code)
    assert sorted(User.objects.get(pk=each).username for each in tell.call_args.args) == told


def test_a_rematch_reaches_those_who_have_gone_until_they_accept_or_it_is_called_off(browsers, four):
    ana, ben, cai, dee = browsers
    play_to_the_end(code := casual(*four[:3]))
    for _ in range(2):
        room = ana.post(f"/tables/{code}/rematch/").url
        assert calls_of(ben) == calls_of(cai) == [{"kind": "rematch", "from": "ana", "url": room}]
        assert calls_of(ana) == calls_of(dee) == []
        ana.post(f"{room}leave/")
        assert calls_of(ben) == []
    room = ana.post(f"/tables/{code}/rematch/").url
    assert f'formaction="/tables/{code}/rematch/"' in ben.get("/").text
    ben.post(f"/tables/{code}/rematch/")
    assert (calls_of(ben), kinds_of(cai)) == ([], ["rematch"])
    ana.post(f"{room}start/")
    assert calls_of(cai) == []


def test_a_rematch_does_not_reach_somebody_who_has_blocked_its_host_or_has_said_no(browsers, four):
    ana, ben, cai, dee = browsers
    play_to_the_end(code := ranked(*four))
    block(four[1], four[0])
    room = ana.post(f"/tables/{code}/rematch/").url
    cai.post("/me/calls/dismiss/", key=f"rematch:{code}")
    ana.post(f"{room}leave/"), ana.post(f"/tables/{code}/rematch/")
    assert [kinds_of(each) for each in (ben, cai, dee)] == [[], [], ["rematch"]]


def test_a_slow_rematch_keeps_somebody_who_plays_elsewhere_meanwhile(browsers, four):
    play_to_the_end(code := casual(*four[:2], clock=SLOW_CLOCK))
    browsers[0].post(f"/tables/{code}/rematch/")
    casual(four[0], four[2])
    assert "rematch" in kinds_of(browsers[1])


def test_a_night_calls_the_members_until_they_are_in_or_it_ends(browsers):
    ana, ben, cai, dee = browsers
    club = founded(ana, "Kallio")
    ben.post(f"{club}join/"), cai.post(f"{club}join/")
    night = opened(ana, club)
    assert (calls_of(ben), calls_of(dee)) == ([{"kind": "night", "from": "Kallio", "url": night}], [])
    ben.post(f"{night}join/")
    assert (calls_of(ben), kinds_of(cai)) == ([], ["night"])
    ana.post(f"{night}end/")
    assert calls_of(cai) == []
