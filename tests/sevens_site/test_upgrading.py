"""Upgrades the sites in `stored/`, which `python -m harness.release` made, and asks only what a visitor could."""

import html
import json
import re
from copy import deepcopy

import pytest
from redis import Redis

from harness.release.features import LOCKED, MODERATOR, STAFF, TROLL
from harness.release.filling import DEE, MARIA, NAMED
from harness.release.looking import SPECTATOR, everything_of, look, rows_in, view_of
from harness.release.playing import finished, play, scored
from harness.release.stored import load_into_sqlite, people_of, stored_on, unpack
from harness.services import eventually, load_into_postgresql
from harness.visitor import PASSWORD, Visitor, code_in
from tests.sevens_site.moved_rows import MovedRows


def releases(database):
    assert stored_on(database)
    return pytest.mark.parametrize("release", stored_on(database))


def assert_holds(now, before, where="shown"):
    """Fields may have been added, and nothing else."""
    if isinstance(before, dict) and isinstance(now, dict):
        for field, value in before.items():
            assert field in now, f"{where} has lost {field}"
            assert_holds(now[field], value, f"{where} / {field}")
    elif isinstance(before, list) and isinstance(now, list):
        assert len(now) == len(before), where
        for index, value in enumerate(before):
            assert_holds(now[index], value, f"{where} / {index}")
    else:
        assert (now, isinstance(now, bool)) == (before, isinstance(before, bool)), where


def graded_moves(shown):
    """Yields every option of every review in the players' downloads, with its match's rules."""
    for _, everything in sorted(shown["everything"].items()):
        for match in everything["matches"]:
            for review in match["reviews"]:
                for _, options in sorted(review["grades"].items()):
                    yield from ((match.get("agreed_rules", {}), option) for option in options)


def without_ranks(leaderboard):
    return sorted(row.partition(" ")[2] for row in leaderboard if not row.startswith("Hard bot"))


def page(visitor, path):
    response = visitor.get(path)
    assert (response.status_code, response.history) == (200, []), path
    return html.unescape(response.text)


class Upgraded:
    """A running site, with the people who were on it before, known by their old cookies."""

    def __init__(self, url, release, notes):
        self.release = release
        self.url, self.tables, self.shown = url, notes["tables"], notes["shown"]
        self.codes = {title: table["code"] for title, table in self.tables.items()}
        phases = {title: views[SPECTATOR]["phase"] for title, views in self.shown["views"].items()}
        self.ended = {title for title, phase in phases.items() if phase in ("finished", "abandoned")}
        self.stranger = Visitor(url)
        self.people, self.downloads = people_of(notes, url), notes.get("downloads", [])

    def assert_shows_the_same(self):
        now = look(self.url, self.people, self.tables, self.downloads)
        self.leave_out_forced_moves(now)
        for title, views in self.shown["views"].items():
            for name, view in views.items():
                running = now["views"][title][name]  # Its clocks have started afresh.
                assert running["version"] >= view["version"]
                assert (running["seconds_left"] is None) == (view["seconds_left"] is None)
                running |= {field: view[field] for field in ("version", "seconds_left")}
                view.pop("newcomer", None)  # A spectator can no longer ask to be dealt in next time.
                for seat in view["seats"]:
                    if seat and seat["bot"] and not seat["left"] and "called" in seat:
                        seat["called"]["code"] = "bot"  # A release had no code of its own for a bot's name.
                    elif seat and seat.get("called", {}).get("code") == "named_guest" and not view["listed"]:
                        seat["called"]["code"] = "name"  # Among friends, nobody is marked as a guest.
        if self.release.startswith(("9964bf4", "ed4ea12")):
            self.allow_for_what_has_changed_since(now)
        assert_holds(now, self.shown)

    def allow_for_what_has_changed_since(self, now):
        for everything in self.shown["everything"].values():
            options = everything["account"]["options"]
            options["autoplay"] = options.pop("auto_pass") or None  # Forced moves took the place of "Pass for me".
            for match in everything["matches"]:
                match["reviews"].sort(key=lambda review: review["round"])  # They came in any order.
        now["leaderboard"] = without_ranks(now["leaderboard"])
        if self.release.startswith("9964bf4"):
            self.shown["leaderboard"].sort()  # It had no rung for Hard, and gave a provisional player no rank.
            self.correct_leavers_results()
        else:
            self.shown["leaderboard"] = without_ranks(self.shown["leaderboard"])  # It ranked from the first match.
        self.put_forfeits_last_in_records()
        self.correct_false_reasons(now)

    def leave_out_forced_moves(self, now):
        """Where a player had "Pass for me", the site plays on once they look, and Undo passes over those moves."""
        for title, views in now["views"].items():
            for name in [name for name, view in views.items() if view["autoplay"]]:
                before = self.shown["views"][title][name]
                before.pop("can_undo")
                if len(before["legal"]) == 1:
                    assert all(each["moves"][: len(before["moves"])] == before["moves"] for each in views.values())
                    self.shown["views"][title] = deepcopy(views)

    def correct_false_reasons(self, now):
        """Takes today's reason where a release may have miscounted the cards freed, or forgotten an extra turn."""
        for (rules, was), (_, option) in zip(graded_moves(self.shown), graded_moves(now), strict=True):
            counts_freed = was.get("remark", {}).get("effect") in ("frees_fewer", "frees_costlier", "blocks_costlier")
            is_retired = re.search(r"^opens nothing for|^sheds \d+ points, though|better one to keep", was["reason"])
            if counts_freed or is_retired or rules.get("play_again"):
                was |= {"remark": option["remark"], "reason": option["reason"]}

    def put_forfeits_last_in_records(self):
        """Takes the result's places where a release's record went by totals alone."""
        records = [(self.codes[title], record) for title, record in self.shown["records"].items()]
        records += [(it["code"], it["record"]) for own in self.shown["everything"].values() for it in own["matches"]]
        for code, record in records:
            if record["places"] and any(seat.get("forfeited") for seat in record["seats"]):
                record["places"] = view_of(self.stranger, code)["places"]

    def correct_leavers_results(self):
        """The release credited cai with what a bot did after leaving, which was in the second round."""
        for title in ("casual, listed, finished", "ranked, a forfeit, finished"):
            code = self.codes[title]
            [row] = [row for row in self.shown["history"]["cai"] if code in row["link"]]
            [match] = [match for match in self.shown["everything"]["cai"]["matches"] if match["code"] == code]
            own = match["record"]["rounds"][0]["penalties"][match["seat"]]
            row |= {"total": str(own), "rounds": "1", "rounds won": str(int(own == 0))}
            if match["kind"] == "casual":
                row["place"], match["place"] = "", None

    def grade_one_round_and_no_more(self, worker):
        """The pages that follow ask for a hundred more grades, which nothing here reads."""
        ungraded = f"/tables/{self.codes['casual, finished']}/rounds/1/"
        eventually(lambda: "cards were worth" in page(self.stranger, ungraded), pause=0.5)
        for judge in worker.children():
            judge.suspend()

    def assert_goes_on(self):
        self.assert_passwords_work()
        self.assert_pages_open()
        self.assert_reviews_read_the_same()
        self.assert_seats_are_remembered()
        self.assert_matches_play_on()
        self.assert_a_group_keeps_its_permissions()
        if self.downloads:
            self.assert_the_admins_log_opens()
            self.assert_todays_deal_is_hidden_and_the_same()
            self.assert_features_go_on()
        newcomer = Visitor(self.url).sign_up("newcomer")
        play(newcomer.play_now(), [newcomer], scored(1))
        self.assert_past_matches_open()  # Last, because the clocks run meanwhile.

    def assert_passwords_work(self):
        for everything in self.shown["everything"].values():
            if name := everything["account"]["name"]:
                visitor = Visitor(self.url)
                visitor.post("/accounts/login/", login=name, password=PASSWORD)
                assert everything_of(visitor)["account"]["name"] == name
                assert name in page(self.stranger, f"/players/{name}/")

    def assert_pages_open(self):
        for person in self.people.values():
            for path in ("/", "/lobby/"):
                page(person, path)
            person.get("/me/").raise_for_status()
        for title in self.tables.keys() - self.ended:
            self.assert_table_opens(title)

    def assert_table_opens(self, title):
        path = f"/tables/{self.codes[title]}/"
        page(self.stranger, path)
        for name in self.tables[title]["people"]:
            text = page(self.people[name], path)
            assert ("The guided round" in text) == title.startswith("guided"), title
            if title == "single round, finished":
                assert f"/tables/{self.codes['practice, finished']}/rounds/1/" in text

    def assert_past_matches_open(self):
        for title, code in self.codes.items():
            if title in self.ended:
                self.assert_table_opens(title)
            for number, _ in enumerate(self.shown["records"][title]["rounds"], 1):
                page(self.stranger, f"/tables/{code}/rounds/{number}/")

    def assert_reviews_read_the_same(self):
        for name, everything in self.shown["everything"].items():
            for match in everything["matches"]:
                for review in match["reviews"]:
                    text = page(self.people[name], f"/tables/{match['code']}/rounds/{review['round']}/")
                    assert re.search("cards were worth|Play began at turn", text)  # The second has no luck to tell.
                    for best, *_ in review["grades"].values():
                        # The page has a name where the download has a seat's number.
                        assert all(part in text for part in re.split(r"seat \d", best["reason"]))

    def assert_seats_are_remembered(self):
        def seat_after(name, action, title):
            self.people[name].post(f"/tables/{self.codes[title]}/{action}/").raise_for_status()
            return view_of(self.people[name], self.codes[title])["you"]

        seat_after("dee", "rematch", "casual, finished")
        assert view_of(self.people["dee"], self.codes["rematch, waiting"])["phase"] == "playing"
        assert seat_after("removed guest", "join", "waiting room") is None
        assert seat_after("dee", "start", "waiting room") == 0
        assert seat_after("cai", "join", "casual, listed, one left") == 2
        assert seat_after("cai", "join", "ranked, a forfeit") is None

    def assert_matches_play_on(self):
        # The latest first, because theirs are the shortest clocks.
        for title, views in self.shown["views"].items():
            before, code = views[SPECTATOR], self.codes[title]
            if title in self.ended:
                continue
            seated = [person for person in self.people.values() if view_of(person, code)["you"] is not None]
            is_ranked = before["kind"] == "ranked"
            after = play(code, seated, finished if is_ranked else scored(len(before["scores"]) + 1))
            rounds = self.stranger.record(code)["rounds"]
            assert_holds(rounds[: len(before["scores"])], self.shown["records"][title]["rounds"], title)
            if before["moves"]:
                assert rounds[before["round"] - 1]["moves"][: len(before["moves"])] == before["moves"]
            if is_ranked:
                self.assert_rated(before, after)

    def assert_a_group_keeps_its_permissions(self):
        page(self.people[DEE], "/admin/accounts/user/")
        for model in ("moderation/sanction", "moderation/playerreport", "operating/notice"):
            # The oldest release had none of these.
            assert self.people[DEE].get(f"/admin/{model}/").status_code == (200 if self.downloads else 403)

    def assert_the_admins_log_opens(self):
        boss = Visitor(self.url)
        boss.post("/accounts/login/", login=STAFF, password=PASSWORD)
        changed = re.findall(r'href="(/admin/\w+/\w+/\d+/)change/"', page(boss, "/admin/"))
        assert len(changed) == 6
        for path in changed:
            assert "Added." in page(boss, f"{path}history/")

    def assert_todays_deal_is_hidden_and_the_same(self):
        marias = self.shown["everything"][MARIA]
        past, today = (f"/tables/{attempt['match']}/record.json" for attempt in marias["daily"])
        viewers = {"stranger": self.stranger} | {name: self.people[name] for name in ("ben", "cai", MARIA, NAMED)}
        assert [name for name, viewer in viewers.items() if viewer.get(today).ok] == [MARIA, NAMED]
        assert self.stranger.get(past).ok

        cai = self.people["cai"]
        play(code := code_in(cai.post("/daily/play/").url), [cai], scored(1))
        [hers] = [match["record"] for match in marias["matches"] if match["code"] in today]
        [first_round] = cai.record(code)["rounds"]
        assert_holds(first_round, {field: hers["rounds"][0][field] for field in ("seed", "hands")})

    def assert_features_go_on(self):
        maria, ben = self.people["Мария"], self.people["ben"]
        past_night, open_night, board = self.downloads
        maria.post(past_night.replace("standings.json", "games/"), games="2").raise_for_status()
        # This release did not note whether the club's link had been replaced since.
        assert self.stranger.get(past_night).status_code == (404 if self.release.startswith("ed4ea12") else 200)
        night = open_night.removesuffix("standings.json")
        maria.post(f"{night}next/").raise_for_status()
        assert view_of(ben, code_in(ben.get(f"{night}table/").url))["phase"] == "playing"
        daily = code_in(ben.post(board.replace("board.json", "play/")).url)
        assert len(play(daily, [ben], scored(2))["scores"]) == 2
        assert "Find the better card" in maria.get("/drills/next/?theme=early_seven").text
        assert all(part in page(maria, "/") for part in ("Кружок <7>", "Down for an hour"))
        # Addresses that it had confirmed must be confirmed again.
        assert ("maria@example.org" in page(maria, "/")) == self.release.startswith("ed4ea12")

        deputy, locked = Visitor(self.url), Visitor(self.url)
        deputy.post("/accounts/login/", login=MODERATOR, password=PASSWORD)
        assert "=1+1, and <b>worse</b>" in page(deputy, "/admin/moderation/playerreport/")
        assert deputy.get("/admin/moderation/sanction/").status_code == 403
        assert "Cheating" in locked.post("/accounts/login/", login=LOCKED, password=PASSWORD).text
        assert "barred you" in self.people[TROLL].post("/ranked/join/").text
        with_a_banned_word = {"username": "big ogre", "password1": PASSWORD, "password2": PASSWORD}
        assert Visitor(self.url).post("/accounts/signup/", **with_a_banned_word).url.endswith("/signup/")

    def assert_rated(self, before, after):
        board = rows_in(page(self.stranger, "/leaderboard/"))
        for was, seat in zip(before["seats"], after["seats"], strict=True):
            if was["left"]:
                assert seat["rating_change"] == was["rating_change"]
            elif not was["bot"]:
                assert seat["rating_change"] is not None
                assert abs(seat["rating"] - was["rating"] - seat["rating_change"]) <= 1  # Each is rounded.
                assert any(seat["name"] in row and str(seat["rating"]) in row for row in board)


def assert_sound(site, upgraded):
    # Rounds dealt since the upgrade must still come from the chain that the fingerprint promised.
    for code in upgraded.codes.values():
        if (record := upgraded.stranger.record(code))["rounds"]:
            (site.folder / f"{code}.json").write_text(json.dumps(record))
    verified = site.run("verify", *(file.name for file in site.folder.glob("*.json")))
    assert verified.returncode == 0, verified.stdout
    for process in site.processes:
        assert "Traceback" not in process.output


@releases("sqlite")
def test_one_process_upgrades_a_release(site, release):
    dump, notes = unpack(release)
    load_into_sqlite(site.folder / "data", dump)
    site.variables["SECRET_KEY"] = notes["secret_key"]
    moved = MovedRows(site, release)
    server = site.serve()
    upgraded = Upgraded(server.url, release, notes)
    moved.assert_all_arrived()
    upgraded.assert_shows_the_same()
    upgraded.grade_one_round_and_no_more(server)
    upgraded.assert_goes_on()
    assert_sound(site, upgraded)


@releases("postgresql")
def test_migrate_upgrades_a_release_on_postgresql(site, release, postgres_url, redis_url):
    dump, notes = unpack(release)
    url = load_into_postgresql(postgres_url, "upgraded", dump)
    with Redis.from_url(redis_url) as redis:
        redis.flushall()  # Of another site's tasks and counts.
    site.variables |= {"SECRET_KEY": notes["secret_key"], "DATABASE_URL": url, "REDIS_URL": redis_url}
    moved = MovedRows(site, release)
    migrated = site.run("migrate")
    assert migrated.returncode == 0, migrated.stderr
    moved.assert_all_arrived()
    upgraded = Upgraded(site.serve().url, release, notes)
    upgraded.assert_shows_the_same()
    upgraded.grade_one_round_and_no_more(site.worker())  # Only now can a clock run out.
    upgraded.assert_goes_on()
    assert_sound(site, upgraded)
