"""No two people in a list look the same, and what is shown and offered follows what has been done to them."""

import csv
import io
from unittest import mock

import pytest
from django.utils.html import strip_tags

from accounts.models import User
from games.features.clubs.calls import calls_for
from games.features.clubs.models import Member
from games.features.clubs.nights import actions as nights
from games.features.moderation import actions as moderation
from games.features.moderation.models import Sanction
from tests.clubs.people import (
    Person,
    code_of,
    joined,
    opened,
    play_game,
    play_match,
    sit,
    standings,
    tables_at,
)
from tests.tables import casual, column, finish_on, play_round


def csv_rows(night):
    return list(csv.DictReader(io.StringIO(Person().get(f"{night}standings.csv").content.decode("utf-8-sig"))))


def test_namesakes_who_left_and_deleted_players_are_told_apart_at_a_night(founder, club):
    bo, cy, di = joined(night := opened(founder, club), "Bo", "Cy", "Di")
    play_game(founder, night)
    bo.post(f"{club}leave/")
    joined(night, "B0")
    cy.player.delete(), di.player.delete()
    play_game(founder, night)
    expected = {"B0 (guest)", "Bo (guest) #2", "Deleted player", "Deleted player #2"}
    assert set(standings(night)) == {row["name"] for row in csv_rows(night)} == expected
    assert all(f"<bdi>{name}</bdi>" in Person().get(f"{night}projector/").text for name in expected)


def test_members_whose_names_came_to_look_alike_are_told_apart_in_the_club(founder, club):
    bo, _, removed = joined(club, "Bo", "Cy", "Di")
    founder.post(f"{removed.page_in(club)}remove/")
    Member.objects.exclude(guest_name="").update(guest_name="Bo")
    page = founder.get(f"{club}members/").text
    assert [page.count(f"<bdi>Bo (guest){end}</bdi>") for end in ("", " #2", " #3")] == [1, 1, 1]
    assert "Bo (guest) #2" in bo.get(club).text


@pytest.mark.parametrize("renamed", ["guest", "account"])
def test_a_rename_cannot_give_somebody_another_members_name(founder, club, renamed):
    bo, _ = joined(club, "Bo", "Cy")
    boss, player = Person(User.objects.create_superuser("Boss")), (bo if renamed == "guest" else founder).player
    page = boss.post("/admin/moderation/sanction/add/", player=player.pk, kind="rename", reason="x", new_name="CY")
    assert ("could pass for “Cy”" in page.text, Sanction.objects.count()) == (True, 0)


def test_a_renamed_guest_can_join_a_club_where_the_name_that_they_must_use_is_taken(founder, club):
    joined(club, "Sam")
    (renamed := Person()).post("/play/")
    moderation.impose(Sanction(player=renamed.player, kind="rename", new_name="Sam"))
    assert renamed.post(f"{club}join/", name="Other").url == club
    assert "Sam (guest) #2" in founder.get(f"{club}members/").text
    assert "Sam (guest) #2</bdi></h1>" in founder.get(f"{club}members/{Member.objects.last().pk}/").text


def test_blocked_guests_with_one_name_are_told_apart(ana):
    for _ in range(2):
        moderation.block(blocker=ana, blocked=User.objects.create_guest(), name="Bo (guest)")
    assert "Bo (guest) #2" in Person(ana).get("/me/blocked/").text


@pytest.mark.parametrize("mark", ["removed", "locked out"])
def test_a_winner_who_is_removed_or_locked_out_is_marked(founder, club, mark):
    [bo] = joined(night := opened(founder, club, games=1), "Bo")
    founder.post(f"{night}next/")
    finish_on(tables_at(night)[0], 0, 200, 200, 200)
    if mark == "removed":
        founder.post(f"{bo.page_in(club)}remove/")
    else:
        moderation.impose(Sanction(player=bo.player, kind="lock"))
        assert "Locked out" in founder.get(club).text
    podium = Person().get(f"{night}projector/").text.partition('id="podium"')[2].partition("</ol>")[0]
    assert f"Bo guest {mark.capitalize()}" in " ".join(strip_tags(podium).split())
    assert standings(night)["Bo (guest)"]["note"] == csv_rows(night)[0]["note"] == mark


def test_somebody_who_is_locked_out_before_playing_is_not_listed_or_offered_to_the_organiser(founder, club):
    [bo] = joined(night := opened(founder, club), "Bo")
    moderation.impose(Sanction(player=bo.player, kind="lock"))
    assert (standings(night), "Bo (guest)" in founder.get(night).text) == ({}, False)


def test_a_removed_member_is_not_offered_their_seat_back(founder, club):
    bo, *_ = joined(night := opened(founder, club, rounds=3), "Bo", "Cy", "Di")
    founder.post(f"{night}next/")
    table, page = f"/tables/{tables_at(night)[0]}/", bo.page_in(club)
    bo.post(f"{table}leave/")
    assert "Take my seat back" in bo.get(table).text
    founder.post(f"{page}remove/")
    play_round(code_of(table))
    assert ("Take my seat back" in bo.get(table).text, table in bo.get("/").text) == (False, False)
    founder.post(f"{page}let-back/")
    bo.post(f"{night}join/")
    assert ("You are in" in (shown := bo.get(night).text), "Go to table" in shown) == (True, False)


@pytest.mark.parametrize("is_waiting_first", ["blocker", "blocked"])
def test_a_block_keeps_two_members_from_being_called_together_and_a_second_room_is_explained(club, is_waiting_first):
    bo, cy, di = joined(club, "Bo", "Cy", "Di")
    moderation.block(blocker=bo.player, blocked=cy.player, name="Cy")
    first, second = (bo, cy) if is_waiting_first == "blocker" else (cy, bo)
    room = sit(club, first)
    assert [len(calls_for(each.player.pk)) for each in (second, di)] == [0, 1]
    assert "at another table" in second.is_told(f"{club}play/")
    assert sit(club, second) != room
    assert (di.is_told(f"{club}play/"), sit(club, di)) == ("", room)


def test_leaving_a_table_leads_a_member_back_to_its_night_or_club(founder, club):
    [bo], stranger = joined(night := opened(founder, club), "Bo"), Person()
    stranger.post(f"{(room := sit(club, founder))}join/")
    assert [each.post(f"{room}leave/").url for each in (stranger, founder)] == ["/", club]
    founder.post(f"{night}next/")
    assert bo.post(f"/tables/{tables_at(night)[0]}/leave/").url == night


def test_a_member_and_a_visitor_with_one_name_are_told_apart_at_the_clubs_table(founder, club):
    room = sit(club, founder)
    (visitor := Person()).post(f"{room}join/", name="Bo")
    sit(club, *joined(club, "Bo"))
    assert column(code_of(room), "name")[1:3] == ["Bo (guest)", "Bo (guest) #2"]
    visitor.post(f"{room}leave/")
    assert column(code_of(room), "name")[1:3] == [None, "Bo (guest)"]


def test_a_guest_with_an_accounts_name_is_never_shown_bare_at_their_table(founder, club, ben):
    [guest] = joined(club, "Ben")
    (account := Person(ben)).post(f"{club}join/")
    founder.post(f"{(table := sit(club, founder, account, guest))}start/")
    assert [seat["on_seat"] for seat in founder.get(table).context["scene"].seats][1:3] == ["ben", "Ben (guest)"]


def test_deleted_players_are_told_apart_at_a_table(four):
    code = casual(*four)
    four[1].delete(), four[3].delete()
    assert column(code, "name") == ["ana", "Deleted player", "cai", "Deleted player #2"]


def test_namesakes_at_different_tables_of_a_night_are_told_apart(founder, club):
    joined(night := opened(founder, club), "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
    Member.objects.filter(guest_name="Gus").update(guest_name="Bo")
    with mock.patch.object(nights, "arrange", lambda members, *_: [sorted(members)[:3], sorted(members)[3:]]):
        founder.post(f"{night}next/")
    tables = founder.get(night).context["evening"].tables
    assert [tables[0].table.seats[0].name, tables[1].table.seats[2].name] == ["Bo (guest)", "Bo (guest) #2"]


def test_a_removed_member_gets_back_to_the_clubs_table_by_neither_its_link_nor_a_rematch(founder, club):
    [bo] = joined(club, "Bo")
    finished = play_match(club, [founder, bo], (50, 60, 70, 120))
    founder.post(f"{bo.page_in(club)}remove/")
    assert "cannot sit" in bo.is_told(f"{finished}rematch/")
    assert "cannot sit" in bo.is_told(f"{sit(club, founder)}join/", name="Bo")
