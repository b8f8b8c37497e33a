"""What players can do about a nuisance, and the names that nobody may take."""

from unittest import mock

import pytest
from django.core.cache import caches
from django.utils.html import strip_tags

from games.features.moderation import actions
from games.features.moderation.models import BannedWord, PlayerReport
from games.models import Match
from harness.visitor import PASSWORD
from infra.rate_limits import RateLimit
from tests.clubs.people import Person, code_of, download
from tests.tables import casual, column, play_to_the_end, room


def listed_for(person):
    caches["pages"].clear()
    page = person.get("/lobby/")
    refreshed = person.get(page.context["listing_url"])
    codes = [each.code for each in page.context["tables"]]
    assert [each.code for each in refreshed.context["tables"]] == codes
    return codes + [each.code for each in page.context["to_watch"]]


def test_the_lobby_shows_one_table_a_host(troll, ana):
    own = room(ana, listed=True)
    assert listed_for(Person()) == [own, code_of(troll.tables[-1])]
    for table in troll.tables:
        troll.post(f"{table}start/")
    assert listed_for(Person()) == [own, code_of(troll.tables[-1])]


def test_a_report_keeps_the_name_and_the_match_and_is_sent_once(troll, ana):
    page, fields = f"{troll.tables[0]}nuisance/", {"player": troll.player.pk, "note": " see  name "}
    assert (reporter := Person(ana)).post(page, **fields).status_code == 400
    for _ in range(2):
        assert "has gone to" in reporter.is_told(page, about="name", **fields)
    complaint = PlayerReport.objects.get()
    assert (complaint.name, complaint.match.code) == ("Ägir is an idiot (guest)", code_of(page))
    assert [each["note"] for each in download(reporter)["reports_made"]] == ["see  name"]
    assert [sorted(each) for each in download(troll)["reports_about_you"]] == [["about", "made_at", "name"]]
    troll.post(f"{troll.tables[0]}leave/")
    assert PlayerReport.objects.get().match is None


def test_a_report_from_a_profile_can_name_only_a_match_that_they_shared(ana, ben, four):
    shared, other = (Match.objects.get(code=casual(ben, player)).pk for player in (ana, four[2]))
    fields = {"player": ben.pk, "about": "cheating"}
    answers = [Person(ana).post("/nuisances/BEN/", match=match, **fields).status_code for match in (other, shared)]
    assert (answers, PlayerReport.objects.get().match_id) == ([400, 302], shared)
    assert Person(ben).post("/nuisances/ben/", **fields).status_code == 400


def test_reports_are_limited(ana, ben):
    with mock.patch.object(actions, "REPORTS", RateLimit("few", 1, 60)):
        sent = [Person(ana).post("/nuisances/ben/", player=ben.pk, about=it) for it in ("name", "stalling")]
    assert ([each.status_code for each in sent], "1 report a day" in sent[1].text) == ([302, 429], True)


def test_a_block_hides_their_tables_and_keeps_them_from_yours_even_once_they_sign_up(troll, ana, ben):
    own, blocker = room(ana, troll.player), Person(ana)
    troll.post(f"{troll.tables[0]}start/")
    blocker.post(f"/tables/{own}/nuisance/", player=troll.player.pk, block="yes")
    assert (column(own, "name")[1], listed_for(blocker), len(listed_for(Person(ben)))) == (None, [], 2)
    troll.post("/accounts/signup/", username="Reformed", password1=PASSWORD, password2=PASSWORD)
    assert "cannot sit" in troll.is_told(f"/tables/{own}/join/")
    assert troll.post(f"/tables/{own}/connect/").status_code == 409
    assert len(download(blocker)["blocked"]) == 1
    blocker.post("/me/blocked/", unblock=ana.blocks.get().pk)
    troll.post(f"/tables/{own}/join/")
    assert column(own, "name")[1] == "Reformed"


def test_a_block_keeps_them_from_your_rematch(ana, ben):
    play_to_the_end(code := casual(ana, ben))
    Person(ana).post(f"/tables/{code}/nuisance/", player=ben.pk, block="yes")
    [rematch] = {Person(player).post(f"/tables/{code}/rematch/").url for player in (ana, ben)}
    assert column(code_of(rematch), "name") == ["ana", None, None, None]
    assert "when ben accepts" not in strip_tags(Person(ana).get(rematch).text)


def test_their_phrases_reach_everyone_else(signed_in, ana, ben):
    code = casual(ana, ben)
    actions.block(blocker=ana, blocked=ben, name="ben")
    with signed_in(ana).socket(code) as hers, signed_in(ben).socket(code) as his:
        his.send(type="say", phrase="hello")
        assert his.receive()["phrase"] == "hello"
        hers.send(type="say", phrase="thanks")
        assert [each.receive()["phrase"] for each in (hers, his)] == ["thanks", "thanks"]


def is_allowed(name):
    as_guest = Person().post("/tables/new/", name=name).status_code == 302
    signed_up = Person().post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    assert as_guest == (signed_up.status_code == 302)
    return as_guest


@pytest.mark.parametrize(
    "name",
    [
        "Admin",
        "adm1n",
        "SevensAdmin",
        "site moderator",
        "staff_2",
        "Supp\u043ert7",
        "SEVENS",
        "B0SS",
        "sevensadmin",
        "Admins",
        "The Sevens Mod",
        "ADMINAna",
    ],
)
def test_a_name_that_passes_for_the_staff_is_refused(operator, name):
    assert not is_allowed(name)


def test_honest_names_that_hold_such_a_word_are_not(db):
    assert all(map(is_allowed, ["Padmini", "Stafford", "Modesto"]))


def test_the_operator_adds_words(db):
    BannedWord.objects.bulk_create([BannedWord(word="Idiot"), BannedWord(word="zzq", anywhere=True)])
    assert [is_allowed(name) for name in ("an IDI0T", "Idiotic", "fuZZQy", "z z q")] == [False, True, False, False]
