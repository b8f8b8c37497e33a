import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.match.terms import Level
from games.models import Match
from games.models.hidden import MoveRow
from games.protocol.commands import MakeMove, SetLevel
from harness.visitor import PASSWORD, Visitor
from tests.tables import casual, load, practice, room, send, time_passes


@pytest.fixture
def code(server, ana):
    return practice(ana)


@pytest.fixture
def table(signed_in, ana, code):
    with signed_in(ana).socket(code) as socket:
        yield socket


def refusal(socket, frame):
    """The code of the refusal, which must be followed by the view as it was."""
    before = socket.view
    socket.connection.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))
    answer = socket.receive()
    assert (answer["type"], answer["message"][-1]) == ("refused", ".")
    assert socket.receive() == before
    return answer["code"]


def goodbye(socket):
    def read_to_the_end():
        while True:
            socket.receive()

    with pytest.raises(ConnectionClosed) as closed:
        read_to_the_end()
    assert closed.value.rcvd.reason
    return closed.value.rcvd.code


def test_the_first_view_is_whole(table):
    view = table.view
    expected = {
        "type": "view", "version": 1, "phase": "playing", "you": 0, "round": 1, "leader": 0, "moves": [], "turn": 0,
        "legal": ["7D"], "can_undo": False, "seconds_left": None, "scores": [], "places": None,
    }  # fmt: skip
    assert view.items() >= expected.items()
    assert (len(view["hand"]), len(view["fingerprint"])) == (13, 64)
    ana = {"name": "ana", "bot": None, "rating": 1500, "away": False, "cards": 13, "total": 0}
    assert view["seats"][0].items() >= ana.items()
    assert view["seats"][1].items() >= (ana | {"name": "Ivy", "bot": "medium", "rating": None}).items()


def test_a_real_worker_answers_and_each_move_is_saved_before_it_is_shown(table):
    table.send(type="move", move=" 7d ", version=1)
    for count in (1, 4):  # The three bots' turns are one change.
        shown = table.receive()["moves"]
        assert len(shown) == count
        assert list(MoveRow.objects.values_list("code", flat=True))[:count] == shown


MALFORMED = [
    b'{"type": "ping"}',
    "",
    "{",
    "null",
    "[" * 4000,
    json.dumps({"type": "ping", "padding": "x" * 5000}),
    '{"type": "move", "move": "7D", "version": NaN}',
    '{"type": "move", "move": "\\ud800", "version": 1}',
    {"type": ["move"]},
    {"type": "table.changed"},
    {"type": "move", "move": "7D"},
    {"type": "move", "move": "7X", "version": 1},
    {"type": "move", "move": ["7D"], "version": 1},
    *({"type": "move", "move": "7D", "version": version} for version in ("1", 1.0, True, None)),
    {"type": "undo"},
    {"type": "next", "round": "1"},
    {"type": "level", "level": "expert"},
]


def test_bad_messages_are_refused_by_name_and_the_socket_stays_open(table):
    assert {refusal(table, frame) for frame in MALFORMED} == {"malformed"}
    assert refusal(table, {"type": "undo", "version": 0}) == "no_undo"
    assert refusal(table, {"type": "move", "move": "7D", "version": 10**30}) == "stale"
    assert refusal(table, {"type": "move", "move": "pass", "version": 1}) == "illegal"
    table.move()
    table.until()
    assert refusal(table, {"type": "move", "move": table.view["legal"][0], "version": 1}) == "stale"


def test_a_spectator_sees_no_hand_and_cannot_play(table, code, visitor, signed_in, ben):
    with visitor.socket(code) as stranger, signed_in(ben).socket(code) as other_player:
        for socket in (stranger, other_player):
            for command in ("move", "undo", "next", "back", "level"):
                frame = {"type": command, "move": "7D", "version": 1, "round": 1, "level": "easy"}
                assert refusal(socket, frame) == "not_seated"
        table.play_round()
        for socket in (stranger, other_player):
            socket.until()
            views = [message for message in socket.heard if message["type"] == "view"]
            assert {(view["you"], *view["hand"], *view["legal"], view["remaining"]) for view in views[:-1]} == {
                (None, None)
            }
            assert views[-1]["remaining"][0] == table.view["hand"]


def test_two_windows_both_work_and_either_may_close(table, code, signed_in, ana):
    with signed_in(ana).socket(code) as second:
        second.move()
        assert table.until(lambda view: len(view["moves"]) == 4) == second.until()
    table.move()
    assert len(table.until()["moves"]) == 8
    assert not table.view["seats"][0]["away"]


def test_a_ping_brings_a_view_that_was_missed(table, code, ana):
    table.send(type="ping")
    assert table.receive() == {"type": "pong", "version": 1}
    # This process's news cannot reach the server's in-memory layer.
    send(code, ana, SetLevel(Level.HARD))
    table.send(type="ping")
    assert table.receive()["level"] == "hard"


def test_the_sweep_finds_a_bot_whose_wake_up_was_lost(table, code, ana):
    send(code, ana, MakeMove(load(code).play.view(0).legal[0], 1))
    assert table.until(lambda view: len(view["moves"]) == 4)["turn"] == 0


def test_a_flood_is_cut_off_with_a_reason(table):
    for _ in range(51):
        table.connection.send("nonsense")
    assert goodbye(table) == 4429
    assert sum(message["type"] == "refused" for message in table.heard) == 50


def test_commands_that_are_carried_out_are_never_limited(table):
    for turn in range(60):
        table.command(type="level", level=("easy", "hard")[turn % 2])
    assert table.view["version"] == 61


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.example", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_connect(signed_in, ana, code, origin):
    with pytest.raises(InvalidStatus, match="403"):
        signed_in(ana).connect(f"/ws/tables/{code}/", origin)


@pytest.mark.parametrize("path", ["/ws/tables/-/", "/ws/", "/"])
def test_there_is_no_socket_at_other_addresses(visitor, path):
    with pytest.raises(InvalidStatus, match="403"):
        visitor.connect(path)


@pytest.mark.parametrize("unknown", ["BCDFG23456", "%C3%A9"])
def test_a_browser_can_learn_that_its_table_has_gone(visitor, unknown):
    with pytest.raises(ConnectionClosed, match="4404"):
        visitor.socket(unknown)


def test_signing_out_closes_that_browsers_socket_alone(table, code, signed_in, ana):
    laptop = signed_in(ana)
    with laptop.socket(code) as socket:
        laptop.post("/accounts/logout/")
        assert goodbye(socket) == 4401
    assert table.move()["moves"][0] == "7D"


def test_a_new_password_closes_other_browsers_sockets(server):
    phone, laptop = Visitor(server.url).sign_up("Bill"), Visitor(server.url)
    laptop.post("/accounts/login/", login="Bill", password=PASSWORD)
    with phone.socket(phone.play_now()) as socket:
        laptop.post("/accounts/password/change/", oldpassword=PASSWORD, password1="new enough", password2="new enough")
        assert goodbye(socket) == 4401


def test_a_locked_account_cannot_move_on_an_open_socket(table, ana):
    ana.is_active = False
    ana.save()
    table.send(type="move", move="7D", version=1)
    assert goodbye(table) == 4401
    assert not MoveRow.objects.exists()


def test_set_phrases_reach_the_table_up_to_a_limit_and_free_text_does_not(table, code, visitor):
    with visitor.socket(code) as spectator:
        assert refusal(table, {"type": "say", "phrase": "you all play terribly"}) == "malformed"
        assert refusal(spectator, {"type": "say", "phrase": "hello"}) == "not_seated"
        for _ in range(10):
            table.send(type="say", phrase="well_played")
            said = {"type": "said", "seat": 0, "phrase": "well_played", "text": "Well played"}
            assert table.receive() == spectator.receive() == said
        assert refusal(table, {"type": "say", "phrase": "hello"}) == "too_many"


def test_a_socket_follows_its_player_into_a_seat_out_of_it_and_back(signed_in, ana, ben):
    code, host, friend = room(ana), signed_in(ana), signed_in(ben)
    with friend.socket(code) as socket:
        assert socket.view["you"] is None
        friend.post(f"/tables/{code}/join/")
        assert socket.receive()["you"] == 1
        assert refusal(socket, {"type": "move", "move": "7D", "version": socket.view["version"]}) == "not_your_turn"
        host.post(f"/tables/{code}/start/")
        assert len(socket.receive()["hand"]) == 13
        friend.post(f"/tables/{code}/leave/")
        assert (socket.receive()["you"], socket.view["hand"]) == (None, [])
        friend.post(f"/tables/{code}/join/")
        assert len(socket.receive()["hand"]) == 13


def test_sockets_close_when_their_room_disappears(signed_in, visitor, ana):
    code = room(ana)
    with visitor.socket(code) as spectator:
        signed_in(ana).post(f"/tables/{code}/leave/")
        assert goodbye(spectator) == 4404


def test_a_real_worker_runs_the_clock(signed_in, ana, ben):
    code = casual(ana, ben, clock=15)
    with signed_in(ben).socket(code) as socket:
        time_passes(code, 20)
        assert socket.until(lambda view: view["moves"])["moves"] == ["7D"]


def test_a_hint_names_a_card_and_a_reason_and_marks_the_match(table, code):
    table.move()
    version = table.until()["version"]
    assert refusal(table, {"type": "hint", "version": 1}) == "stale"
    assert not Match.objects.get().assisted
    hints = []
    for _ in range(2):
        table.send(type="hint", version=version)
        while (hint := table.receive())["type"] != "hint":
            pass
        hints.append(hint)
    assert hints[0] == hints[1]
    assert hint["card"] in table.view["legal"]
    assert hint["reason"]
    assert Match.objects.get().assisted


def test_there_are_no_hints_with_people_or_for_spectators(signed_in, visitor, code, ana, ben):
    with signed_in(ana).socket(casual(ana, ben)) as seated, visitor.socket(code) as spectator:
        assert refusal(seated, {"type": "hint", "version": seated.view["version"]}) == "illegal"
        assert refusal(spectator, {"type": "hint", "version": 1}) == "not_seated"
