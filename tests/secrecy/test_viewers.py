"""Whoever looks, no byte of a page, download, frame, push or log line depends on what is hidden from them.

Each viewer is shown two sites that differ in all of that, and in nothing else.
"""

import json
import logging
import re
from unittest import mock

import pytest
from django.apps import apps

from games import live, seating
from games.features.daily.models import DaySecret
from games.features.push import actions as push
from games.features.push.models import NoticedCall
from games.match.formats import FORMATS
from games.models import Match
from games.models.hidden import MoveRow, RoundRow, SecretRow
from games.store.moves import stored_moves
from infra.days import today
from tests import tables
from tests.secrecy.routes import SECRET_MODELS, Browser, requests, routes
from tests.secrecy.sockets import PERSONAL, TABLE, socket, socket_routes
from tests.secrecy.swapping import CARD, closed_to, swap_all, swap_hidden_cards
from tests.secrecy.world import ENDPOINT, FACE_DOWN, play_to_a_choice, return_to, snapshot

pytestmark = pytest.mark.slow

PACKAGES = ("accounts", "games", "infra", "sevens_site")
PLAYERS = ["ana", "ben", "cai", "dee", "eve"]
ONLOOKERS = ["stranger", "staff"]
# Every form is sent to these. At the others it is only the one that would play on from the live round.
TABLES_FOR_FORMS = ["casual, second round", "today, ben", "rematch"]
SLOW = ["slow", "slow, with discards"]
OWN_MODELS = [model for model in apps.get_models() if model.__module__.startswith(PACKAGES)]


@pytest.fixture
def logged(caplog):
    """Gives what has been logged since it was last called. It is sorted, because threads log in any order."""

    def take():
        lines = sorted(logging.Formatter().format(each) for each in caplog.records if each.name.startswith(PACKAGES))
        caplog.clear()
        return lines

    for package in PACKAGES:
        caplog.set_level(logging.DEBUG, package)
    return take


def tables_for(world, name):
    """An onlooker visits every table. A player visits those where they have sat, and those with today's cards."""
    if name in ONLOOKERS:
        return list(world.tables.values())
    own = set(Match.objects.filter(seats__player=world.people[name]).values_list("code", flat=True))
    return [code for code in world.tables.values() if code in own or code in world.todays]


def requests_for(world, name):
    live = RoundRow.objects.filter(penalties__isnull=True).values_list("match__code", "number")
    forms = [f"/tables/{world.tables[each]}/" for each in TABLES_FOR_FORMS]
    forms += [f"/tables/{code}/rounds/{number}/" for code, number in live]

    def is_wanted(request):
        if request.path.startswith("/admin/"):
            return name == "staff" and request.method == "GET"
        is_at_a_table = request.route.regex.startswith("tables/(")
        return request.method == "GET" or not is_at_a_table or request.path.startswith(tuple(forms))

    return list(filter(is_wanted, requests(tables_for(world, name))))


# That nothing is left out


def test_every_model_has_rows(world):
    assert [model for model in OWN_MODELS if not model.objects.exists()] == [], "Give `world.build` some of each."


def test_every_secret_model_is_swapped(world):
    real = {model: list(model.objects.order_by("pk").values()) for model in SECRET_MODELS}
    swap_all(world, "stranger")
    assert [model for model in SECRET_MODELS if list(model.objects.order_by("pk").values()) == real[model]] == []


@pytest.mark.parametrize("name", [*PLAYERS, "stranger"])
def test_a_face_down_card_is_swapped_at_each_table_that_has_them(world, name):
    def face_down_moves():
        return {move for move in stored_moves(RoundRow.objects.all()) if ":" in move.code}

    real = face_down_moves()
    swap_all(world, name)
    swapped = Match.objects.filter(pk__in=[move.match for move in real - face_down_moves()])
    assert {match.code for match in swapped} == {world.tables[each] for each in FACE_DOWN}


def test_every_route_answers_somebody(world):
    unreached = {route.regex for route in routes()}
    everything = requests([world.tables[each] for each in TABLES_FOR_FORMS])
    for name in ("staff", "ana", "eve"):
        untried = (request for request in everything if request.route.regex in unreached)
        for request, answer in Browser(world.sessions[name], world.saved).ask_each(untried):
            if answer.status not in (400, 404, 405):
                unreached.remove(request.route.regex)
    # The admin's "view on site" leads nowhere, because no model has an address.
    assert not "\n".join(regex for regex in unreached if not regex.startswith("admin/r/"))


def test_every_socket_is_listened_to():
    assert socket_routes() == {TABLE, PERSONAL}


def test_no_secret_is_stored_in_a_row_that_is_not_marked(world):
    rounds = RoundRow.objects.filter(penalties__isnull=True) | RoundRow.objects.filter(match__code__in=world.todays)
    words = {word for model in (SecretRow, DaySecret) for row in model.objects.all() for word in (row.secret, row.salt)}
    words |= {row.seed for row in rounds if row.seed}
    words |= {move.code for move in stored_moves(rounds) if ":" in move.code}
    hands = [set(hand) for row in rounds for hand in row.hands]
    par_moves = DaySecret.objects.get(day=today()).par_moves

    def holds_a_secret(value):
        text = value if isinstance(value, str) else json.dumps(value, default=str)
        cards = [card[0] for card in CARD.finditer(text)]
        # What is left of a hand counts, and so does any part of a round's moves.
        runs = [cards[start : start + 5] for start in range(len(cards) - 4)]
        return (
            any(word in text for word in words)
            or any(hand.issuperset(run) for hand in hands for run in runs)
            or any(" ".join(run) in " ".join(filter(CARD.match, moves)) for moves in par_moves for run in runs)
        )

    holders = {model for model in apps.get_models() if any(map(holds_a_secret, model.objects.values_list()))}
    assert holders >= {SecretRow, RoundRow, MoveRow, DaySecret}
    assert holders - set(SECRET_MODELS) == set()


# The two sites


@pytest.mark.parametrize("name", [*PLAYERS, *ONLOOKERS])
def test_no_page_or_download_changes_when_hidden_cards_do(world, name, logged):
    session, everything = world.sessions.get(name), requests_for(world, name)
    codes = set(tables_for(world, name)) - set(closed_to(world, name))
    swap_all(world, name)
    swapped, real = Browser(session, snapshot()), Browser(session, world.saved)

    # A request that reads no secret row runs just the same on the other site, so is not made there.
    seen = {}
    for request, answer in real.ask_each(everything):
        lines = logged()
        if real.has_read_a_secret:
            seen[str(request)] = request, answer, lines
    for request, answer in swapped.ask_each([request for request, _, _ in seen.values()]):
        assert (request, answer, logged()) == seen[str(request)], f"{request} differs"

    wanted = [f"/tables/{code}/{end}" for code in codes for end in ("", "?parts=yes", "record.json", "recap/")]
    wanted += [f"/tables/{code}/screen/" for code in codes.difference(world.todays)]
    if name in PLAYERS:
        wanted.append("/me/everything.json")
    if name == "staff":
        wanted += [f"/admin/games/match/{match.pk}/change/" for match in Match.objects.filter(code__in=codes)]
    assert {path: seen[f"GET {path}"][1].status for path in wanted} == dict.fromkeys(wanted, 200)


def frames_at(code, session, player, hidden_cards):
    """Asks a table all that a viewer can, and has the next move made."""
    view = tables.view(code, player)
    with socket(TABLE, session, code) as table:
        assert table.receive() == view
        assert [message["type"] for message in table.catch_up() if message["type"] != "chatted"] == ["notice"]
        for command in [{"type": "?"}, *({"type": "move", "move": card} for card in hidden_cards)]:
            table.send(**command, version=view["version"])
            assert table.types(2) == ["refused", "view"]
        table.send(type="hint", version=view["version"])
        is_helped = tables.load(code).allows_help and view["legal"]
        assert sorted(table.types(2)) == ["hint" if is_helped else "refused", "view"]
        table.frames[-2:] = sorted(table.frames[-2:])  # A hint races the view that marks the match as assisted.
        if view["phase"] == "playing":
            tables.take_one_turn(code)
            assert table.types(1) == ["view"]
        assert table.catch_up() == []
        return table.frames


def all_frames(world, name, hidden_cards):
    session, player, closed = world.sessions.get(name), world.people.get(name), closed_to(world, name)
    got = {}
    with socket(PERSONAL, session) as personal:
        for topic in sorted({"me", *world.topics}):
            personal.send(type="follow", topic=topic)
        personal.catch_up()
        for code in tables_for(world, name):
            if code in closed:
                with socket(TABLE, session, code) as table:
                    assert table.receive()["code"] == 4404
                    got[code] = table.frames
            else:
                got[code] = frames_at(code, session, player, hidden_cards.get(code, []))
        for topic in sorted(world.topics):
            live.publish(topic)
        live.tell_players(player and player.pk)
        assert {message.get("topic") for message in personal.catch_up()} >= world.topics
    assert name != "ben" or re.search(r'"calls".*<a', "\n".join(personal.frames)), "He is called to his tables."
    return got | {"the personal socket": personal.frames}


@pytest.mark.parametrize("name", [*PLAYERS, *ONLOOKERS])
def test_no_frame_changes_when_hidden_cards_do(world, name, logged):
    hidden_cards = swap_all(world, name)
    return_to(snapshot())
    swapped = all_frames(world, name, hidden_cards) | {"the log": logged()}
    return_to(world.saved)
    for where, got in (all_frames(world, name, hidden_cards) | {"the log": logged()}).items():
        assert got == swapped[where], f"{where} differs"


@pytest.mark.parametrize("name", PLAYERS)
def test_no_push_changes_when_hidden_cards_do(world, name, logged):
    def pushes():
        """Pushes all that waits for the player now, and again after the next move at each slow table."""
        return_to(snapshot())
        browser = {"endpoint": ENDPOINT, "p256dh": "point", "auth": "secret", "language": "en"}
        push.subscribe(player=player, session_key=world.sessions[name], **browser)
        NoticedCall.objects.all().delete()
        with mock.patch.object(push.sending, "send") as send:
            push.push_calls(player_id=player.pk)
            for each in SLOW:
                tables.take_one_turn(world.tables[each])
            push.push_calls(player_id=player.pk)
        return [call.args[1] for call in send.call_args_list], logged()

    player = world.people[name]
    messages, _ = real = pushes()
    slow = {f"/tables/{world.tables[each]}/" for each in SLOW}
    return_to(world.saved)
    awaited = {tables.load(world.tables[each]).to_move.player for each in SLOW}
    assert player.pk not in awaited or slow & {message["url"] for message in messages}
    swap_all(world, name)
    assert pushes() == real


@pytest.mark.parametrize("format_", FORMATS)
def test_the_log_of_a_bot_that_raises_does_not_change_when_hidden_cards_do(world, format_, logged):
    def blurt(view, rng):
        raise RuntimeError(sorted(view.hand))

    def log(saved):
        return_to(saved)
        logged()
        with mock.patch("games.scheduling.bot_runner.bot_for", return_value=mock.Mock(choose=blurt)):
            tables.take_one_turn(code)
        return logged()

    code = world.tables[f"{format_}, first round"]
    seating.leave(code=code, player=world.people["dee"].pk)  # So that a full table has a bot too.
    play_to_a_choice(code, by_bot=True)
    real = snapshot()
    SecretRow.objects.update(secret="2" * 64, salt="3" * 64)
    swap_hidden_cards(code, seat=None)
    swapped = log(snapshot())
    assert "RuntimeError" in "".join(swapped)
    assert log(real) == swapped
