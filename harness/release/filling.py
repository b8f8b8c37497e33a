"""Fills a site, through its forms and sockets alone, with every kind of match and state of a seat."""

import time
from collections.abc import Callable

from harness.release.looking import view_of
from harness.release.playing import Goal, choosing, finished, play, scored
from harness.visitor import PASSWORD, Message, Visitor, code_in

ACCOUNTS = ("Мария", "ben", "cai", "dee", "7 o'clock", "sleeper", "deleted")
GUESTS = {"named guest": "Zoë", "unnamed guest": "", "removed guest": "Rex"}
MARIA, BEN, CAI, DEE, SEVEN, SLEEPER, DELETED = ACCOUNTS
NAMED, UNNAMED, REMOVED = GUESTS
OPTIONS = {"pace": "fast", "hand_order": "rank", "deck": "four", "autoplay": "on", "mute_phrases": "on"}
LOOKS = {"hand_gaps": "close", "felt": "green", "card_back": "lattice"}
GRADED_ROUNDS = 3


class Club:
    """The people, and their tables by title."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.people = {name: Visitor(url).sign_up(name) for name in ACCOUNTS} | {name: Visitor(url) for name in GUESTS}
        self.tables: dict[str, Message] = {}
        self.reviews: list[str] = []

    def fill(self) -> None:
        """In this order, nothing falls due between the last step and the dump."""
        self.deadline = time.monotonic() + 600  # Soon after that, the sleeper would forfeit.
        self.start_slow_clocks()
        self.finish_practice()
        self.finish_casual()
        self.finish_ranked()
        self.post(MARIA, "/accounts/options/", **OPTIONS, **LOOKS)
        self.post(NAMED, "/accounts/options/", pace="relaxed", hand_order="suit", deck="two", sound="on", **LOOKS)
        self.wait_for_grades_and_clocks()
        self.post(DELETED, "/me/delete/", password=PASSWORD)
        del self.people[DELETED]
        for table in self.tables.values():
            table["people"] = [name for name in table["people"] if name != DELETED]
        self.begin_practice()
        self.begin_casual()
        self.begin_ranked()

    def start_slow_clocks(self) -> None:
        self.casual("casual, one away", SLEEPER, BEN, clock="60")
        self.act(BEN, "leave", "casual, one away")  # Until the end, so that the table waits.
        self.ranked("ranked with bots, away", SLEEPER)
        self.play(self.casual("casual, stalling", CAI, DEE), choosing(1))

    def wait_for_grades_and_clocks(self) -> None:
        stranger = Visitor(self.url)
        for path in self.reviews:
            while "Grading " in stranger.get(path).text:
                self.pause(path)
        for title in ("casual, one away", "ranked with bots, away"):
            self.wait(title, lambda view: any(seat["away"] for seat in view["seats"]))
        self.wait("casual, stalling", lambda view: view["stalling"])

    def finish_practice(self) -> None:
        self.grade(self.play(self.open("practice, finished", MARIA, "/play/", level="hard"), finished))
        self.assist(self.open("practice, assisted and finished", UNNAMED, "/play/", level="easy"))
        self.grade(self.play("practice, assisted and finished", finished))
        self.grade(self.play(self.open("guided, finished", NAMED, "/lesson/"), finished))
        self.grade(self.play(self.play_on("single round, finished", MARIA), finished))
        self.act(BEN, "leave", self.play(self.open("practice, abandoned", BEN, "/play/"), choosing(1)))

    def finish_casual(self) -> None:
        timed = self.casual("casual, listed, clock, finished", MARIA, NAMED, clock="60", listed="on")
        self.grade(self.play(timed, finished))
        self.play(self.rematch("rematch, clock, finished", timed, MARIA, NAMED), finished)

        untimed = self.casual("casual, listed, finished", UNNAMED, BEN, CAI, DELETED, listed="on", level="easy")
        self.act(CAI, "leave", self.play(untimed, choosing(2)))
        self.play(untimed, finished)
        self.play(self.casual("casual, finished", UNNAMED, DEE, level="hard"), finished)

        abandoned = self.play(self.casual("casual, abandoned", BEN, NAMED, clock="15"), choosing(2))
        self.act(BEN, "leave", abandoned)
        self.act(NAMED, "leave", abandoned)

    def finish_ranked(self) -> None:
        self.grade(self.play(self.ranked("ranked, finished", MARIA, BEN, CAI, SEVEN), finished))
        self.play(self.ranked("ranked with bots, finished", DEE), finished)
        forfeit = self.play(self.ranked("ranked, a forfeit, finished", BEN, CAI, DEE, DELETED), choosing(2))
        self.act(CAI, "leave", forfeit)
        self.play(forfeit, finished)
        self.act(SEVEN, "leave", self.ranked("ranked with bots, abandoned", SEVEN))
        self.play(self.casual("casual, one deleted", SEVEN, DELETED), choosing(2))

    def begin_practice(self) -> None:
        self.play(self.open("practice", MARIA, "/play/"), choosing(2))
        self.assist(self.open("practice, assisted", NAMED, "/play/"))
        self.play(self.open("guided", UNNAMED, "/lesson/"), lambda view: len(view["legal"]) > 1)
        self.play(self.play_on("single round", BEN), lambda view: bool(view["legal"]))

    def begin_casual(self) -> None:
        between = self.play(self.casual("casual, between rounds", MARIA, UNNAMED), scored(1))
        with self.people[MARIA].socket(self.code(between)) as socket:
            socket.command(type="next", round=1)
        left = self.play(self.casual("casual, listed, one left", NAMED, BEN, CAI, listed="on"), choosing(1))
        self.play(self.act(CAI, "leave", left), choosing(1))

        room = self.room("waiting room", DEE, REMOVED, NAMED, clock="15", listed="on")
        self.act(DEE, "remove", room, seat="1", version=str(self.view(room)["version"]))
        self.rematch("rematch, waiting", "casual, finished", UNNAMED)  # Who must not sit anywhere after this.

        self.play(self.rematch("rematch, clock", "rematch, clock, finished", MARIA, NAMED), choosing(1))
        self.play(self.casual("casual, listed, clock", CAI, DEE, clock="60", listed="on"), choosing(1))
        self.act(BEN, "join", "casual, one away")
        play(self.code("casual, one away"), [self.people[BEN]], choosing(1))

    def begin_ranked(self) -> None:
        """Last, because theirs are the shortest clocks left running."""
        self.act(CAI, "leave", self.play(self.ranked("ranked, a forfeit", MARIA, BEN, CAI, DEE), choosing(2)))
        self.play(self.ranked("ranked with bots", SEVEN), choosing(1))
        self.play("ranked, a forfeit", choosing(2))

    # The steps. Most return the table's title, for the next step.

    def post(self, name: str, path: str, /, **fields: str) -> str:
        response = self.people[name].post(path, **fields)
        response.raise_for_status()
        return response.url

    def code(self, title: str) -> str:
        return str(self.tables[title]["code"])

    def view(self, title: str) -> Message:
        return view_of(Visitor(self.url), self.code(title))

    def wait(self, title: str, wanted: Callable[[Message], object]) -> None:
        while not wanted(self.view(title)):
            self.pause(title)

    def pause(self, awaited: str) -> None:
        if time.monotonic() > self.deadline:
            raise TimeoutError(f"Still waiting for {awaited}")
        time.sleep(1)

    def act(self, name: str, action: str, title: str, /, **fields: str) -> str:
        self.post(name, f"/tables/{self.code(title)}/{action}/", **fields)
        return title

    def open(self, title: str, name: str, path: str, /, **fields: str) -> str:
        self.tables[title] = {"code": code_in(self.post(name, path, **fields)), "people": [name]}
        return title

    def room(self, title: str, host: str, *others: str, clock: str = "0", **fields: str) -> str:
        self.open(title, host, "/tables/new/", name=GUESTS.get(host, ""), clock=clock, **fields)
        for name in others:
            self.act(name, "join", title, name=GUESTS.get(name, ""))
        self.tables[title]["people"] += others
        return title

    def casual(self, title: str, host: str, *others: str, **fields: str) -> str:
        return self.act(host, "start", self.room(title, host, *others, **fields))

    def rematch(self, title: str, of: str, *names: str) -> str:
        for name in names:
            self.open(title, name, f"/tables/{self.code(of)}/rematch/")
        self.tables[title]["people"] = list(names)
        return title

    def ranked(self, title: str, *names: str) -> str:
        for name in names[:-1]:
            self.post(name, "/ranked/join/", wait_for_people="on")
        self.open(title, names[-1], "/ranked/join/" if names[1:] else "/ranked/start/")
        self.tables[title]["people"] = list(names)
        return title

    def play_on(self, title: str, name: str) -> str:
        path = f"/tables/{self.code('practice, finished')}/rounds/1/play-on/"
        return self.open(title, name, path, seat="2", turn="10")

    def play(self, title: str, goal: Goal) -> str:
        people, code = [self.people[name] for name in self.tables[title]["people"]], self.code(title)
        play(code, [person for person in people if view_of(person, code)["you"] is not None], goal)
        return title

    def assist(self, title: str) -> None:
        self.play(title, choosing(1))
        with self.people[self.tables[title]["people"][0]].socket(self.code(title)) as socket:
            socket.move()
            socket.command(type="undo", version=socket.until()["version"])

    def grade(self, title: str) -> None:
        """Opening a review starts its grading."""
        view = self.view(title)
        for number in range(1, min(view["round"], GRADED_ROUNDS) + 1):
            for position in (position for position, seat in enumerate(view["seats"]) if not seat["bot"]):
                self.reviews.append(f"/tables/{self.code(title)}/rounds/{number}/?seat={position}")
                Visitor(self.url).get(self.reviews[-1]).raise_for_status()
