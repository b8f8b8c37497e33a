"""Whom the links of a club and its nights let in, and for how long."""

import pytest

from accounts.models import User
from games.features.clubs.models import Club, Member, Night
from games.features.clubs.nights import actions
from harness.visitor import PASSWORD
from tests.clubs.people import Person, code_of, joined, link_for, opened, play_game, standings, tables_at

PAGES = ("", "live/", "projector/", "table/", "standings.json", "standings.csv", "standings.xlsx", "join/")


@pytest.fixture
def invited(settings):
    settings.SEVENS_ACCESS = "invited"


@pytest.fixture
def finished(founder, club):
    joined(night := opened(founder, club, games=1), "Bo", "Cy", "Di")
    play_game(founder, night)
    return night


def signs_up(person):
    person.post("/accounts/signup/", username="Newcomer", password1=PASSWORD, password2=PASSWORD)
    return User.objects.filter(username="Newcomer").exists()


def all_that_is_shown(person, night):
    answers = [person.client.post(f"{night}join/", {"name": "Eve"}, follow=True)]
    answers += [person.client.get(night + page, follow=True) for page in PAGES]
    return " ".join(f"{each.redirect_chain} {each.content.decode(errors='replace')}" for each in answers)


@pytest.mark.parametrize("access", ["open", "invited"])
def test_a_finished_night_shows_its_results_and_admits_nobody(settings, finished, access):
    settings.SEVENS_ACCESS = access
    stranger, players = Person(), User.objects.count()
    shown = all_that_is_shown(stranger, finished)
    assert ("The night is over" in shown, "Bo (guest)" in shown, "Join the night" in shown) == (True, True, False)
    assert (User.objects.count(), signs_up(stranger)) == (players, access == "open")


@pytest.mark.parametrize("ending", ["night", "link"])
def test_having_once_opened_a_link_admits_nobody_after_it_has_stopped_working(invited, founder, club, ending):
    night = opened(founder, club)
    (stranger := Person()).get(night if ending == "night" else club)
    assert stranger.get("/lobby/").status_code == 200
    founder.post(f"{night}end/" if ending == "night" else f"{club}new-link/")
    assert (stranger.get("/lobby/").status_code, signs_up(stranger)) == (302, False)


def test_a_new_link_for_the_club_gives_an_open_night_one_that_only_members_can_find(founder, club):
    [bo] = joined(old := opened(founder, club), "Bo")
    new_club = founder.post(f"{club}new-link/").url
    new = bo.get(old).url
    shown = all_that_is_shown(Person(), old)
    assert (code_of(new_club) in shown, code_of(new) in shown, Member.objects.count()) == (False, False, 2)
    joined(new, "Late")
    assert founder.client.post(f"{old}next/", follow=True).redirect_chain[0] == (f"{new}next/", 307)
    assert (len(tables_at(new)), set(standings(new))) == (1, {"Bo (guest)", "Late (guest)"})
    bo.post(f"{new_club}leave/")
    assert bo.get(old).status_code == 404


def test_adding_a_game_to_a_finished_night_does_not_revive_a_link_from_before_the_clubs(founder, club, finished):
    new_club = founder.post(f"{club}new-link/").url
    assert "The night is over" in Person().get(finished).text
    founder.post(f"{finished}games/", games=2)
    assert code_of(new_club) not in all_that_is_shown(Person(), finished)
    joined(new := founder.get(finished).url, "Late")
    founder.post(f"{new}games/", games=3)
    assert Person().get(new).status_code == 200


def test_a_new_link_ends_those_that_take_a_place_back(founder, club):
    link = link_for(*joined(club, "Bo"), club, founder)
    founder.post(f"{club}new-link/")
    assert Person().post(link).status_code == 404


def test_a_join_that_was_on_its_way_as_the_link_was_replaced_lets_nobody_in(founder, club, ben):
    opened(founder, club)
    night = Night.objects.select_related("club").get()
    founder.post(f"{club}new-link/")
    with pytest.raises((Club.DoesNotExist, Night.DoesNotExist)):
        actions.join(night=night, player=ben)


def test_removing_a_member_replaces_the_link_unless_that_is_unticked(founder, club):
    bo, cy = joined(club, "Bo", "Cy")
    assert 'name="new_link" value="yes" checked' in founder.get(bo.page_in(club)).text
    assert founder.post(f"{cy.page_in(club)}remove/").url == f"{club}members/"
    assert founder.client.post(f"{bo.page_in(club)}remove/", {"new_link": "yes"}, follow=True).status_code == 200
    assert Person().post(f"{club}join/", name="Bo again").status_code == 404
