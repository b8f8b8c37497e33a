"""What a table's socket does, with no socket."""

import asyncio
import json
from concurrent.futures import Future
from unittest import mock

import pytest
from django.conf import settings
from django.utils import timezone, translation

from accounts.sign_ins import SignIn
from games.features.table.session import TableSession
from games.rules import DECK
from games.rules.remarks import Effect, Remark
from infra.realtime.closing import Close, CloseCode
from tests.tables import casual, practice, session_of


class Connection:
    def __init__(self, code, player):
        async def run(job):
            return job()

        async def send(text):
            self.sent.append(json.loads(text))

        self.sent, sign_in = [], player and SignIn.behind({settings.SESSION_COOKIE_NAME: session_of(player)})
        self.session = TableSession(code, sign_in, send=send, run=run)
        asyncio.run(self.session.open())

    def answers_to(self, **message):
        self.sent = []
        asyncio.run(self.session.receive(json.dumps(message)))
        return self.sent


def test_a_command_is_carried_out_and_a_ping_catches_up(ana):
    connection = Connection(practice(ana), ana)
    assert connection.answers_to(type="move", move="7D", version=1) == []
    assert [view["moves"] for view in connection.answers_to(type="ping")] == [["7D"]]
    assert connection.answers_to(type="ping") == [{"type": "pong", "version": 2}]


def test_a_refusal_is_followed_by_the_view(ana):
    with translation.override("en"):
        refusal, view = Connection(practice(ana), None).answers_to(type="move", move="7D", version=1)
    assert refusal == {"type": "refused", "code": "not_seated", "message": "You do not have a seat at this table."}
    assert (view["type"], view["hand"]) == ("view", [])


def test_old_news_is_not_passed_on(ana):
    connection = Connection(practice(ana), ana)
    asyncio.run(connection.session.hear({"type": "changed", "version": 1}))
    assert len(connection.sent) == 1


def test_no_such_table_closes_it(db):
    with pytest.raises(Close) as closed:
        Connection("NOSUCHCODE", None)
    assert closed.value.code is CloseCode.NO_SUCH_TABLE


def test_a_hint_calls_a_seat_by_its_name(ana):
    async def ask():
        await connection.session.receive(json.dumps({"type": "hint", "version": 1}))
        await connection.session.hinting

    connection, answer = Connection(practice(ana), ana), Future()
    answer.set_result((DECK[0], Remark(Effect.SHUTS_OUT_SHORT_HAND, DECK[5], seat=2, count=1)))
    with mock.patch("games.bots.thinking.think", return_value=answer):
        asyncio.run(ask())
    view, *_, hint = connection.sent
    assert hint["reason"] == f"opens nothing for {view['seats'][2]['name']}, who is down to one card; the 6♣ might"
    assert hint["text"] == f"The A♣ {hint['reason']}."


@pytest.mark.parametrize("when", ["thinking", "starting", "wording"])
def test_a_hint_is_refused_whatever_goes_wrong_with_the_judge(ana, caplog, when):
    async def ask():
        await connection.session.receive(json.dumps({"type": "hint", "version": 1}))
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    def think(*arguments):
        if when == "starting":
            raise fault
        answer = Future()
        answer.set_exception(fault) if when == "thinking" else answer.set_result((None, None))
        return answer

    connection, fault = Connection(practice(ana), ana), KeyError("".join(["holding ", "9H"]))
    with mock.patch("games.bots.thinking.think", think):
        asyncio.run(ask())
    assert [message["code"] for message in connection.sent if message["type"] == "refused"] == ["unavailable"]
    assert ("the judge failed" in caplog.text, "holding 9H" in caplog.text) == (True, False)


def test_a_roll_call_finds_who_has_not_come_has_gone_quiet_or_has_closed_their_page(ana, ben, time_machine):
    def offline_after(seconds):
        time_machine.shift(seconds)
        return anas.answers_to(type="roll_call")[-1]["offline"]

    time_machine.move_to(timezone.now())
    anas = Connection(code := casual(ana, ben), ana)
    assert offline_after(0) == [1]
    bens = Connection(code, ben)
    assert offline_after(600) == [], "A program never calls the roll."
    bens.answers_to(type="roll_call")
    assert (offline_after(10), offline_after(3)) == ([], [1])
    bens.answers_to(type="roll_call")
    asyncio.run(bens.session.close())
    assert (offline_after(5), offline_after(3)) == ([], [1])
