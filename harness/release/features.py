"""Fills a site with what surrounds its matches: clubs, nights, daily deals, the tour, drills, reports and sanctions."""

import re
from datetime import UTC, datetime, timedelta
from functools import partial
from urllib.parse import urlsplit

from games.rules import Game
from harness.release.filling import BEN, CAI, DEE, DELETED, MARIA, NAMED, SEVEN, UNNAMED, Club
from harness.release.looking import everything_of
from harness.release.playing import choosing, finished, play
from harness.services import eventually
from harness.site import Server, Site
from harness.visitor import PASSWORD, Visitor, code_in

STAFF, MODERATOR, TROLL, LOCKED = "boss", "deputy", "troll", "locked"
MAKE_STAFF = f"""
from django.contrib.auth.models import Permission
User.objects.create_superuser({STAFF!r}, password={PASSWORD!r})
deputy = User.objects.create_user({MODERATOR!r}, password={PASSWORD!r}, is_staff=True)
deputy.user_permissions.set(Permission.objects.filter(codename__in=["view_playerreport", "change_playerreport"]))
"""


class Features:
    def __init__(self, site: Site, server: Server, club: Club) -> None:
        self.site, self.server, self.club = site, server, club
        self.people, self.post = club.people, club.post
        self.downloads: list[str] = []

    def fill(self) -> None:
        self.give_addresses()
        self.play_other_games()
        self.hold_nights(self.found_a_club())
        self.play_daily_deals()
        self.go_on_tour()
        self.answer_drills()
        self.report_and_block()
        self.act_as_staff()

    def give_addresses(self) -> None:
        """Мария confirms hers, and ben does not."""
        for name, address in ((BEN, "ben@example.org"), (MARIA, "maria@example.org")):
            self.post(name, "/accounts/email/", email=address, action_add="")
        self.post(MARIA, re.findall(r"/accounts/confirm-email/\S+/", self.server.output)[-1])

    def play_other_games(self) -> None:
        for game in (each for each in Game if each is not Game.CLASSIC):
            title = self.club.open(f"{game}, finished", SEVEN, "/play/", game=game, players="5", rounds="1")
            self.club.grade(self.club.play(title, finished))

    def found_a_club(self) -> str:
        path = urlsplit(self.post(MARIA, "/clubs/new/", name="Кружок <7>", rounds="1")).path
        for name in (BEN, CAI, DEE, DELETED):
            self.post(name, f"{path}join/")
        self.post(NAMED, f"{path}join/", name="Zoë")
        self.post(UNNAMED, f"{path}join/")

        title = self.club.open("club's table, finished", MARIA, f"{path}play/")
        for name in (BEN, NAMED):
            self.post(name, f"{path}play/")
            self.club.tables[title]["people"].append(name)
        self.club.play(self.club.act(MARIA, "start", title), finished)

        members = self.people[MARIA].get(f"{path}members/").text
        pages = {name: page for page, name in re.findall(r'href="([^"]+/members/\d+/)">(?:<bdi>)?(\w+)', members)}
        self.post(MARIA, f"{pages[BEN]}role/", organiser="yes")
        self.post(MARIA, f"{pages[DEE]}remove/")
        self.post(MARIA, f"{pages['Zoë']}link/")
        return path

    def hold_nights(self, club: str) -> None:
        """One is over, and the other is between its games."""
        for games, names in (("1", (MARIA, BEN, NAMED, DELETED)), ("2", (BEN, CAI, UNNAMED))):
            night = urlsplit(self.post(MARIA, f"{club}nights/new/", games=games, rounds="1", clock="60")).path
            for name in names:
                self.post(name, f"{night}join/")
            self.post(MARIA, f"{night}next/")
            title, table = f"night of {games}, finished", self.people[BEN].get(f"{night}table/").url
            self.club.tables[title] = {"code": code_in(table), "people": list(names)}
            self.club.play(title, finished)
            self.downloads.append(f"{night}standings.json")

    def play_daily_deals(self) -> None:
        """They are left out of the tables, since who may see one depends on the day that the test is run."""
        today = datetime.now(UTC).date()
        tries = [(MARIA, today, finished), (NAMED, today, finished), (BEN, today, choosing(2))]
        for name, day, goal in [*tries, (MARIA, today - timedelta(days=3), finished)]:
            play(code_in(self.post(name, f"/daily/{day}/play/")), [self.people[name]], goal)
        self.downloads.append(board := f"/daily/{today}/board.json")
        eventually(lambda: self.people[MARIA].get(board).json()["par"] is not None)

    def go_on_tour(self) -> None:
        """A guest tries the first stop until they win it, and is then in the middle of the second."""
        while not self.people[NAMED].get("/tour/stops.json").json()["stops"][0]["won"]:
            self.club.play(self.club.open("tour, finished", NAMED, "/tour/1/play/"), finished)
        self.club.play(self.club.open("tour", NAMED, "/tour/2/play/"), choosing(2))

    def answer_drills(self) -> None:
        for name in (MARIA, NAMED):
            for theme in ("early_seven", "lost_block", "far_cards"):
                page = self.people[name].get(f"/drills/next/?theme={theme}")
                move = re.findall(r'name="move"\s+value="(\w+)"\s+class="card held lit"', page.text)[0]
                self.post(name, urlsplit(page.url).path, move=move)
        # Complete reports give her drills from her own mistakes, once she looks for them.
        for match in everything_of(self.people[MARIA])["matches"]:
            eventually(partial(self.has_report, match["code"]))
        self.people[MARIA].get("/drills/").raise_for_status()

    def has_report(self, code: str) -> bool:
        return "Grading " not in self.people[MARIA].get(f"/tables/{code}/report/").text

    def report_and_block(self) -> None:
        self.people[TROLL] = Visitor(self.server.url).sign_up(TROLL)
        Visitor(self.server.url).sign_up(LOCKED)
        for reporter, accused, fields in (
            (BEN, TROLL, {"about": "name", "note": "=1+1, and <b>worse</b>"}),
            (NAMED, TROLL, {"about": "stalling"}),
            (DEE, LOCKED, {"about": "cheating"}),
            (BEN, TROLL, {"block": "yes"}),
        ):
            self.post(reporter, f"/nuisances/{accused}/", player=self.id_of(accused), **fields)

    def act_as_staff(self) -> None:
        self.site.run("shell", "-c", MAKE_STAFF).check_returncode()
        boss = Visitor(self.server.url)
        boss.post("/accounts/login/", login=STAFF, password=PASSWORD)
        troll, locked = self.id_of(TROLL), self.id_of(LOCKED)
        for path, fields in (
            ("moderation/sanction/add", {"player": troll, "kind": "bar", "reason": "Stalling", "until": "2100-01-01"}),
            ("moderation/sanction/add", {"player": troll, "kind": "unlist", "reason": "Stalling"}),
            ("moderation/sanction/add", {"player": troll, "kind": "rename", "reason": "Rude", "new_name": "gnome"}),
            ("moderation/sanction/add", {"player": locked, "kind": "lock", "reason": "Cheating"}),
            ("moderation/bannedword/add", {"word": "ogre"}),
            ("moderation/playerreport", {"action": "close", "_selected_action": "3"}),
            ("operating/notice/add", {"text": "Down for an hour", "until": "2100-01-01"}),
        ):
            if boss.post(f"/admin/{path}/", False, **fields).status_code != 302:
                raise RuntimeError(f"The admin refused {path}: {fields}")

    def id_of(self, name: str) -> str:
        page = self.people[SEVEN].get(f"/nuisances/{name}/").text
        return str(re.findall(r'<option value="(\d+)"', page)[0])
