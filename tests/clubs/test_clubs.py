import time
from datetime import timedelta
from unittest import mock

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from games.features.clubs import actions, results
from games.features.clubs.models import Club, ClubTable, Member, Result, Role
from games.features.clubs.standings import head_to_head, standings_of, start_of_month
from games.models import Match
from games.player_data import adopt_guest, tidy_up
from harness.visitor import PASSWORD
from tests.clubs.people import Person, club_at, code_of, download, founded, joined, link_for, opened, play_match, sit
from tests.races import at_once
from tests.tables import column, finish_on, phase, play_to_the_last_card, set_totals, take_one_turn, view, wait


def figures(club, **period):
    return [
        (it.place, it.member.called["name"], it.matches, it.wins, it.points)
        for it in standings_of(club_at(club), **period)
    ]


def sign_up(person, name):
    person.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    person.account = User.objects.get(username=name)


def test_an_account_founds_a_club_and_a_stranger_is_asked_to_sign_in(founder):
    assert Person().post("/clubs/new/", name="Ours").url.startswith("/accounts/login/")
    club = founded(founder, "  <b>Ours</b> \u200b &  yours ")
    assert "&lt;b&gt;Ours&lt;/b&gt; &amp; yours" in (page := Person().get(club).text)
    assert "<b>Ours" not in page
    assert club in founder.get("/").text
    assert club not in Person().get("/clubs/").text + Person().get("/lobby/").text


@pytest.mark.parametrize("name", ["", " \u200b ", "x" * 61, "a\x1bb"])
def test_a_bad_name_founds_nothing(founder, name):
    assert (founder.post("/clubs/new/", name=name).status_code, Club.objects.count()) == (400, 0)


def test_a_guest_joins_with_a_name_of_their_own_or_gets_a_number(club):
    [bo] = joined(club, " Bo ")
    for taken in ("bO", "ANA"):
        assert "could pass for" in (refused := Person().post(f"{club}join/", name=taken)).text
        assert refused.status_code == 400
    joined(club, "", "")
    bo.post(f"{club}join/")
    bo.post(f"{club}join/", name="Bob")
    assert [member.called["name"] for member in Member.objects.order_by("pk")] == ["ana", "Bob", "#1", "#2"]


def test_members_meet_in_one_room_until_it_is_full(club, founder):
    assert Person().post(f"{club}play/").status_code == 403
    founder.post(f"{club}settings/", name="Ours", game="fan_tan", players=3)
    bo, cy, di = joined(club, "Bo", "Cy", "Di")
    first = sit(club, founder, bo, bo, cy)
    assert (view(code_of(first))["game"], view(code_of(first))["listed"]) == ("fan_tan", False)
    assert column(code_of(first), "name") == ["ana", "Bo (guest)", "Cy (guest)"]
    assert sit(club, di) != first
    assert club in bo.get(first).text
    assert code_of(club) not in Person().get(first).text


def test_those_who_press_at_once_meet_in_one_room(club, four):
    for player in four:
        actions.join(club=club_at(club), player=player)
    assert len(set(at_once(*(lambda it=it: actions.play(club=club_at(club), player=it) for it in four)))) == 1


def test_a_room_that_nobody_is_at_soon_goes(club, founder):
    wait(code_of(sit(club, founder)), 16 * 60)
    assert (Match.objects.count(), ClubTable.objects.count()) == (0, 0)


def test_matches_and_their_rematches_add_up_by_month_and_head_to_head(club, founder):
    bo, cy = joined(club, "Bo", "Cy")
    table = play_match(club, [founder, bo, cy], (50, 70, 70, 120))
    ClubTable.objects.update(ended_at=start_of_month() - timedelta(seconds=1))
    [rematch] = {person.post(f"{table}rematch/").url for person in (founder, bo, cy)}
    finish_on(code_of(rematch), 80, 60, 130, 90)
    assert figures(club) == [(1, "ana", 2, 1, 166.7), (2, "Bo", 2, 1, 150), (3, "Cy", 2, 0, 50)]
    assert figures(club, since=start_of_month()) == [(1, "Bo", 1, 1, 100), (2, "ana", 1, 0, 66.7), (3, "Cy", 1, 0, 0)]
    assert [(it.other.called["name"], *it[1:]) for it in head_to_head(bo.place_in(club))] == [
        ("ana", 1, 1, 0),
        ("Cy", 1, 0, 1),
    ]
    assert all(each in bo.get(club).text for each in (table, rematch, "166.7"))


def test_a_match_that_everyone_leaves_counts_for_nothing(club, founder):
    founder.post(f"{(table := sit(club, founder))}start/")
    founder.post(f"{table}leave/")
    assert (phase(code_of(table)), figures(club), table in founder.get(club).text) == ("abandoned", [], False)


def test_the_page_makes_as_many_queries_in_a_larger_club(club, founder):
    def queries():
        founder.get(club)
        with CaptureQueriesContext(connection) as made:
            for path in (club, f"{club}members/"):
                assert founder.get(path).status_code == 200
        return len(made)

    play_match(club, [founder, *joined(club, "Bo")], (50, 60, 70, 120))
    few = queries()
    for names in (("Cy", "Di", "Ed"), ("Flo", "Gus")):
        play_match(club, [founder, *joined(club, *names)], (50, 60, 70, 120))
    assert queries() == few


def test_who_is_here_is_who_has_had_the_site_open_just_now(club, founder):
    joined(club, "Bo")
    assert len(founder.get(club).context["here"]) == 2
    Member.objects.update(seen_at=timezone.now() - timedelta(minutes=2))
    assert list(founder.get(club).context["here"]) == [founder.place_in(club)]


@pytest.mark.parametrize("route", ["settings/", "new-link/", "delete/", "nights/new/", "role/", "remove/", "link/"])
def test_only_an_organiser_runs_the_club(club, route):
    bo, cy = joined(club, "Bo", "Cy")
    path = (cy.page_in(club) if route in ("role/", "remove/", "link/") else club) + route
    before = list(Club.objects.values()), list(Member.objects.values())
    assert [each.post(path, name="Mine", organiser="yes").status_code for each in (bo, Person())] == [403, 403]
    assert (list(Club.objects.values()), list(Member.objects.values())) == before


def test_an_organiser_whom_the_founder_names_can_do_all_but_unseat_the_founder(club, founder):
    [bo] = joined(club, "Bo")
    founder.post(f"{bo.page_in(club)}role/", organiser="yes")
    bo.post(f"{club}settings/", name="Renamed")
    assert club_at(club).name == "Renamed"
    for route in ("role/", "remove/"):
        assert "founder stays" in bo.is_told(founder.page_in(club) + route)
    founder.post(f"{club}leave/")
    assert "needs an organiser" in bo.is_told(f"{bo.page_in(club)}role/", organiser="no")


def test_a_removed_member_loses_their_seat_and_stays_out_until_let_back(club, founder):
    [bo] = joined(club, "Bo")
    table, night, page = sit(club, founder, bo), opened(founder, club), bo.page_in(club)
    founder.post(f"{page}remove/")
    assert column(code_of(table), "name") == ["ana", None, None, None]
    sign_up(bo, "Bo")
    tries = [bo.get(club), bo.get(night), bo.post(f"{club}join/"), bo.post(f"{night}join/"), bo.post(f"{club}play/")]
    assert {each.status_code for each in tries} == {403}
    assert Person().get(page).status_code == 404
    founder.post(f"{page}let-back/")
    bo.post(f"{club}join/")
    assert bo.place_in(club).is_current


def test_a_new_link_keeps_the_members_and_the_old_one_leads_nowhere(club, founder):
    [bo] = joined(club, "Bo")
    night = opened(founder, club)
    founder.post(f"{night}end/")
    new = founder.post(f"{club}new-link/").url
    assert (Person().get(club).status_code, Person().post(f"{club}join/").status_code) == (404, 404)
    assert new in bo.get("/").text
    assert "night is over" in (stranger := Person()).is_told(f"{night}join/", name="Cy")
    assert code_of(new) not in stranger.get(night).text + stranger.get(f"{night}projector/").text


def test_a_deleted_club_leaves_its_matches_with_their_players(club, founder):
    table = play_match(club, [founder, *joined(club, "Bo")], (50, 60, 70, 120))
    founder.post(f"{(going := sit(club, founder))}start/")
    founder.post(f"{club}delete/")
    finish_on(code_of(going), 50, 60, 70, 120)
    assert [founder.get(path).status_code for path in (club, table, going)] == [404, 200, 200]
    assert not Member.objects.exists()


def test_results_come_back_with_a_member_who_left(club, founder):
    [bo] = joined(club, "Bo")
    play_match(club, [founder, bo], (60, 50, 70, 120))
    bo.post(f"{club}leave/")
    assert figures(club) == [(1, "ana", 1, 0, 66.7)]
    bo.post(f"{club}join/")
    assert figures(club)[0] == (1, "Bo", 1, 1, 100)


def test_a_club_outlives_its_founder_and_goes_with_its_last_member(club, founder, ben):
    [bo], other = joined(club, "Bo"), Person(ben)
    other.post(f"{club}join/")
    play_match(club, [founder, bo], (50, 60, 70, 120))
    founder.player.delete()
    assert (other.place_in(club).role, bo.place_in(club).role) == (Role.ORGANISER, Role.MEMBER)
    assert (figures(club), ">ana<" in bo.get(club).text) == ([(1, "Bo", 1, 0, 66.7)], False)
    other.post(f"{club}leave/")
    assert bo.place_in(club).is_organiser
    bo.player.delete()
    assert (Club.objects.count(), Member.objects.count()) == (0, 0)


def test_a_guest_keeps_their_place_by_signing_up_and_it_is_in_their_download(club, founder):
    [bo] = joined(club, "Bo")
    table = play_match(club, [founder, bo], (60, 50, 70, 120))
    sign_up(bo, "Boris")
    assert figures(club)[0] == (1, "Boris", 1, 1, 100)
    [own] = download(bo)["clubs"]
    assert (own["name"], own["role"], own["guest_name"]) == ("Thursday Sevens", "member", None)
    assert own["results"] == [{"match": code_of(table), "place": 1, "points": 100}]


def test_two_places_become_one_when_a_member_who_joined_as_a_guest_signs_in(club, founder):
    [bo] = joined(club, "Bo")
    play_match(club, [founder], (60, 50, 70, 120))
    play_match(club, [bo], (50, 60, 70, 120))
    adopt_guest(guest=bo.player, account=founder.player)
    assert figures(club) == [(1, "ana", 2, 1, 166.7)]
    assert Member.objects.get().role == Role.FOUNDER


def test_a_guest_who_has_only_joined_a_club_is_not_tidied_away(club):
    joined(club, "Bo")
    User.objects.create_guest()
    User.objects.update(date_joined=timezone.now() - timedelta(days=30))
    tidy_up()
    assert (User.objects.count(), Member.objects.count()) == (2, 2)


def test_a_link_gives_a_lost_place_back_once(club, founder):
    lost, again = joined(club, "Bo", "Bo again")
    play_match(club, [founder, lost], (60, 50, 70, 120))
    play_match(club, [again], (50, 60, 70, 120))
    table, page, link = sit(club, founder, lost), lost.page_in(club), link_for(lost, club, founder)
    assert link not in again.get(page).text
    assert "not for an organiser" in founder.is_told(link)
    assert Person().get(link).status_code == 200
    assert again.post(link).url == club
    assert figures(club)[0] == (1, "Bo", 2, 2, 200)
    assert (view(code_of(table), again.player)["you"], column(code_of(table), "name")[1]) == (1, "Bo (guest)")
    assert (lost.post(f"{club}play/").status_code, Person().post(link).status_code) == (403, 404)


def test_such_a_link_lasts_a_week_or_until_the_next_and_is_only_for_a_guest(club, founder, ben):
    [lost] = joined(club, "Bo")
    first, second = link_for(lost, club, founder), link_for(lost, club, founder)
    assert [Person().get(link).status_code for link in (first, second)] == [404, 200]
    Member.objects.update(key_made_at=timezone.now() - timedelta(days=7))
    assert Person().post(second).status_code == 404
    (other := Person(ben)).post(f"{club}join/")
    assert "Only a guest" in founder.is_told(f"{other.page_in(club)}link/")


def test_the_limits_say_what_they_are(club, founder):
    with mock.patch.multiple(actions, MAX_MEMBERS=2, MAX_CLUBS=1):
        [bo] = joined(club, "Bo")
        assert bo.post(f"{club}join/").status_code == 302
        refusals = Person().post(f"{club}join/", name="Cy"), founder.post("/clubs/new/", name="Another")
    assert [each.status_code for each in refusals] == [429, 429]
    assert ("at most 2 members" in refusals[0].text, "at most 1 clubs" in refusals[1].text) == (True, True)


def test_a_match_is_the_members_table_until_it_has_been_walked_away_from(club, founder):
    founder.post(f"{(table := sit(club, founder))}start/")
    assert (sit(club, founder), "Playing now" in founder.get(club).text) == (table, True)
    Match.objects.update(changed_at=timezone.now() - timedelta(minutes=11))
    assert "Playing now" not in founder.get(club).text
    assert sit(club, founder) != table


def test_a_rematch_is_the_clubs_table_but_keeps_its_players_seats(club, founder):
    bo, cy, di, ed = joined(club, "Bo", "Cy", "Di", "Ed")
    rematch = founder.post(f"{play_match(club, [founder, bo, cy], (50, 60, 70, 120))}rematch/").url
    assert sit(club, di, bo) == rematch != sit(club, ed)


def test_a_guest_may_sit_with_an_account_that_took_their_name_later(club, ben):
    [guest] = joined(club, "Ben")
    (account := Person(ben)).post(f"{club}join/")
    assert column(code_of(sit(club, account, guest)), "name")[:2] == ["ben", "Ben (guest)"]


def test_a_win_by_the_bot_of_somebody_who_left_is_not_theirs(club, founder):
    [bo] = joined(club, "Bo")
    founder.post(f"{(table := sit(club, founder, bo))}start/")
    bo.post(f"{table}leave/")
    finish_on(code_of(table), 60, 50, 70, 120)
    assert figures(club) == [(1, "ana", 1, 0, 66.7)]


def test_a_locked_account_does_not_inherit_the_club(club, founder, ben):
    Person(ben).post(f"{club}join/")
    [bo] = joined(club, "Bo")
    User.objects.filter(pk=ben.pk).update(is_active=False)
    founder.post(f"{club}leave/")
    assert bo.place_in(club).is_organiser


@pytest.mark.parametrize("meanwhile", ["signing in", "deleting the club"])
def test_a_match_can_end_at_the_moment_of_another_change(club, founder, ben, meanwhile):
    [bo] = joined(club, "Bo")
    founder.post(f"{(table := sit(club, founder, bo))}start/")
    set_totals(code := code_of(table), 99, 99, 99, 99)
    play_to_the_last_card(code)
    guest, row, real = bo.player, club_at(club), results.members_of

    def slowly(*arguments):
        time.sleep(0.3)  # With the match's lock held.
        return real(*arguments)

    def other_change():
        time.sleep(0.15)
        if meanwhile == "signing in":
            return adopt_guest(guest=guest, account=ben)
        return actions.delete(club=row, player=founder.player)

    with mock.patch.object(results, "members_of", slowly):
        assert at_once(lambda: take_one_turn(code), other_change) == [None, None]
    assert (phase(code), Result.objects.count()) == ("finished", 2 if meanwhile == "signing in" else 0)
