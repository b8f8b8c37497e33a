"""A match's result, its record, and each player's history and downloads tell the same true story."""

import csv
import json
import re
from datetime import UTC
from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import F
from django.test import Client
from django.utils.html import strip_tags

from games import seating
from games.features.profiles import exports
from games.models import SeatRow
from games.models.hidden import RoundRow
from games.player_data import delete_account
from games.protocol.commands import CallLastRound
from games.records.checking import check
from games.rules import places_of
from games.store.moves import stored_moves
from tests.tables import casual, deal_next, game, play_round, play_to_the_last_card, ranked, send, take_one_turn, view
from tests.workbooks import cells_in


def play_out(code):
    while view(code)["phase"] != "finished":
        deal_next(code)
        play_round(code)


def forfeits(four):
    play_round(code := ranked(*four))
    seating.leave(code=code, player=four[0].pk)
    deal_next(code)
    play_round(code)
    delete_account(player=four.pop(1))
    play_out(code)
    assert view(code)["places"] != list(places_of([seat["total"] for seat in view(code)["seats"]]))
    return code, ["forfeited", "forfeited", "", ""]


def leavers_and_a_returner(four):
    play_round(code := casual(*four, **game("classic", target=None, rounds=3)))
    for player in four[:2]:
        seating.leave(code=code, player=player.pk)
    deal_next(code)
    play_round(code)
    seating.join(code=code, player=four[1])
    delete_account(player=four.pop(2))
    play_out(code)
    return code, ["left early", "", "left early", ""]


def left_between_rounds_and_ended_there(four):
    play_round(code := casual(*four))
    for player in four[1:]:
        seating.leave(code=code, player=player.pk)
    send(code, four[0], CallLastRound())
    return code, ["", *["left early"] * 3]


def left_before_the_last_card(four):
    code = casual(*four, **game("classic", target=None, rounds=1))
    last = play_to_the_last_card(code).to_move.position
    seating.leave(code=code, player=four[last - 1].pk)
    take_one_turn(code)
    return code, ["left early" if seat == (last - 1) % 4 else "" for seat in range(4)]


def returned_and_left_again(four):
    play_round(code := casual(*four))
    seating.leave(code=code, player=four[1].pk)
    deal_next(code)
    play_round(code)
    seating.join(code=code, player=four[1])
    seating.leave(code=code, player=four[1].pk)
    send(code, four[0], CallLastRound())
    return code, ["", "left early", "", ""]


def words_in(page, pattern):
    return " ".join(strip_tags(re.search(pattern, page.text, re.DOTALL)[0]).split())


@pytest.mark.parametrize(
    "play",
    [
        forfeits,
        leavers_and_a_returner,
        left_between_rounds_and_ended_there,
        left_before_the_last_card,
        returned_and_left_again,
    ],
)
def test_result_record_history_and_downloads_agree(client, four, play, monkeypatch):
    monkeypatch.setattr("games.store.saving.fold", lambda match_id: None)  # The migration below reads moves as rows.
    code, notes = play(four)
    result, record = client.get(f"/tables/{code}/"), client.get(f"/tables/{code}/record.json").json()
    seats, places, totals = view(code)["seats"], record["places"], record["totals"]
    check(record)
    assert (places, totals) == (view(code)["places"], [seat["total"] for seat in seats])
    assert [seat["name"] for seat in record["seats"]] == [seat["name"] for seat in seats]
    assert [seat.get("forfeited", False) for seat in record["seats"]] == [note == "forfeited" for note in notes]
    assert [seat.get("left", False) for seat in record["seats"]] == list(map(bool, notes))

    # What really happened is read from the moves: by seat, who took its last turn in each round.
    last_turns = [{}, {}, {}, {}]
    for move in stored_moves(RoundRow.objects.all()):
        last_turns[move.seat][move.round] = move.made_by
    bot_finished = [note == "left early" and [*last_turns[at].values()][-1] == "bot" for at, note in enumerate(notes)]
    for at, note in enumerate(notes):
        line = words_in(result, rf'<li\s[^>]*data-standing="{at}".*?</li>')
        assert (line[0], line.split()[-1]) == (str(places[at]), str(totals[at]))
        assert ("a bot finished" in line, "Forfeit" in line) == (bot_finished[at], note == "forfeited")
    assert ("The bot playing for" in words_in(result, r'id="result".*?</h2>')) == bot_finished[places.index(1)]

    for player in four:
        [row] = csv.DictReader("".join(exports.history_csv(player, UTC, "")).splitlines())
        [match] = json.loads(b"".join(exports.everything_json(player, UTC)))["matches"]
        at = match["seat"]
        place = None if bot_finished[at] else places[at]
        own = [record["rounds"][number - 1]["penalties"][at] for number, by in last_turns[at].items() if by != "bot"]
        total = sum(own) if bot_finished[at] or notes[at] == "forfeited" else totals[at]
        assert (match["place"], match["note"], match["record"]) == (place, notes[at], record)
        told = [row[column] for column in ("place", "note", "total", "seat total", "rounds")]
        assert told == [str(place or ""), notes[at], str(total), str(totals[at]), str(len(own))]

        (visitor := Client()).force_login(player)
        profile = visitor.get(f"/players/{player.username}/")
        history = words_in(profile, r'<ul class="listing history">.*?</ul>')
        assert (history[0], "a bot finished" in history) == (str(place or "\N{EN DASH}"), bot_finished[at])
        assert f"· {total} point" in history
        assert [panel.finishes for panel in profile.context["statistics"]] == ([{place: 1}] if place else [])
        assert ("not counted" in history) == (place is None)
        for number in (1, 2, 3):
            other = (at + number) % 4
            name, note = seats[other]["name"], notes[other]
            assert [row[f"opponent {number}{end}"] for end in ("", " total", " note")] == [
                name,
                str(totals[other]),
                note,
            ]
            assert f"{name} {totals[other]} " + (note and f"({note})") in history

        _, cells = cells_in(b"".join(exports.history_workbook(player, UTC, "")))
        assert [f"{cell:g}" if isinstance(cell, float) else cell or "" for cell in cells[1:]] == [*row.values()][1:]

    as_now = list(SeatRow.objects.order_by("pk").values())
    SeatRow.objects.update(bot_moved_last=False)
    if play is left_before_the_last_card:  # A release counted that round as a bot's.
        SeatRow.objects.filter(presence="left").update(bots_rounds=1, bots_points=F("total"))
    for operation in import_module("games.migrations.0017_fill_stand_ins").Migration.operations:
        operation.code(apps, None)
    assert list(SeatRow.objects.order_by("pk").values()) == as_now
