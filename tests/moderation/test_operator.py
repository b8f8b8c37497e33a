from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games.features.moderation import actions, queries
from games.features.moderation.models import PlayerReport, Sanction
from games.features.ranked.models import Ticket
from games.models import Match, Rating
from games.models.hidden import RoundRow
from harness.visitor import PASSWORD
from tests.clubs.people import Person, code_of, download, founded
from tests.tables import casual, column, play_to_the_end, ranked, room, view

TOMORROW = {"until": (timezone.now() + timedelta(days=2)).date().isoformat()}


def run_out():
    Sanction.objects.update(until=timezone.now())
    actions.end_locks()


def test_the_queue_holds_open_reports_until_they_are_closed(operator, troll, ana):
    Person(ana).post(f"{troll.tables[0]}nuisance/", player=troll.player.pk, about="name", note="<script>")
    queue, pk = "/admin/moderation/playerreport/", PlayerReport.objects.get().pk
    page = operator.get(queue).text
    assert all(each in page for each in (troll.tables[0], f"add/?player={troll.player.pk}", "&lt;script&gt;"))
    assert "Close this report" in operator.get(f"{queue}{pk}/change/").text
    assert "idiot (guest)" in operator.get(f"/admin/moderation/sanction/add/?player={troll.player.pk}").text
    operator.post(queue, action="close", _selected_action=pk)
    assert [operator.get(queue + query).context["cl"].result_count for query in ("", "?state=closed")] == [0, 1]


@pytest.mark.parametrize("typed", ["ägir IS", " Ägir is an idiot (guest) "])
def test_a_guest_is_found_by_the_name_that_players_saw(operator, troll, ana, typed):
    found = operator.get(f"/admin/accounts/user/?q={typed}")
    assert (list(found.context["cl"].result_list), "idiot (guest)" in found.text) == ([troll.player], True)


def test_a_guests_own_page_in_the_admin_can_be_saved(operator, troll):
    page = f"/admin/accounts/user/{troll.player.pk}/change/"
    assert operator.post(page, username="Boss", is_active="on").status_code == 302
    assert troll.player.username.startswith("guest:")


def test_a_renamed_guest_is_told_and_keeps_the_name_until_it_ends(impose, troll, ana):
    troll.post(f"{(club := founded(Person(ana)))}join/", name="Idiot")
    troll.post(f"{troll.tables[0]}start/")
    troll.post(f"{troll.tables[0]}leave/")
    impose(troll.player, "rename", new_name=" Sam ", **TOMORROW)
    again = troll.post("/tables/new/", name="idiot again").url
    troll.post(f"{club}join/", name="idiot again")
    assert {column(code_of(table), "name")[0] for table in (*troll.tables, again)} == {"Sam (guest)"}
    assert troll.place_in(club).guest_name == "Sam"
    assert "changed your name to “Sam”. This lasts until" in (told := troll.get("/").text)
    assert "Their reason: &lt;Rude&gt;" in told
    signing_up = {"username": "ÄGIR is an idiot", "password1": PASSWORD, "password2": PASSWORD}
    assert "withdrawn that name" in troll.post("/accounts/signup/", **signing_up).text
    assert list(queries.known_as("ägir")) == [troll.player]
    troll.post("/me/understood/")
    assert "Their reason" not in troll.get("/").text
    run_out()
    assert column(code_of(troll.post("/tables/new/", name="Samuel").url), "name")[0] == "Samuel (guest)"


def test_a_renamed_account_hears_so_at_its_tables_and_when_it_tries_the_old_name(operator, impose, ana):
    rude = User.objects.create_user("Rude", password=PASSWORD)
    version = view(code := casual(rude, ana))["version"]
    taken = operator.post("/admin/moderation/sanction/add/", player=rude.pk, kind="rename", reason="x", new_name="ANA")
    assert "That name is taken" in taken.text
    impose(rude, "rename")
    assert (column(code, "name")[0], view(code)["version"]) == (f"Player {rude.pk}", version + 1)
    assert f"to “Player {rude.pk}”" in Person().post("/accounts/login/", login="rude", password=PASSWORD).text
    assert "Their reason" not in Person().post("/accounts/login/", login="rude", password="wrong").text
    assert list(operator.get("/admin/accounts/user/?q=rude").context["cl"].result_list) == [rude]


def test_a_bar_keeps_them_from_ranked_and_listed_tables_and_from_nothing_else(impose, ana, ben):
    barred, theirs = Person(ana), room(ben, ana, listed=True)
    barred.post("/ranked/join/")
    impose(ana, "bar", **TOMORROW)
    assert (column(theirs, "name")[1], Ticket.objects.count()) == (None, 0)
    tries = [
        ("/ranked/join/", {}),
        ("/ranked/start/", {}),
        (f"/tables/{theirs}/join/", {}),
        ("/tables/new/", {"listed": "on"}),
    ]
    for path, fields in tries:
        refused = barred.post(path, **fields)
        assert (refused.status_code, "You can play only the bots" in refused.text) == (403, True)
    assert {barred.post(path).status_code for path in ("/play/", "/tables/new/")} == {302}
    assert [each["kind"] for each in download(barred)["sanctions"]] == ["bar"]
    run_out()
    assert {barred.post(path, **fields).status_code for path, fields in tries} == {302}


def test_a_lock_frees_a_guests_seats_at_once_says_why_and_ends_on_its_date(impose, troll, ana):
    playing = casual(ana, troll.player)
    impose(troll.player, "lock", **TOMORROW)
    assert (Match.objects.count(), column(playing, "left")[1]) == (1, True)
    assert "locked you out. This lasts until" in troll.get("/").text
    assert [troll.post("/play/").status_code, troll.get("/accounts/signup/").status_code] == [403, 403]
    run_out()
    assert (troll.post("/play/").status_code, "locked you out" in troll.get("/").text) == (302, False)


def test_a_locked_account_is_told_at_the_sign_in_and_a_lock_can_be_lifted(operator, impose):
    eve = User.objects.create_user("Eve", password=PASSWORD)
    impose(eve, "lock")
    assert "Their reason: &lt;Rude&gt;" in Person().post("/accounts/login/", login="eve", password=PASSWORD).text
    operator.post("/admin/moderation/sanction/", action="lift", _selected_action=Sanction.objects.get().pk)
    assert Person().post("/accounts/login/", login="eve", password=PASSWORD).status_code == 302
    assert Sanction.objects.values_list("made_by__username", "lifted_by__username").get() == ("Boss", "Boss")


def test_unticking_active_frees_their_seats_too(operator, ana):
    room(ana, listed=True)
    operator.post(f"/admin/accounts/user/{ana.pk}/change/", username="ana")
    assert not Match.objects.exists()


def test_a_lock_is_imposed_once_and_ticking_active_lifts_it(operator, impose, ana):
    impose(ana, "lock")
    assert (
        "in force already"
        in operator.post("/admin/moderation/sanction/add/", player=ana.pk, kind="lock", reason="x").text
    )
    operator.post(f"/admin/accounts/user/{ana.pk}/change/", username="ana", is_active="on")
    assert not Sanction.objects.in_force().exists()


def test_the_log_cannot_be_changed_but_goes_with_its_player(operator, impose, ana):
    impose(ana, "bar")
    line = f"/admin/moderation/sanction/{Sanction.objects.get().pk}/"
    assert [operator.post(line + it, post="yes").status_code for it in ("change/", "delete/")] == [403, 403]
    assert operator.post(f"/admin/accounts/user/{ana.pk}/delete/", post="yes").status_code == 302
    assert not Sanction.objects.exists()


def test_a_cheats_rating_comes_off_the_leaderboard(impose, ana, ben):
    Rating.objects.bulk_create([Rating(player=ana, mu=1900, matches=5), Rating(player=ben, mu=1500, matches=5)])
    impose(ana, "unlist")
    page = Person(ana).get("/leaderboard/").context
    assert ([(row.rank, row.rating.player) for row in page["rows"]], page["own"]) == ([(1, ben)], None)


def test_those_who_keep_meeting_or_move_too_fast_are_listed_and_nothing_more(operator, four, monkeypatch):
    monkeypatch.setattr(queries, "OFTEN", 3)
    monkeypatch.setattr(queries, "MIN_CARDS", 10)
    for _ in range(2):
        play_to_the_end(ranked(*four))
    assert queries.frequent_pairs() == []
    play_to_the_end(ranked(*four))
    # Everyone takes a second over a move, but for seat 2.
    for row in RoundRow.objects.all():
        words = row.folded_moves.split()
        words[2::3] = ["0" if maker.startswith("2") else "1000" for maker in words[1::3]]
        row.folded_moves = " ".join(words)
        row.save()
    page = operator.get("/admin/moderation/playerreport/ranked/").context
    assert ({each[2:] for each in page["pairs"]}, len(page["pairs"])) == ({(3, 3)}, 6)
    assert ([each.player for each in page["quick"]], Sanction.objects.count()) == ([four[2]], 0)
    assert Person(four[0]).get("/admin/moderation/playerreport/ranked/").status_code == 302


def test_i_understand_returns_to_the_page_that_was_open_but_to_no_other_site(impose, ana):
    impose(ana, "bar")
    assert (action := "/me/understood/?next=%2Flobby%2F%3Fpage%3D2") in (told := Person(ana)).get("/lobby/?page=2").text
    assert told.post(action).url == "/lobby/?page=2"
    assert told.post("/me/understood/?next=//elsewhere.example/").url == "/"


@pytest.mark.parametrize("typed", ["ägir IS", "Ägir is an idiot (guest)", "ogre"])
def test_a_guests_sanctions_are_found_by_any_name_that_they_went_by(operator, impose, troll, ana, typed):
    troll.post(f"{founded(Person(ana))}join/", name="Ogre")
    impose(troll.player, "bar")
    impose(ana, "bar")
    found = operator.get(f"/admin/moderation/sanction/?q={typed}").context["cl"].result_list
    assert [each.player for each in found] == [troll.player]


def test_only_a_rename_withdraws_a_name(impose, troll):
    impose(troll.player, "bar")
    assert Person().post("/tables/new/", name="Ägir is an idiot").status_code == 302
