import json
from datetime import timedelta

from django.utils import timezone

from games.models import Match
from games.store import cache
from tests.clubs.people import Person, code_of
from tests.daily.tries import as_hard, tried
from tests.tables import casual, finish_on, room, view


def test_it_is_the_same_whoever_is_signed_in(browsers, four):
    browsers[2].post("/players/ana/friend/")
    for code in (room(four[0]), casual(*four[:2])):
        pages = [each.get(f"/tables/{code}/screen/") for each in (browsers[0], Person())]
        assert (pages[0].status_code, pages[0].text) == (200, pages[1].text)
    assert browsers[0].get(f"/tables/{tried(four[0], as_hard)}/screen/").status_code == 404


def test_its_socket_is_a_spectators(signed_in, ana, ben):
    code = casual(ana, ben)
    with signed_in(ana).connect(f"/ws/tables/{code}/?spectator") as socket:
        seen = json.loads(socket.recv())
    assert (seen["you"], seen["hand"]) == (None, [])
    assert view(code, ana)["hand"]


def test_the_qr_code_shows_while_seats_are_free(client, four):
    tables = room(*four[:3]), room(*four), casual(*four[:2])
    assert ['class="qr"' in client.get(f"/tables/{code}/screen/").text for code in tables] == [True, False, False]


def test_it_names_the_winner_and_follows_a_rematch_and_comes_back_if_that_is_called_off(client, browsers, four):
    finish_on(code := casual(*four[:2]), 70, 50, 110, 90)
    room = browsers[0].post(f"/tables/{code}/rematch/").url
    page, following = client.get(f"/tables/{code}/screen/").text, f"{room}screen/?after={code}"
    assert ("<bdi>ben</bdi> wins the match" in page, f'data-next="{following}"' in page) == (True, True)
    browsers[0].post(f"{room}leave/")
    assert client.get(following).url == f"/tables/{code}/screen/"
    assert client.get(f"{room}screen/?after=//elsewhere", follow=True).status_code == 404


def test_it_tells_nobody_unwanted_the_code_of_a_rematch(client, browsers, four):
    for why in ({"listed": True}, {"removed": [four[2].pk]}, {"ended_at": timezone.now() - timedelta(hours=2)}):
        finish_on(code := casual(*four[:2]), 70, 50, 110, 90)
        Match.objects.filter(code=code).update(**why), cache.clear()
        room = browsers[0].post(f"/tables/{code}/rematch/").url
        assert code_of(room) not in client.get(f"/tables/{code}/screen/").text
