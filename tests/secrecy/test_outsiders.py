"""Every route and message, tried by each kind of outsider on other people's tables, clubs, nights and data."""

import re
from typing import get_args

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import connection

from accounts.models import User
from accounts.players import player_id_in
from accounts.sessions import SessionStore
from games.features.clubs.models import Club, Member
from games.features.daily.models import DaySecret
from games.features.push.models import SiteKey
from games.models import Match, SeatRow
from games.models.hidden import RoundRow, SecretRow
from games.protocol import commands
from tests.secrecy.routes import Browser, requests
from tests.secrecy.sockets import PERSONAL, TABLE, socket
from tests.secrecy.swapping import closed_to
from tests.secrecy.world import ENDPOINT, HANDOVER_KEY, WHISPER, snapshot

pytestmark = pytest.mark.slow

# The leaver once sat at a table, and the neighbour plays at another. The member is no organiser, and is at no night.
OUTSIDERS = ["stranger", "guest", "leaver", "neighbour", "member", "removed member", "deactivated owner"]
TABLES = [
    "practice, first round",
    "ranked, first round",
    "shichi_narabe",
    "today, ben",
    "night",
    "finished",
    "room",
    "slow",
]
MODELS = {model._meta.db_table: model for model in apps.get_models(include_auto_created=True)}
# Anybody may have a scored round graded, or be the first to open a day or the queue.
ANYBODY_MAY_ADD = {"Review", "Day", "DaySecret", "Queue"}


@pytest.fixture(params=OUTSIDERS)
def outsider(request, world):
    """Gives the outsider's name, their session, and their player's id if they have one."""
    name = request.param
    if name == "deactivated owner":
        User.objects.filter(username="ana").update(is_active=False)
        return name, world.sessions["ana"], None
    return name, world.sessions.get(name), world.people[name].pk if name in world.people else None


class Rows:
    """All that a database holds, and whose each row is."""

    def __init__(self, database, tables=MODELS):
        self.by_table = {}
        for table in tables:
            cursor = database.execute(f"SELECT * FROM {table}")
            names, key = [column[0] for column in cursor.description], MODELS[table]._meta.pk.column
            rows = [dict(zip(names, row, strict=True)) for row in cursor]
            self.by_table[table] = {row[key]: row for row in rows}

    def of(self, model):
        return self.by_table[model._meta.db_table]

    def differences(self, other):
        """Yields each row that the other lacks or has differently, with its model."""
        for table, rows in self.by_table.items():
            yield from ((MODELS[table], row) for key, row in rows.items() if other.by_table[table].get(key) != row)

    def belongs_to(self, players, model, row):
        """A row is its player's. One that names no player is theirs if a row that it is a part of is wholly theirs."""
        if model is User:
            return row["id"] in players
        if model is Session:
            return player_id_in(SessionStore().decode(row["session_data"])) in {None, *players}
        if model in (Match, Club):
            part, column = (SeatRow, "match_id") if model is Match else (Member, "club_id")
            return {each["player_id"] for each in self.of(part).values() if each[column] == row["id"]} <= {
                None,
                *players,
            }
        parents = [(field.related_model, row[field.column]) for field in model._meta.fields if field.is_relation]
        parents = [(parent, self.of(parent)[key]) for parent, key in parents if key is not None]
        people = [each for each in parents if each[0] is User]
        return any(self.belongs_to(players, *each) for each in people[:1] or parents)


def trespasses(before, player):
    """Lists the rows that have been added, changed or deleted, and are not the player's or a new guest's."""
    after = Rows(connection.connection)
    players = {player, *(after.of(User).keys() - before.of(User).keys())}
    old = [each for each in before.differences(after) if not before.belongs_to(players, *each)]
    new = [each for each in after.differences(before) if not after.belongs_to(players, *each)]
    return old + [(model, row) for model, row in new if model.__name__ not in ANYBODY_MAY_ADD]


def rights_of(world, name):
    """Lists the forms by which this outsider may change what is not theirs alone. A link is an invitation."""
    open_to_them = ["room", "shichi_narabe"] if name == "leaver" else ["room"]
    paths = [f"/tables/{world.tables[each]}/{form}/" for each in open_to_them for form in ("join", "connect")]
    if name == "leaver":
        paths.append("/me/delete/")  # It takes their name off the seat that they left.
    if name != "removed member":
        paths.append(f"/places/{Member.objects.exclude(key='').get().key}/")
    if name == "stranger":
        paths.append(f"/carry-on/{HANDOVER_KEY}/")
    if name == "member":
        paths.append(f"/clubs/{Club.objects.get().code}/play/")
    if name == "deactivated owner":
        paths = [f"/carry-on/{HANDOVER_KEY}/"]
    return [f"POST {path}" for path in paths]


def secrets_pattern(world):
    """Matches any password's hash, session's key, secret, salt or live seed, and a hand in a view."""
    words = [*User.objects.values_list("password", flat=True)]
    words += RoundRow.objects.filter(penalties__isnull=True).exclude(seed="").values_list("seed", flat=True)
    words += RoundRow.objects.filter(match__code__in=world.todays).exclude(seed="").values_list("seed", flat=True)
    words += [
        word for model in (SecretRow, DaySecret) for row in model.objects.all() for word in (row.secret, row.salt)
    ]
    words += [WHISPER, ENDPOINT, SiteKey.objects.get().private]
    return re.compile("|".join([*map(re.escape, [*words, *world.sessions.values()]), r'"hand": ?\["']))


def test_no_route_shows_an_outsider_a_secret_or_changes_what_is_not_theirs(world, outsider):
    name, session, player = outsider
    browser, before = Browser(session, snapshot()), Rows(connection.connection)
    secrets, rights = secrets_pattern(world), rights_of(world, name)
    take_back_key = Member.objects.exclude(key="").get().key
    visited = ["night"] if "member" in name else TABLES  # At any other table, a member is only a neighbour.
    for request, answer in browser.ask_each(requests([world.tables[each] for each in visited])):
        text = answer.body.decode(errors="replace")
        assert answer.status < 500, str(request)
        assert not secrets.search(text), str(request)
        assert take_back_key in request.path or take_back_key not in text, str(request)
        if request.path.startswith("/admin/"):
            assert answer.status in (302, 403, 404), str(request)
        if browser.has_written and str(request) not in rights:
            assert trespasses(before, player) == [], str(request)
    assert browser.client.get("/metrics").status_code == 404  # They have a port of their own.


def test_each_form_that_is_forbidden_to_a_member_would_have_changed_something(world):
    """Otherwise the test above would not notice if its check were gone."""
    forms = [each for each in requests([world.tables["night"]]) if each.path.startswith(("/clubs/", "/nights/"))]
    member, organiser = (Browser(world.sessions[name], world.saved) for name in ("member", "ana"))
    answers = member.ask_each(each for each in forms if each.method == "POST")
    forbidden = [request for request, answer in answers if answer.status == 403]
    effective = {request.route.name for request, _ in organiser.ask_each(forbidden) if organiser.has_written}
    assert effective == {request.route.name for request in forbidden} != set()


def test_no_message_does_either(world, outsider):
    name, session, player = outsider
    before, secrets, frames = Rows(connection.connection), secrets_pattern(world), []
    fields = {"move": "7D", "round": 1, "seat": 0, "phrase": "hello", "level": "easy", "on": True}
    for code in map(world.tables.get, TABLES):
        with socket(TABLE, session, code) as table:
            view = table.receive()
            if code in closed_to(world, name):
                assert view["code"] == 4404
                continue
            assert (view["you"], view["hand"]) == (None, [])
            assert not any(":" in move for move in view["moves"])
            table.catch_up()
            for command in set(get_args(commands.Command)) - {commands.Ping, commands.RollCall}:
                table.send(type=command.type, version=view["version"], **fields)
                assert (table.receive()["code"], table.receive()) == ("not_seated", view)
            frames += table.frames
    with socket(PERSONAL, session) as personal:
        for topic in world.topics:
            personal.send(type="follow", topic=topic)
        news = [message for message in personal.catch_up() if message["type"] not in ("calls", "notice")]
        assert news == [{"type": "changed", "topic": topic} for topic in world.topics]
    assert not secrets.search("\n".join(frames + personal.frames))
    assert trespasses(before, player) == []
