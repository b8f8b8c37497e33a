import csv
import io
import json
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core import serializers
from django.test import Client
from pytest_django.asserts import assertContains

from accounts.models import User
from games import seating
from games.features.profiles import exports
from games.models import Match, SeatRow
from games.models.hidden import RoundRow, SecretRow
from games.protocol.commands import CallLastRound
from games.records.checking import check
from games.rules import GAMES, Rules, Values
from harness.visitor import PASSWORD
from tests.reviews.games import played
from tests.tables import (
    casual,
    column,
    deal_next,
    play_round,
    play_to_the_end,
    practice,
    ranked,
    room,
    send,
    set_totals,
    view,
)
from tests.workbooks import cells_in


@pytest.fixture(scope="module")
def server_variables():
    return {"PYTHONTZPATH": ""}  # As on a system that lacks some names of zones, or all.


def rows_in(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_the_history_opens_in_a_spreadsheet_with_local_times(signed_in, ana):
    others = [User.objects.create_user(name) for name in ('=1+1,"x"', "007", "Мария")]
    code = ranked(ana, *others)
    play_to_the_end(code)
    SeatRow.objects.update(ended_at=datetime(2026, 3, 2, 1, 30, tzinfo=UTC))
    visitor = signed_in(ana)
    download = visitor.get("/me/history.csv?zone=America/Sao_Paulo")
    assert download.content.startswith(b"\xef\xbb\xbfended,")
    [row] = rows_in(download.content.decode("utf-8-sig"))
    assert row["ended"] == "2026-03-01T22:30:00-03:00"
    assert [row[f"opponent {number}"] for number in (1, 2, 3)] == ['\'=1+1,"x"', "'007", "Мария"]
    assert (int(row["place"]), int(row["rating change"])) == (view(code)["places"][0], column(code, "rating_change")[0])
    for query in ("", "zone=", "zone=Mars/Olympus&fallback_zone=UTC"):
        assert "2026-03-02T01:30:00+00:00" in visitor.get(f"/me/history.csv?{query}").text

    heading, cells = cells_in(visitor.get("/me/history.xlsx?zone=America/Sao_Paulo").content)
    assert heading == list(row)
    in_workbook = dict(zip(heading, cells, strict=True))
    assert in_workbook["ended"] == (date(2026, 3, 1) - date(1899, 12, 30)).days + 22.5 / 24
    assert [in_workbook[f"opponent {number}"] for number in (1, 2, 3)] == ['=1+1,"x"', "007", "Мария"]
    assert (in_workbook["place"], in_workbook["rating change"]) == (int(row["place"]), int(row["rating change"]))


@pytest.mark.parametrize("download", ["history.csv", "history.xlsx", "everything.json"])
def test_an_unknown_zone_is_refused_by_name(client, ana, download):
    client.force_login(ana)
    for zone in ("Mars/Olympus", "../x", "America", "a/" * 600):
        assertContains(client.get(f"/me/{download}?zone={zone}"), f"“{zone}”", status_code=400)


@pytest.mark.parametrize(
    ("name", "is_marked"),
    [("1e5", True), ("TRUE", True), ("May 5", True), ("@x", True), ("May", False), ("Trueman", False), ("R2", False)],
)
def test_a_name_is_marked_as_text_only_if_it_needs_to_be(ana, name, is_marked):
    code = casual(ana, User.objects.create_user(name))
    play_to_the_end(code)
    assert rows_in("".join(exports.history_csv(ana, UTC, "")))[0]["opponent 1"] == "'" * is_marked + name


def test_everything_is_one_download_with_no_live_secret(signed_in, ana, ben):
    running = practice(ana)
    play_round(running)
    deal_next(running)
    codes = [running, room(ana), *(practice(ana) for _ in range(12))]
    practice(ben)
    download = signed_in(ana).get("/me/everything.json")
    everything = download.json()
    assert everything["account"]["name"] == "ana"
    assert [match["code"] for match in everything["matches"]] == codes[::-1]
    assert [len(match["record"]["rounds"]) for match in everything["matches"]] == [0] * 13 + [1]
    for match in everything["matches"]:
        check(match["record"])
    live = Match.objects.get(code=running)
    secrets = SecretRow.objects.get(match=live).secret, RoundRow.objects.filter(match=live).last().seed, ana.password
    assert not any(secret in download.text for secret in secrets)


def test_the_released_columns_keep_their_places_with_any_number_of_players(ana):
    three = played(ana, "classic", Rules(players=3, ace_high=True, values=Values.CARDS).lasting(rounds=1))
    others = [User.objects.create_user(name) for name in ("b", "c", "d", "e", "=f")]
    rules = replace(GAMES["fan_tan"], players=6).lasting(rounds=1)
    six = seating.open_table(player=ana, level="easy", clock=0, listed=False, game="fan_tan", rules=rules)
    for other in others:
        seating.join(code=six, player=other)
    seating.start(code=six, player=ana.pk)
    play_round(six)
    heading, large, small = csv.reader(io.StringIO("".join(exports.history_csv(ana, UTC, ""))))
    assert ",".join(heading[:16]) == (
        "\ufeffended,kind,place,total,rounds,rounds won,rating,rating change,note,"
        "opponent 1,opponent 1 total,opponent 2,opponent 2 total,opponent 3,opponent 3 total,link"
    )
    assert heading[16:21] == ["game", "players", "length", "house rules", "opponent 4"]
    *_, d, e, f = map(str, column(six, "total"))
    assert heading[24:30] == [*(f"opponent {number} note" for number in range(1, 6)), "seat total"]
    assert large[13:24] == ["d", d, f"/tables/{six}/", "fan_tan", "6", "rounds=1", "", "e", e, "'=f", f]
    terms = ["classic", "3", "rounds=1", "ace_high=yes values=cards"]
    assert small[13:24] == ["", "", f"/tables/{three}/", *terms, "", "", "", ""]
    assert len(heading) == len(large)


def test_a_match_cut_short_is_downloaded_with_its_game_its_place_and_a_record_that_verifies(ana):
    code = played(ana, "ristiseiska", rounds=2)
    send(code, ana, CallLastRound())
    seating.remember_game(player=ana.pk, game="fan_tan", rules=GAMES["fan_tan"])
    ana.refresh_from_db()
    everything = json.loads(b"".join(exports.everything_json(ana, UTC)))
    [match] = everything["matches"]
    check(match["record"])
    assert (match["game"], match["place"]) == ("ristiseiska", match["record"]["places"][0])
    assert everything["account"]["last_game"] == {"game": "fan_tan", "rules": GAMES["fan_tan"].as_json()}
    assert rows_in("".join(exports.history_csv(ana, UTC, "")))[0]["place"] == str(match["place"])


def test_a_stranger_has_no_data(client, db):
    for page in ("history.csv", "everything.json", "delete/"):
        assert client.get(f"/me/{page}").url.startswith("/accounts/login/")


def test_deleting_an_account_leaves_others_whole_and_the_name_nowhere(client, admin_client, four):
    leaver = User.objects.create_user("Xanthippe", "xanthippe@example.org", PASSWORD)
    admin_client.post(f"/admin/accounts/user/{leaver.pk}/change/", {"username": "Xanthippe", "is_active": "on"})
    others = four[1:]
    finished = ranked(leaver, *others)
    play_to_the_end(finished)
    before = view(finished)
    running, waiting = ranked(leaver, *others), room(leaver, others[0])
    practice(leaver)
    room(leaver)

    for browser in (client, Client()):
        browser.post("/accounts/login/", {"login": "Xanthippe", "password": PASSWORD})
    assertContains(client.post("/me/delete/", {"password": "wrong"}), "not your password")
    assertContains(client.post("/me/delete/", {"password": PASSWORD}, follow=True), "has been deleted")

    assert set(Match.objects.values_list("code", flat=True)) == {finished, running, waiting}
    assert view(finished)["seats"][1:] == before["seats"][1:]
    assert (view(finished)["places"], column(finished, "name")[0]) == (before["places"], "Deleted player")
    assert column(waiting, "host") == [None, True, None, None]
    play_to_the_end(running)
    assert None not in column(running, "rating_change")
    stored = serializers.serialize("json", [row for model in apps.get_models() for row in model.objects.all()])
    assert "anthippe" not in stored + str([session.get_decoded() for session in Session.objects.all()])
    assert view(finished)["version"] > before["version"]
    for path in ("/players/ben/", f"/tables/{finished}/", f"/tables/{finished}/rounds/1/?seat=0"):
        assertContains(client.get(path), "Deleted player")


@pytest.mark.parametrize("zone", ["Asia/Calcutta", "+asia/kolkata+"])
def test_a_zone_is_known_where_the_system_has_none(signed_in, ana, zone):
    assert signed_in(ana).get(f"/me/everything.json?zone={zone}").json()["account"]["joined"].endswith("+05:30")


@pytest.mark.parametrize("how", ["left", "forfeited", "came back"])
def test_a_player_is_credited_only_with_their_own_rounds(client, four, how):
    ana, code = four[0], ranked(*four) if how == "forfeited" else casual(*four)
    play_round(code)
    seating.leave(code=code, player=ana.pk)
    deal_next(code)
    play_round(code)
    if how == "came back":
        seating.join(code=code, player=ana)
    deal_next(code)
    play_round(code)
    deal_next(code)
    set_totals(code, column(code, "total")[0], 99, 99, 99)
    play_round(code)
    scores = [penalties[0] for penalties in view(code)["scores"]]
    own = scores[:1] + scores[2:] if how == "came back" else scores[:1]
    [row] = rows_in("".join(exports.history_csv(ana, UTC, "")))
    assert (int(row["rounds"]), int(row["rounds won"])) == (len(own), own.count(0))
    assert int(row["total"]) == (sum(scores) if how == "came back" else sum(own))
    assert row["place"] == ("" if how == "left" else str(view(code)["places"][0]))
    client.force_login(ana)
    page = client.get("/players/ana/")
    counted = [(each.rounds, each.penalty) for each in page.context["statistics"]]
    assert counted == ([] if how == "left" else [(len(own), sum(own) / len(own))])
    assert ("a bot finished" in page.text, how == "left" and "finish won" in page.text) == (how == "left", False)
