"""Whatever the kind of match and whoever looks, no byte of a page, frame or log line depends on a hidden card."""

import asyncio
import json
import logging
import re
import sqlite3
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from threading import Thread
from unittest import mock

import pytest
import time_machine
from asgiref.sync import async_to_sync
from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.core.cache import caches
from django.db import connection
from django.test import Client
from django.urls import get_resolver
from django.utils.regex_helper import normalize

from accounts.models import User
from games import rules, store
from games.features.operating.models import Notice
from games.match.formats import FORMATS
from games.match.steps import sitting
from games.match.table import Table
from games.match.terms import Level
from games.models import Match
from games.models.hidden import RoundRow, SecretRow
from games.seating import leave
from games.store import cache as store_cache
from sevens_site.asgi import application
from tests import tables
from tests.positions import has_a_choice
from tests.tables import load

pytestmark = pytest.mark.slow

PACKAGES = ("accounts", "games", "infra", "sevens_site")
# By viewer, the paths that read no game's table but the notices. They know of no match, so are fetched only once.
BLIND = {}


@pytest.fixture(autouse=True)
def _no_backlog(monkeypatch):
    """No worker takes the tasks that the first look sends, and the status page would count them in the second."""
    monkeypatch.setattr("games.features.operating.queries._judges_queue", lambda: 0)


def open_match(kind, players, **chosen):
    """From the format alone, so that a new one needs nothing here. Seats as many of the players as it takes."""
    format_ = FORMATS[kind]
    people = dict(enumerate(map(store.person_of, players[:1] if format_.is_solo else players)))
    set_cards = rules.Round(rules.deal_from(tables.SECRET)) if format_.is_single_round else None
    step = partial(sitting.deal_in, people=people, set_cards=set_cards)
    with tables.known_deals():
        return store.create(
            format_, step, level=Level.MEDIUM, clock=0 if format_.is_solo else 30, listed=True, **chosen
        )


def live_round(code):
    return load(code).play


def store_secrets(code, deal):
    live = RoundRow.objects.filter(match__code=code, penalties__isnull=True)
    assert live.update(hands=[[str(card) for card in sorted(hand)] for hand in deal]) == 1
    live.exclude(seed="").update(seed="1" * 64)
    assert SecretRow.objects.filter(matches__code=code).update(secret="2" * 64, salt="3" * 64) == 1


def snapshot():
    connection.connection.backup(saved := sqlite3.connect(":memory:"))
    return saved


def return_to(saved):
    connection.ensure_connection()
    saved.backup(connection.connection)
    for cache in (*caches.all(), store_cache):
        cache.clear()


# Two matches that differ only in what is hidden.


def play_to_a_choice(code, *, by_bot):
    while True:
        play, seats = live_round(code), tables.column(code, "bot")
        if len(play.moves) >= 6 and has_a_choice(play) and bool(seats[play.turn]) == by_bot:
            return
        assert not play.is_over
        tables.take_one_turn(code)


def swap_hidden_cards(code, seat):
    """Swaps two cards many times over, so that every hidden hand changes. Returns a card from each."""

    def outwardly(play):
        # The moves so far must stay legal, and the next one, which the tests make, must stay the same.
        turns = [(index, seat) for seat in seats for index in play.turns_of(seat)]
        legal = [play.moves[index] in play.before(index).view(seat).legal for index, seat in turns]
        return all(legal), play.view(play.turn).legal[0], has_a_choice(play)

    play = real = live_round(code)
    rng, seats = Random(0), real.rules.seats
    others = [other for other in seats if other != seat]
    for _ in range(40):
        pair = rng.sample(others, 2)
        cards = {rng.choice(sorted(play.hand(other))) for other in pair}
        deal = tuple(hand ^ cards if other in pair else hand for other, hand in enumerate(play.deal))
        if outwardly(swapped := replace(play, deal=deal)) == outwardly(real):
            play = swapped
    store_secrets(code, play.deal)
    moved = [real.hand(each) - live_round(code).hand(each) for each in seats]
    assert [each for each in seats if moved[each]] == others
    return [min(cards) for cards in moved if cards]


# All that a viewer can get.


def routes(patterns, prefix=""):
    for each in patterns:
        regex = prefix + each.pattern.regex.pattern.removeprefix("^")
        yield from routes(each.url_patterns, regex) if hasattr(each, "url_patterns") else [(regex, each.callback)]


def paths(**known):
    known |= {name: [0] for name in ("key", "uidb36", "url", "content_type_id", "object_id")} | {"app_label": ["games"]}
    known |= {"game": ["fan_tan"], "day": ["2030-01-01"], "language": ["en"]}
    for regex, view in routes(get_resolver().url_patterns):
        values = dict(known)
        if admin := getattr(view, "model_admin", None):
            values["object_id"] = admin.model.objects.order_by("-pk").values_list("pk", flat=True)[:1] or [0]
        values["id"] = values["object_id"]
        for form, names in normalize(regex):
            assert set(names) <= set(values), f"Give `paths` a value for each parameter of {regex}"
            for chosen in product(*(values[name] for name in names)):
                path = form % dict(zip(names, chosen, strict=True))
                assert re.match(regex, path), f"{path} does not fit {regex}"
                yield f"/{path}"


def browser(session):
    client = Client()
    client.cookies.load({settings.SESSION_COOKIE_NAME: session} if session else {})
    return client


def page(client, path, live):
    async def download():
        return b"".join([piece async for piece in response])

    # Messages would show on the next page, and not every page is fetched.
    client.cookies.pop(settings.MESSAGE_COOKIE_NAME, None)
    response = client.get(path)
    if response.status_code == 405 and f"/rounds/{live}/" in path:
        response = client.post(path)  # Playing on from the live round would show its cards.
    body = async_to_sync(download)() if getattr(response, "is_async", False) else response.getvalue()
    return response.status_code, response.serialize_headers(), response.cookies.output(), body


def pages(viewer, session, code, live):
    def note(execute, sql, *rest):
        read.update(re.findall(r"\bgames_\w+", sql))
        return execute(sql, *rest)

    client, got, blind = browser(session), {}, BLIND.setdefault(str(viewer), set())
    client.get("/")  # A day's first visit also renews the session.
    routed = paths(code=[code], number=range(1, live + 1), name=[viewer.username if viewer else "ana"])
    for path in [*routed, f"/tables/{code}/?parts=yes"]:
        if path not in blind and (not path.startswith("/admin/") or (viewer and viewer.is_staff)):
            read = set()
            store_cache.clear()  # Or a page could know the cards with no query.
            with connection.execute_wrapper(note):
                got[path] = page(client, path, live)
            if read <= {Notice._meta.db_table}:
                blind.add(path)
    wanted = [f"/tables/{code}/{end}" for end in ("", "?parts=yes", "record.json")]
    wanted += ["/me/everything.json"] * bool(viewer)
    if viewer and viewer.is_staff:
        wanted.append(f"/admin/games/match/{Match.objects.get(code=code).pk}/change/")
    assert {path: got[path][0] for path in wanted} == dict.fromkeys(wanted, 200)
    return got


async def frames(code, session, view, others_cards):
    async def answer(count, **command):
        if command:
            await socket.send_json_to(command | {"version": view["version"]})
        # Sorted, because a hint races the view that marks the match as assisted.
        return sorted([await socket.receive_from(timeout=30) for _ in range(count)])

    headers = {
        b"host": b"localhost",
        b"origin": b"http://localhost",
        b"cookie": f"{settings.SESSION_COOKIE_NAME}={session}".encode(),
    }
    socket = WebsocketCommunicator(application, f"/ws/tables/{code}/", list(headers.items()))
    socket.scope["client"] = ("127.0.0.1", 0)
    await socket.connect(timeout=30)
    got = {"view": await answer(1), "pong": await answer(1, type="ping"), "refusal": await answer(2, type="?")}
    for card in others_cards:
        got[f"refusal of {card}"] = await answer(2, type="move", move=str(card))
    got["hint"] = await answer(2, type="hint")
    if view["phase"] == "playing":
        await asyncio.to_thread(tables.take_one_turn, code)
        got["pushed view"] = await answer(1)
    got["last pong"] = await answer(1, type="ping")
    await socket.disconnect(timeout=30)

    types = {name: " ".join(json.loads(frame)["type"] for frame in each) for name, each in got.items()}
    assert types.pop("hint") == ("hint view" if load(code).allows_help and view["legal"] else "refused view")
    assert types == {name: "refused view" if "refusal" in name else name.split()[-1] for name in types}
    assert json.loads(got["view"][0]) == view
    return got


def logged(caplog):
    # Sorted, because threads log in any order.
    return sorted(logging.Formatter().format(each) for each in caplog.records if each.name.startswith(PACKAGES))


@pytest.fixture(scope="module")
def loop():
    """Never stopped, because the process goes on sending its news to the loop that had its first socket."""
    running = asyncio.new_event_loop()
    Thread(target=running.run_forever, daemon=True).start()
    return running


@pytest.fixture(autouse=True)
def _steady(db, caplog, settings):
    # It serves only static files, and costs the test client an event loop for every request.
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if not name.startswith("servestatic")]
    for package in PACKAGES:
        caplog.set_level(logging.DEBUG, package)
    with (
        time_machine.travel("2030-01-01 12:00 +0000", tick=False),
        mock.patch("django.middleware.csrf._get_new_csrf_string", return_value="x" * 32),
        mock.patch.object(
            Table, "luck", side_effect=lambda: Random(0)
        ),  # A hint's luck comes from the salt, by design.
    ):
        yield


@pytest.mark.parametrize(
    ("kind", "state", "chosen"),
    [
        *product(FORMATS, ["first round", "second round", "abandoned"], [{}]),
        ("casual", "second round", tables.game("shichi_narabe", players=5, play_again=True, ace_high=True)),
        ("practice", "second round", tables.game("ristiseiska", players=3, opening="any")),
    ],
)
def test_nothing_that_a_viewer_gets_changes_when_hidden_cards_do(kind, state, chosen, four, loop, caplog):
    def everything(viewer, cards):
        caplog.clear()
        session, view = sessions.get(viewer), tables.view(code, viewer)
        got = pages(viewer, session, code, live=view["round"])
        got |= asyncio.run_coroutine_threadsafe(frames(code, session, view, cards), loop).result()
        return got | {"log": logged(caplog)}

    code, staff = open_match(kind, four, **chosen), User.objects.create_superuser("staff")
    seats = {player: seat for player in four if (seat := tables.view(code, player)["you"]) is not None}
    if state == "second round":
        tables.play_round(code)
        if tables.phase(code) == "finished":
            return  # This kind has only one round.
        tables.deal_next(code)
    for player in {"first round": [], "second round": list(seats)[1:2], "abandoned": list(seats)[1:]}[state]:
        leave(code=code, player=player.pk)
    play_to_a_choice(code, by_bot=False)
    if state == "abandoned":
        leave(code=code, player=four[0].pk)
    assert tables.phase(code) == ("abandoned" if state == "abandoned" else "playing")

    sessions = {viewer: tables.session_of(viewer) for viewer in [*seats, staff]}
    real = snapshot()
    for viewer in [*seats, None, staff]:
        return_to(real)
        cards = swap_hidden_cards(code, seats.get(viewer))  # Someone who has left still knows their own hand.
        return_to(snapshot())
        swapped = everything(viewer, cards)
        return_to(real)
        for name, got in everything(viewer, cards).items():
            assert got == swapped[name], f"{name} differs for {viewer or 'a spectator'}"


@pytest.mark.parametrize("kind", FORMATS)
def test_the_log_of_a_bot_that_raises_does_not_change_when_hidden_cards_do(kind, four, caplog):
    def blurt(view, rng):
        raise RuntimeError(sorted(view.hand))

    def log(saved):
        return_to(saved)
        caplog.clear()
        with mock.patch("games.scheduling.bot_runner.bot_for", return_value=mock.Mock(choose=blurt)):
            tables.take_one_turn(code)
        return logged(caplog)

    code = open_match(kind, four)
    leave(code=code, player=four[1].pk)  # So that a full table has a bot too.
    play_to_a_choice(code, by_bot=True)
    real = snapshot()
    swap_hidden_cards(code, seat=None)
    swapped = log(snapshot())
    assert "RuntimeError" in "".join(swapped)
    assert log(real) == swapped
