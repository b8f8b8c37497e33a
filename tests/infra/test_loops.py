import asyncio
import select
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from infra.realtime import loops


def test_the_loop_for_windows_serves_more_sockets_than_one_select_takes(monkeypatch):
    def as_on_windows(*sockets_and_timeout, real=select.select):
        if max(map(len, sockets_and_timeout[:3])) > loops.MAX_SELECT:
            raise ValueError("too many file descriptors in select()")
        return real(*sockets_and_timeout)

    monkeypatch.setattr(loops, "MAX_SELECT", 8)
    monkeypatch.setattr(select, "select", as_on_windows)
    with ExitStack() as stack:
        loop = stack.enter_context(closing(loops.BatchingPolicy().new_event_loop()))
        pairs = [tuple(map(stack.enter_context, socket.socketpair())) for _ in range(30)]
        for ours, theirs in pairs:
            ours.setblocking(False)
            loop.call_later(0.01, theirs.send, b"7")
        heard = asyncio.gather(*(loop.create_task(loop.sock_recv(ours, 1)) for ours, _ in pairs))
        # Playwright may have left a loop running in this thread.
        with ThreadPoolExecutor() as thread:
            assert thread.submit(loop.run_until_complete, heard).result() == [b"7"] * 30
