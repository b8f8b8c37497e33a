"""The short form of `python -m harness.drill`."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from websockets.asyncio.server import serve

from harness.drill.faults import many_processes, one_process
from harness.drill.logbook import Logbook, Note, Played
from harness.drill.running import drill
from harness.drill.tables import Table, Witness
from tests.conftest import installed


@pytest.mark.slow
@pytest.mark.parametrize(("site_for", "faults", "first_outage"), [(many_processes, 5, 1.5), (one_process, 2, 18)])
def test_nothing_is_lost_and_nothing_secret_is_logged(site_for, faults, first_outage):
    """The long outage outlasts a table's clock."""
    # In a thread, because Playwright may have this one's event loop.
    with installed(site_for()) as target, ThreadPoolExecutor() as thread:
        outcome = thread.submit(
            asyncio.run, drill(target, tables=5, faults=faults, seed=1, outage=2, first_outage=first_outage)
        ).result()
        logs = "".join(process.output for process in target.site.processes)
        secrets = target.site.seed("all_secrets()")
    assert (outcome.problems, set(outcome.recoveries)) == ([], set(target.faults))
    assert outcome.fewest_playing == 5
    assert secrets
    assert not [secret for secret in secrets if secret in logs]


def test_a_player_never_waits_for_a_dead_process_while_another_is_up():
    async def ports_reached():
        async with serve(lambda each: each.wait_closed(), "127.0.0.1", 0) as server:
            live = server.sockets[0].getsockname()[1]
            urls = [f"http://127.0.0.1:{port}" for port in (dead.getsockname()[1], live)]
            table, reached = Table(Witness(urls, Random(0), 0), [], []), []
            for _ in range(10):
                async with await table.open("CODE", "session") as opened:
                    reached.append(opened.remote_address[1] == live)
            return reached

    with socket.socket() as dead, ThreadPoolExecutor() as thread:
        dead.bind(("127.0.0.1", 0))
        assert thread.submit(asyncio.run, ports_reached()).result() == [True] * 10


def test_a_tables_history_tells_what_happened_around_each_time_out():
    logbook = Logbook()
    logbook.notes = [Note(1, "long before"), Note(61, "a fault"), Note(62, "here", "A"), Note(63, "elsewhere", "B")]
    moves = [Played(3, 0, "pass", "clock"), Played(60, 1, "7D", "player"), Played(77.5, 2, "6D", "clock")]
    assert logbook.history("A", moves).split("\n  ")[1:] == [
        "00:01:00.000 STORED: seat 1, 7D, made by the player",
        "00:01:01.000 a fault",
        "00:01:02.000 here",
        "00:01:17.500 STORED: seat 2, 6D, made by the clock",
    ]
