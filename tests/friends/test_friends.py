from functools import partial
from unittest import mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games import calls, live, presence, seating
from games.features.friends import actions, queries
from games.features.friends.models import Friendship
from games.player_data import adopt_guest
from tests.calls import calls_of
from tests.clubs.people import Person, download, founded
from tests.daily import tries
from tests.friends.circle import befriend, block, lists_of
from tests.races import at_once
from tests.tables import casual, finish_on, play_to_the_end, ranked

NOBODY = ([], [], [])


def test_asking_accepting_parting_and_all_of_it_again(browsers):
    ana, ben, *_ = browsers
    for _ in range(2):
        ana.post("/players/%20BEN/friend/"), ana.post("/players/ben/friend/")
        assert (lists_of(ana), lists_of(ben)) == (([], ["ben"], []), ([], [], ["ana"]))
        assert calls_of(ben) == [{"kind": "friend", "from": "ana", "url": "/players/ana/"}]
        ben.post("/players/ana/friend/")
        assert (lists_of(ana), lists_of(ben), calls_of(ben)) == ((["ben"], [], []), (["ana"], [], []), [])
        ben.post("/players/ana/unfriend/")
        assert lists_of(ana) == lists_of(ben) == NOBODY


@pytest.mark.parametrize("ended_by", ["ana", "ben"])
def test_a_request_is_withdrawn_or_declined(browsers, ended_by):
    ana, ben, *_ = browsers
    ana.post("/players/ben/friend/")
    ana.post("/players/ben/unfriend/") if ended_by == "ana" else ben.post("/players/ana/unfriend/")
    assert (lists_of(ana), lists_of(ben), calls_of(ben)) == (NOBODY, NOBODY, [])


def test_an_old_page_that_withdraws_a_request_ends_no_friendship(browsers, four):
    befriend(*four[:2])
    assert browsers[0].is_told("/players/ben/unfriend/", request="") == "You and ben are now friends."
    assert lists_of(browsers[0]) == (["ben"], [], [])


def test_two_who_ask_at_once_are_friends(ana, ben):
    at_once(partial(actions.befriend, player=ana, other=ben), partial(actions.befriend, player=ben, other=ana))
    assert (queries.friend_ids(ana.pk), queries.friend_ids(ben.pk)) == ([ben.pk], [ana.pk])


def test_only_an_account_asks_and_only_another_account(browsers):
    (guest := Person()).post("/play/")
    assert guest.post("/players/ana/friend/").url.startswith("/accounts/login/")
    assert browsers[0].post(f"/players/{guest.player.username}/friend/").status_code == 404
    assert browsers[0].is_told("/players/ana/friend/") == "That is you."
    assert not Friendship.objects.exists()


def test_to_the_blocked_asking_looks_the_same_and_nothing_arrives_even_later(browsers, four):
    ana, ben, cai, _ = browsers
    befriend(four[0], four[1])
    block(four[0], four[1])
    assert lists_of(ana) == lists_of(ben) == NOBODY
    answers = [each.post("/players/ana/friend/") for each in (ben, cai)]
    assert {(it.status_code, it.url) for it in answers} == {(302, "/players/ana/")}
    assert lists_of(ben) == lists_of(cai) == ([], ["ana"], [])
    assert "Unblock them first" in ana.is_told("/players/ben/friend/")
    block(four[0], four[1])
    assert lists_of(ben) == ([], ["ana"], [])
    four[0].blocks.all().delete()
    assert (lists_of(ana), download(ana)["friends"]["asked_by"]) == (([], [], ["cai"]), ["cai"])
    assert [call["from"] for call in calls_of(ana)] == ["cai"]


def test_the_blocked_cannot_even_make_a_page_stir(browsers, four):
    block(four[0], four[1])
    with mock.patch.object(live, "tell_players") as tell:
        browsers[1].post("/players/ana/friend/"), browsers[1].post("/players/ana/unfriend/")
    assert {player for call in tell.call_args_list for player in call.args} == {four[1].pk, None}


def test_a_guests_block_ends_the_friendship_of_the_account_that_they_become(browsers, four):
    befriend(*four[:2])
    block(guest := User.objects.create_guest(), four[1])
    adopt_guest(guest=guest, account=four[0])
    assert lists_of(browsers[0]) == NOBODY


def test_nobody_can_be_asked_again_and_again(browsers):
    ana, ben, *_ = browsers
    for _ in range(actions.REQUESTS_TO_ONE.limit):
        assert ana.post("/players/ben/friend/").status_code == 302
        ben.post("/players/ana/unfriend/")
    refused = ana.post("/players/ben/friend/")
    assert (refused.status_code, "3 times a week" in refused.text, calls_of(ben)) == (429, True, [])


def test_the_limits_on_friends_and_on_unanswered_requests(browsers, four, monkeypatch):
    ana, ben, cai, _ = browsers
    monkeypatch.setattr(actions, "MAX_FRIENDS", 1)
    monkeypatch.setattr(actions, "MAX_UNANSWERED", 1)
    cai.post("/players/ana/friend/")
    assert "Withdraw one first" in cai.post("/players/dee/friend/").text
    befriend(four[0], four[1])
    assert ana.post("/players/cai/friend/").status_code == ben.post("/players/dee/friend/").status_code == 429
    assert lists_of(ana) == (["ben"], [], ["cai"])


def test_only_friends_see_who_is_online_unless_they_hide_it(browsers, four):
    ana, ben, cai, _ = browsers
    befriend(four[0], four[1], four[3])
    cai.post("/players/ben/friend/")
    presence.note_open(four[1].pk)

    def online():
        return [each["name"] for each in ana.get("/me/friends.json").json()["friends"] if each["online"]]

    assert (online(), "Online" in ana.get("/friends/").text) == (["ben"], True)
    assert "Online" not in cai.get("/friends/").text + cai.get("/players/ben/").text
    ben.post("/friends/visibility/", offline="yes")
    assert (online(), download(ben)["account"]["appears_offline"]) == ([], True)
    ben.post("/friends/visibility/", offline="no")
    assert online() == ["ben"]


def test_neither_the_calls_nor_the_list_cost_a_query_a_friend(browsers, four):
    def queries_made():
        with CaptureQueriesContext(connection) as made:
            presence.note_open(four[0].pk), calls.calls_for(four[0].pk), browsers[0].get("/friends/")
        return len(made)

    befriend(four[0], four[1])
    queries_made()
    with_one = queries_made()
    befriend(four[0], *(User.objects.create_user(f"friend {number}") for number in range(10)))
    assert queries_made() == with_one


def test_the_record_counts_who_finished_ahead_but_not_a_match_that_a_bot_finished(browsers, four):
    ana, ben, cai, _ = four
    befriend(ana, ben, cai)
    for totals in [(50, 70, 110, 90), (50, 70, 110, 90), (110, 70, 50, 90), (70, 70, 110, 90)]:
        finish_on(casual(ana, ben), *totals)
    seating.leave(code=(left := casual(ana, ben)), player=ben.pk)
    finish_on(left, 50, 70, 110, 90)
    assert queries.records_against(ana, [ben.pk, cai.pk]) == {ben.pk: (2, 1)}
    assert "You 1, them 2" in browsers[1].get("/friends/").text
    assert "You 2, them 1" in browsers[0].get("/players/ben/").text


def test_a_friend_can_be_added_from_a_result_a_profile_and_a_club(browsers, four):
    ana, ben, *_ = browsers
    play_to_the_end(code := ranked(*four))
    ben.post(f"{(club := founded(ana))}join/")
    assert f"/friends/?table={code}" in ana.get(f"/tables/{code}/").text
    for page in (f"/friends/?table={code}", "/players/ben/", ben.page_in(club)):
        assert "/players/ben/friend/" in ana.get(page).text
    befriend(*four)
    assert "/friends/?table" not in ana.get(f"/tables/{code}/").text


def test_somebody_is_found_by_name_however_it_is_typed(browsers):
    assert browsers[0].get("/friends/find/?name=+BEN+").url == "/players/ben/"
    missing = browsers[0].get("/friends/find/?name=<b>%00")
    assert (missing.status_code, "&lt;b&gt;" in missing.text) == (404, True)


def test_the_daily_deal_leads_with_friends_and_clubs(browsers, four):
    ana, ben, cai, dee = four
    befriend(ana, ben)
    browsers[2].post(f"{founded(browsers[0])}join/")
    for player, way in [
        (ana, tries.as_hard),
        (ben, tries.most_generous),
        (cai, tries.as_hard),
        (dee, tries.most_generous),
    ]:
        tries.tried(player, way)
    page = browsers[0].get("/daily/")
    assert [(line.name, line.place) for line in page.context["own_people"]] == [("ana", 1), ("cai", 1), ("ben", 3)]
    assert (
        page.text.index("You beat 66% of all")
        < page.text.index("Your friends and clubs")
        < page.text.index("The board")
    )
    assert "Your friends and clubs" not in browsers[3].get("/daily/").text


def test_it_is_all_in_the_download_and_goes_with_the_account(browsers, four):
    ana, ben, cai, dee = browsers
    befriend(four[0], four[1])
    ana.post("/players/cai/friend/"), dee.post("/players/ana/friend/")
    code = ana.post("/players/ben/challenge/").url.split("/")[2]
    sent = [{"to": "ben", "table": code}]
    expected = {"friends": ["ben"], "asked": ["cai"], "asked_by": ["dee"], "invitations_sent": sent, "invited_to": []}
    assert download(ana)["friends"] == expected
    four[0].delete()
    assert [(lists_of(each), calls_of(each)) for each in (ben, cai, dee)] == [(NOBODY, [])] * 3
