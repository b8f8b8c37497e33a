"""What a sudden crowd, a queue for the judge and a long download do to the tables that are playing meanwhile."""

import argparse
import asyncio
import json
import time
import zlib
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
from requests import RequestException
from websockets.exceptions import WebSocketException

from benchmarks.company import BotsTable, open_tables, playing, spread
from benchmarks.players import next_change, open_page_socket, open_socket
from harness.site import CHECKOUT, ROOT, Site, serving
from harness.visitor import Visitor

TABLES, PACE = 20, (1, 2)
PATIENCE = 120
TOKEN = "t" * 32

Errand = Callable[[], Awaitable[object]]


class Crowd:
    def __init__(self, site: Site, url: str, process: psutil.Process) -> None:
        self.site, self.url, self.process = site, url, process
        self.tables: list[BotsTable] = []

    def visitor(self, session: str = "") -> Visitor:
        visitor = Visitor(self.url, session, PATIENCE)
        visitor.session.cookies.set("csrftoken", TOKEN, domain="127.0.0.1")
        return visitor

    async def arrive(self, what: str, errands: Sequence[Errand], over: float = 0) -> None:
        """Spreads them over that many seconds, and says how they and the tables fared."""
        errors, waits = Counter[str](), list[float]()

        async def go(number: int, errand: Errand) -> None:
            await asyncio.sleep(over * number / len(errands))
            start = time.monotonic()
            try:
                await errand()
            except (OSError, RequestException, WebSocketException) as error:
                errors[repr(error)[:80]] += 1
            waits.append(time.monotonic() - start)

        threads, memory = 0, [self.process.memory_info().rss]
        async with playing(self.tables, PACE) as times:
            everyone = asyncio.gather(*(go(*each) for each in enumerate(errands)))
            while not everyone.done() or len(times) < TABLES:
                threads = max(threads, self.process.num_threads())
                memory.append(self.process.memory_info().rss)
                await asyncio.sleep(0.1)
            await everyone
        print(f"{what}: {errors.total()} errors, and the slowest took {max(waits):.1f} s", *errors)
        print(f"  The tables: {spread(times)}. {threads} threads, {(max(memory) - memory[0]) / 1e6:.0f} MB more.")

    async def queue(self) -> None:
        async def join(session: str) -> None:
            visitor = self.visitor(session)
            response = await asyncio.to_thread(visitor.post, "/ranked/join/")
            async with await open_page_socket(self.url, session, "queue", "ticket") as socket:
                while response.ok and "/tables/" not in response.url:
                    await asyncio.sleep(1)
                    await next_change(socket)
                    response = await asyncio.to_thread(visitor.get, "/ranked/")
            response.raise_for_status()

        errands = [partial(join, each) for each in self.site.seed("signed_in(500)[1]")]
        await self.arrive("500 join the ranked queue in 10 s, and wait for a table", errands, over=10)

    async def spectators(self) -> None:
        path, sockets = f"/tables/{self.tables[0].code}/", []

        async def watch() -> None:
            (await asyncio.to_thread(self.visitor().get, path)).raise_for_status()
            sockets.append(socket := await open_socket(f"{self.url}/ws{path}", {"Origin": self.url}))
            await socket.recv()

        await self.arrive("300 spectators come to one table in 3 s", [watch] * 300, over=3)
        for socket in sockets:
            socket.transport.abort()

    async def reviews(self) -> None:
        async def review(session: str, code: str) -> None:
            get = self.visitor(session).get
            page = await asyncio.to_thread(get, f"/tables/{code}/rounds/1/")
            async with await open_page_socket(self.url, session, f"grades.{code}.0") as socket:
                while "cards were worth" not in page.text:
                    page.raise_for_status()
                    await asyncio.wait_for(next_change(socket), PATIENCE)
                    page = await asyncio.to_thread(get, f"/tables/{code}/rounds/1/grades/")

        errands = [partial(review, *each) for each in self.site.seed("scored_rounds(40)")]
        await self.arrive("40 people open a review at once", errands)

    async def download(self) -> None:
        def fetch(session: str, path: str) -> None:
            unzip, sent, size = zlib.decompressobj(wbits=31), 0, 0
            with self.visitor(session).session.get(self.url + path, stream=True) as response:
                response.raise_for_status()
                for piece in response.raw.stream(65536, decode_content=False):
                    sent, size = sent + len(piece), size + len(unzip.decompress(piece))
            print(f"{path} is {size / 1e6:.1f} MB, sent as {sent / 1e6:.1f} MB")

        def fill(script: str) -> str:
            script = f"import sys; sys.path.append({str(ROOT)!r}); from benchmarks.crowd import *; {script}; report()"
            (filled := self.site.run("shell", "--no-imports", "-c", script)).check_returncode()
            return str(json.loads(filled.stdout)["session"])

        for what, script, paths in (
            (
                "with all their rounds",
                "grow_to(0, 2); give_a_past(5000); give_rounds()",
                ("history.csv", "everything.json"),
            ),
            ("with every round graded too", "give_reviews()", ("everything.json",)),
        ):
            session = await asyncio.to_thread(fill, script)
            self.tables = await open_tables(self.url, TABLES)  # The others have timed out meanwhile.
            for path in paths:
                await self.arrive(f"5,000 matches {what}", [partial(asyncio.to_thread, fetch, session, f"/me/{path}")])


BURSTS = ("spectators", "reviews", "queue", "download")


async def run(crowd: Crowd, burst: str) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(520))
    if burst != "download":
        crowd.tables = await open_tables(crowd.url, TABLES)
    await getattr(crowd, burst)()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BURSTS, nargs="+", default=BURSTS)
    parser.add_argument("--postgresql", action="store_true", help="with Redis, one web process and one worker")
    options = parser.parse_args()
    for burst in options.only:
        with serving(CHECKOUT, options.postgresql) as (site, server):
            asyncio.run(run(Crowd(site, server.url, psutil.Process(server.popen.pid)), burst))


if __name__ == "__main__":
    main()
