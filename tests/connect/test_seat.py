"""How the site treats a program's seat."""

from itertools import pairwise

import pytest
from django.test import Client

from accounts.models import User
from games import seating
from games.connect.player import ProgramPlayer
from games.features.profiles.queries import against
from games.features.rematches import actions as rematches
from games.match.steps import progress
from games.match.terms import MadeBy, Presence
from games.queries import past_seats
from games.rules import Passing, Rules, Values, parse_move
from tests import tables
from tests.match.tables import again, dealt, message


def program_at(code, name="Bo"):
    seating.join_as_program(code=code, player=(guest := User.objects.create_guest()), guest_name=name)
    return guest


def test_every_page_and_download_that_shows_the_seat_marks_it(signed_in, ana, ben):
    def unmarked(*paths):
        return [path for path in paths if "Bo (program)" not in client.get(path).text]

    client = signed_in(ana)
    program_at(code := tables.room(ana, ben, listed=True, **tables.game("classic", players=3)))  # No bots.
    table = f"/tables/{code}/"
    assert not unmarked(table, "/lobby/", "/")
    seating.start(code=code, player=ana.pk)
    assert not unmarked(table, "/lobby/", "/")
    tables.play_to_the_end(code)
    assert not unmarked(table, f"{table}rounds/1/", "/players/ana/", "/me/history.csv", "/me/everything.json")
    seats = client.get(f"{table}record.json").json()["seats"]
    assert seats[1:] == [{"name": "ben", "bot": None}, {"name": "Bo (program)", "bot": None, "program": True}]
    found = {typed: against(past_seats(ana, ana), typed).count() for typed in ("bo (PROGRAM)", "guest")}
    assert found == {"bo (PROGRAM)": 1, "guest": 0}


@pytest.mark.parametrize(
    ("opening", "name", "status", "reason"),
    [
        (tables.room, "Bo", 204, ""),
        (tables.room, "ANA", 409, "That name could pass for “ana”, who is at this table."),
        (tables.room, "Bo" * 16, 400, "A name may have at most 30 characters."),
        (tables.casual, "", 409, "That match has already started, but you may watch."),
        (tables.ranked, "", 409, "A program may sit only at a casual table."),
    ],
)
def test_a_program_is_answered_in_a_sentence(ana, opening, name, status, reason):
    answer = Client().post(f"/tables/{opening(ana)}/connect/", {"name": name})
    assert (answer.status_code, answer.text) == (status, reason)


def test_whoever_takes_the_seat_next_is_no_program(ana, ben):
    code = tables.room(ana)
    seating.leave(code=code, player=program_at(code).pk)
    seating.join(code=code, player=ben)
    assert tables.column(code, "program") == [False, False, None, None]


def test_a_program_is_the_host_only_while_there_is_nobody_else(ana, ben):
    program_at(code := tables.room(ana))
    seating.join(code=code, player=ben)
    seating.leave(code=code, player=ana.pk)
    assert tables.column(code, "host") == [None, False, True, None]
    seating.start(code=code, player=ben.pk)
    seating.leave(code=code, player=ben.pk)
    seating.join(code=code, player=ben)
    assert tables.column(code, "host") == [False, False, True, False]


def test_a_rematch_waits_for_its_host_and_not_for_the_program(client, ana):
    program = program_at(code := tables.room(ana))
    seating.start(code=code, player=ana.pk)
    tables.play_to_the_end(code)
    rematch = rematches.ask(code=code, player=ana)
    client.force_login(ana)
    assert "Start whenever you like" in client.get(f"/tables/{rematch}/").text
    rematches.ask(code=code, player=program)
    assert tables.column(rematch, "program") == [False, True, None, None]


def test_a_program_comes_back_from_being_away_and_answers_a_turn_once(ana):
    program = program_at(code := tables.room(ana))
    seating.start(code=code, player=ana.pk)
    player = ProgramPlayer(lambda seen: seen.legal[0], say=print)
    tables.take_one_turn(code)
    view = tables.view(code, program)
    move = {"type": "move", "move": view["legal"][0], "version": view["version"]}
    assert [player.answer(view), player.answer(view)] == [move, None]
    player.forget_answer()
    assert player.answer(view) == move
    tables.set_seat(code, 1, presence=Presence.AWAY)
    assert player.answer(tables.view(code, program)) == {"type": "back"}


def test_a_program_answers_a_gift_and_its_own_turn_straight_after_as_two_turns():
    change = dealt(rules=Rules(players=3, passing=Passing.GIVEN, values=Values.PLACES).lasting(rounds=20), people=3)
    players, turns = [ProgramPlayer(lambda seen: seen.legal[0], say=print) for _ in range(3)], []
    while not any(one[0] == next_[0] and one[1].startswith("give") for one, next_ in pairwise(turns[-2:])):
        if not change.table.to_move:
            change = progress.deal(change)
        seat = change.table.to_move.position
        command = players[seat].answer(view := message(change.whole, seat))
        assert players[seat].answer(view) is None
        turns.append((seat, command["move"]))
        change = again(progress.take_turn(change, seat, parse_move(command["move"]), MadeBy.PLAYER))


def test_a_person_cannot_call_their_seat_a_programs_once_the_match_has_begun(client, ana):
    client.force_login(ana)
    assert "started" in client.post(f"/tables/{(code := tables.casual(ana))}/connect/").text
    assert not tables.view(code)["seats"][0]["program"]
