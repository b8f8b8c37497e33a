"""Every route and message, tried on somebody else's tables by each kind of outsider."""

import re

import pytest
from django.test import Client
from django.urls import get_resolver

from accounts import urls as account_urls
from accounts.models import User
from games import seating
from games.models.hidden import RoundRow, SecretRow
from harness.visitor import Visitor
from sevens_site.settings import FEATURES
from tests.infra.test_limits import TYPES
from tests.tables import casual, deal_next, let_bots_play, play_round, practice, ranked, room, view

OUTSIDERS = ["stranger", "guest", "spectator who once sat there", "player at another table", "deactivated owner"]


pytestmark = pytest.mark.slow


@pytest.fixture
def codes(ana, ben):
    found = [practice(ana), casual(ana, ben), ranked(ana)]
    for code in found:
        play_round(code)
        deal_next(code)
    return [*found, room(ana, *(User.objects.create_guest() for _ in range(3)))]


def browser_of(outsider, codes, ana, ben):
    client = Client()
    if outsider == "guest":
        client.post("/play/")
    elif outsider == "deactivated owner":
        client.force_login(ana)
        User.objects.filter(pk=ana.pk).update(is_active=False)
    elif outsider != "stranger":
        ben.set_password("so that he does not delete himself")
        ben.save()
        client.force_login(ben)
        practice(ben)
    if outsider == "player at another table":
        client.force_login(User.objects.create_user("cai"))
        client.post("/play/")
    elif outsider.startswith("spectator"):
        seating.leave(code=codes[1], player=ben.pk)
    return client


def paths(codes):
    routes = [
        f"/{url.pattern}" for name in FEATURES for url in get_resolver(f"games.features.{name}.urls").url_patterns
    ]
    routes += ["/admin/", "/admin/games/match/", "/metrics"]
    routes += [f"/accounts/{url.pattern}" for url in account_urls.urlpatterns]
    filled = {
        route.replace("<code:code>", code).replace("<int:number>", number).replace("<path:name>", "ana")
        for route in routes
        for code in codes
        for number in "12"
    }
    # Those that end the outsider's own sign-in go last.
    return sorted(
        (path for path in filled if "^" not in path), key=lambda path: ("logout" in path, "delete" in path, path)
    )


def standing(codes):
    return [view(code) | {"seconds_left": None} for code in codes]


@pytest.mark.parametrize("outsider", OUTSIDERS)
def test_no_route_shows_an_outsider_a_secret_or_lets_them_change_a_table(codes, ana, ben, outsider):
    client = browser_of(outsider, codes, ana, ben)
    live = RoundRow.objects.filter(match__code__in=codes, penalties__isnull=True)
    secrets = [ana.password, *(round_.seed for round_ in live)]
    secrets += [secret for row in SecretRow.objects.all() for secret in (row.secret, row.salt)]
    before, fields = standing(codes), {"seat": "0", "turn": "1", "version": view(codes[3])["version"]}
    for path in paths(codes):
        rejoins = outsider.startswith("spectator") and path == f"/tables/{codes[1]}/join/"
        is_their_right = rejoins or path == f"/tables/{codes[1]}/deal-me-in/"
        for answer in (client.get(path), *(() if is_their_right else [client.post(path, fields)])):
            assert answer.status_code < 500, path
            text = "" if answer.streaming else answer.text
            assert not [secret for secret in secrets if secret in text], path
            assert not re.search(r'"hand": \["', text), path
            assert not path.startswith(("/admin", "/metrics")) or answer.status_code in (302, 403, 404), path
    assert standing(codes) == before
    assert User.objects.filter(pk=ana.pk).exists()


@pytest.mark.parametrize("outsider", OUTSIDERS)
def test_no_message_does_either(server, codes, ana, ben, outsider):
    visitor = Visitor(server.url)
    for cookie in browser_of(outsider, codes, ana, ben).cookies.values():
        visitor.session.cookies.set(cookie.key, cookie.value)
    for code in codes[:3]:
        let_bots_play(code)
    before = standing(codes)
    for code in codes:
        with visitor.socket(code) as socket:
            assert (socket.view["you"], socket.view["hand"]) == (None, [])
            for command in TYPES:
                fields = {"move": "7D", "round": 1, "seat": 0, "phrase": "hello", "level": "easy"}
                socket.send(type=command, version=socket.view["version"], **fields)
                while (answer := socket.receive())["type"] == "view":
                    pass
                assert answer["code"] == "not_seated"
    assert standing(codes) == before
