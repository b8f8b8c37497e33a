"""How soon an invitation reaches a page, with many people online who each have many friends."""

import argparse
import asyncio
import json
import random
import time
from contextlib import suppress

from websockets.asyncio.client import ClientConnection

from benchmarks.company import spread
from benchmarks.players import PING_SECONDS, open_page_socket
from harness.site import CHECKOUT, Site, serving
from harness.visitor import Visitor

TOKEN = "t" * 32
ARRIVALS_A_SECOND = 30
CHALLENGES_A_SECOND = 2  # Everybody who is online starts a match about every eight minutes.


class Person:
    """Somebody with the home page open, which pings as a browser's does."""

    def __init__(self, name: str, session: str, url: str) -> None:
        self.name, self.session, self.url = name, session, url
        self.visitor = Visitor(url, session)
        self.visitor.session.cookies.set("csrftoken", TOKEN, domain="127.0.0.1")
        self.is_invited = asyncio.Event()

    async def come_online(self) -> None:
        socket = await open_page_socket(self.url, self.session, "me")
        await socket.recv()
        self.staying = asyncio.gather(self.listen(socket), self.ping(socket))

    async def listen(self, socket: ClientConnection) -> None:
        async for text in socket:
            if "invitation:" in json.loads(text).get("html", ""):
                self.is_invited.set()

    async def ping(self, socket: ClientConnection) -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            await socket.send(json.dumps({"type": "ping"}))

    async def challenge(self, friend: "Person") -> float:
        """Returns the milliseconds from the tap to the call. The challenger's browser goes on to the waiting room."""
        start = time.monotonic()
        page = asyncio.create_task(asyncio.to_thread(self.visitor.post, f"/players/{friend.name}/challenge/"))
        await asyncio.wait_for(friend.is_invited.wait(), 60)
        taken = 1000 * (time.monotonic() - start)
        (await page).raise_for_status()
        return taken


async def run(site: Site, urls: list[str], count: int, friends: int, challenges: int) -> None:
    seeded = site.seed(f"friends_in_a_ring({count}, {friends})")
    print("Queries to come online, by the number of friends:", site.seed("queries_to_come_online()"))
    people = [Person(name, session, urls[at % len(urls)]) for at, (name, session) in enumerate(seeded)]
    async with asyncio.TaskGroup() as arriving:
        for person in people:
            arriving.create_task(person.come_online())
            await asyncio.sleep(1 / ARRIVALS_A_SECOND)
    async with asyncio.TaskGroup() as calling:
        calls = []
        for at in random.Random(0).sample(range(count), challenges):
            calls.append(calling.create_task(people[at - 1].challenge(people[at])))
            await asyncio.sleep(1 / CHALLENGES_A_SECOND)
    online = sum(each["online"] for each in people[0].visitor.get("/me/friends.json").json()["friends"])
    print(f"{count} online, and the first sees {online} of their friends.")
    print(f"From a challenge to the friend's call: {spread([call.result() for call in calls])}")
    for person in people:
        person.staying.cancel()
        with suppress(asyncio.CancelledError):
            await person.staying


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=1000)
    parser.add_argument("--friends", type=int, default=50)
    parser.add_argument("--challenges", type=int, default=150)
    parser.add_argument("--postgresql", action="store_true", help="with Redis, two web processes and one worker")
    options = parser.parse_args()
    with serving(CHECKOUT, options.postgresql) as (site, server):
        urls = [server.url, site.serve().url] if options.postgresql else [server.url]
        asyncio.run(run(site, urls, options.people, options.friends, options.challenges))


if __name__ == "__main__":
    main()
