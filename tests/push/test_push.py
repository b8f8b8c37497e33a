import json
from datetime import timedelta
from queue import SimpleQueue
from threading import Event
from unittest import mock

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db.models import F
from django.utils import timezone
from py_vapid import Vapid

from accounts.models import User
from games import live, presence
from games.features.push import tasks
from games.features.push.actions import MAX_BROWSERS
from games.features.push.models import NoticedCall, Subscription
from games.features.table import roll_call
from games.match.terms import SLOW_CLOCK
from harness.services import eventually, load_into_postgresql
from harness.site import migrated_postgresql
from harness.visitor import Visitor, code_in
from tests.clubs.people import Person, download, founded, opened
from tests.friends.circle import befriend, block
from tests.push.service import push_service
from tests.tables import casual, load, play_to_the_end, room, take_one_turn


@pytest.fixture
def service(settings):
    with push_service() as running:
        settings.SEVENS_PUSH_ORIGINS = [running.origin]
        yield running


@pytest.fixture
def deliver():
    """Holds back the tasks that push, and runs them when called."""
    waiting = SimpleQueue()

    def run():
        for task in [waiting.get() for _ in range(waiting.qsize())]:
            if task.queue == "outgoing":
                getattr(tasks, task.name.rpartition(".")[2])(*task.arguments)

    with mock.patch("infra.tasks._outbox", return_value=waiting):
        yield run


@pytest.fixture
def subscribe(service, deliver):
    def subscribe(person):
        inbox = service.new_inbox()
        assert person.post("/me/push/", subscription=inbox.subscription).status_code == 204
        return inbox

    return subscribe


@pytest.fixture
def challenge(browsers, four, deliver):
    """Has Ana invite Ben."""
    befriend(*four[:2])

    def challenge():
        table = browsers[0].post("/players/ben/challenge/").url
        deliver()
        return table

    return challenge


def bodies(inbox):
    return [message["body"] for message in inbox.messages]


def test_an_invitation_comes_signed_to_each_browser_in_its_readers_language(browsers, four, subscribe, challenge):
    (finnish := Person(four[1])).client.defaults["HTTP_ACCEPT_LANGUAGE"] = "fi"
    phone, laptop = subscribe(browsers[1]), subscribe(finnish)
    table = challenge()
    assert phone.messages == [{"title": "Sevens", "body": "ana invites you to play.", "url": table, "lang": "en"}]
    assert (laptop.messages[0]["lang"], bodies(laptop)) == ("fi", ["ana kutsuu sinut pelaamaan."])
    [signature] = phone.signatures
    assert Vapid.verify(signature)
    assert signature.endswith(f"k={browsers[2].get('/me/push/').json()['key']}")
    User.objects.update(language="ja")
    challenge()
    assert phone.messages[1]["lang"] == laptop.messages[1]["lang"] == "ja"


@pytest.mark.parametrize("clock", [0, SLOW_CLOCK])
def test_each_turn_makes_one_push_with_no_card(browsers, four, subscribe, deliver, clock):
    inbox, code, turns = subscribe(browsers[0]), casual(*four, clock=clock), 0
    while len(load(code).round.moves) < 24:
        turns += load(code).to_move.position == 0 and not load(code).must_pass
        live.refresh_calls(four[0].pk), live.refresh_calls(four[0].pk), deliver()
        take_one_turn(code)
    assert turns > 2
    assert (
        inbox.messages
        == [{"title": "Sevens", "body": "It is your turn.", "url": f"/tables/{code}/", "lang": "en"}] * turns
    )


def test_a_rematch_and_a_night_are_pushed_and_a_strangers_request_is_not(browsers, four, subscribe, deliver):
    ana, ben, cai, _ = browsers
    play_to_the_end(code := casual(*four[:2]))
    ben.post(f"{(club := founded(ana, 'Kallio'))}join/")
    inbox = subscribe(ben)
    cai.post("/players/ben/friend/"), ana.post(f"/tables/{code}/rematch/"), deliver(), opened(ana, club), deliver()
    assert bodies(inbox) == ["ana would like a rematch.", "A club night has opened at Kallio."]


@pytest.mark.parametrize(("stayed", "pushes"), [(5, 1), (300, 0)])
def test_an_open_page_needs_no_push_unless_it_was_just_closing(
    browsers, four, subscribe, challenge, deliver, stayed, pushes
):
    inbox = subscribe(browsers[1])
    presence.note_open(four[1].pk)
    challenge()
    assert inbox.messages == []
    NoticedCall.objects.update(noticed_at=F("noticed_at") - timedelta(seconds=stayed))
    cache.clear(), deliver()
    assert len(inbox.messages) == pushes


def test_a_turn_that_comes_just_as_the_table_is_closed_is_pushed(browsers, four, subscribe, deliver):
    inbox, code = subscribe(browsers[1]), casual(*four)
    deliver()
    roll_call.note(code, four[1].pk, roll_call.CLOSED), presence.note_closed(four[1].pk), take_one_turn(code)
    cache.clear(), deliver()
    assert bodies(inbox) == ["It is your turn."]


def test_a_host_hears_of_each_who_sits_at_a_slow_table(browsers, four, subscribe, deliver):
    inbox, code = subscribe(browsers[0]), room(four[0], clock=SLOW_CLOCK)
    for person in browsers[1:3]:
        person.post(f"/tables/{code}/join/"), deliver(), person.post(f"/tables/{code}/leave/"), deliver()
    assert bodies(inbox) == ["ben has sat down at your table.", "cai has sat down at your table."]


@pytest.mark.parametrize(("status", "tries"), [(201, 1), (500, 1), (429, 2), (503, 2)])
def test_only_a_push_that_was_turned_away_is_tried_once_more(browsers, subscribe, challenge, deliver, status, tries):
    (inbox := subscribe(browsers[1])).status = status
    challenge(), deliver(), deliver()
    assert len(inbox.messages) == tries


def test_nothing_is_pushed_from_before_subscribing_or_from_the_blocked(browsers, four, subscribe, challenge):
    challenge()
    inbox = subscribe(browsers[1])
    challenge()
    block(four[1], four[0]), challenge()
    assert len(inbox.messages) == 1


@pytest.mark.parametrize(("status", "kept"), [(404, 0), (410, 0), (429, 1), (500, 1), (307, 1)])
def test_one_that_is_gone_is_dropped_and_no_redirect_is_followed(
    browsers, service, subscribe, challenge, caplog, status, kept
):
    inbox, elsewhere = subscribe(browsers[1]), service.new_inbox()
    inbox.status, inbox.location = status, elsewhere.endpoint
    challenge()
    assert (len(inbox.messages), elsewhere.signatures, Subscription.objects.count()) == (1, [], kept)
    assert inbox.endpoint not in caplog.text


@pytest.mark.parametrize("ending", ["sign out", "stop", "expiry", "new password", "setting"])
def test_it_ends_for_that_browser(browsers, four, subscribe, challenge, settings, ending):
    ended, other = subscribe(browsers[1]), subscribe(Person(four[1]))
    own_session = Session.objects.filter(pk=browsers[1].client.session.session_key)
    {
        "sign out": lambda: browsers[1].post("/accounts/logout/"),
        "stop": lambda: browsers[1].post("/me/push/stop/"),
        "expiry": lambda: own_session.update(expire_date=timezone.now()),
        "new password": lambda: User.objects.filter(username="ben").update(password="another"),
        "setting": settings.SEVENS_PUSH_ORIGINS.clear,
    }[ending]()
    challenge()
    assert (len(ended.messages), len(other.messages)) == (0, ending not in ("new password", "setting"))


def test_a_browser_belongs_to_whoever_last_asked_there_and_a_player_has_only_so_many(browsers, four, subscribe):
    inbox = subscribe(browsers[1])
    browsers[0].post("/me/push/", subscription=inbox.subscription)
    assert Subscription.objects.get().player == four[0]
    for _ in range(MAX_BROWSERS):
        subscribe(Person(four[0]))
    assert Subscription.objects.exclude(endpoint=inbox.endpoint).count() == Subscription.objects.count() == MAX_BROWSERS


@pytest.mark.parametrize(
    ("endpoint", "status"),
    [
        ("https://fcm.googleapis.com/fcm/send/x", 204),
        ("https://updates.push.services.mozilla.com/wpush/v2/x", 204),
        ("https://web.push.apple.com/x", 204),
        ("https://wns2-par02p.notify.windows.com/w/?token=x%2b", 204),
        ("http://fcm.googleapis.com/x", 400),
        ("https://fcm.googleapis.com.example.org/x", 400),
        ("https://fcm.googleapis.com@example.org/x", 400),
        ("https://fcm.googleapis.com:8443/x", 400),
        ("https://example.org\\.push.apple.com/x", 400),
        ("https://examplepush.apple.com/x", 400),
        ("https://fcm.googleapis.com/x\n", 400),
        ("{origin}0/x", 400),
        ("{origin}@example.org/x", 400),
    ],
)
def test_only_a_makers_service_is_taken(browsers, service, deliver, endpoint, status):
    """Nothing is sent here, because the tasks are held back."""
    sent = json.loads(service.new_inbox().subscription) | {"endpoint": endpoint.format(origin=service.origin)}
    assert browsers[0].post("/me/push/", subscription=json.dumps(sent)).status_code == status


def test_a_subscription_must_be_whole(browsers, service):
    good = json.loads(service.new_inbox().subscription)
    keys = [good["keys"] | each for each in ({"auth": "AAAA"}, {"auth": 7}, {"p256dh": "B" + "A" * 86})]
    bad = [good | {"keys": each} for each in (*keys, None, {})] + [good | {"endpoint": 7}, [], "text", None]
    for text in [*map(json.dumps, bad), "", "{", "[" * 4000]:
        assert browsers[0].post("/me/push/", subscription=text).status_code == 400


def test_it_is_offered_only_where_it_can_work(browsers, settings):
    settings.ALLOWED_HOSTS = ["cards.example.org", "localhost"]
    ways = [("cards.example.org", False), ("cards.example.org", True), ("localhost", False)]
    pages = [browsers[0].client.get("/options/", headers={"Host": host}, secure=secure) for host, secure in ways]
    assert ["Notify me" in page.text for page in pages] == [False, True, True]


def test_a_guest_who_signs_up_is_subscribed_again_but_not_somebody_else_who_signs_in(subscribe, ana):
    ana.set_password("seven of 7s"), ana.save()
    signing = {
        "/accounts/signup/": {"username": "Bo", "password1": "seven of 7s", "password2": "seven of 7s"},
        "/accounts/login/": {"login": "ana", "password": "seven of 7s"},
    }
    renewed = []
    for path, fields in signing.items():
        (guest := Person()).post("/play/")
        subscribe(guest)
        assert "push/renew" not in guest.get("/").text
        guest.post(path, **fields)
        renewed.append("push/renew" in guest.get("/").text)
    guest.post("/accounts/guest/", answer="yes")
    assert (renewed, "push/renew" in guest.get("/").text) == ([True, False], True)


def test_it_is_in_the_download_and_goes_with_the_account(browsers, four, service, subscribe, challenge):
    inbox = subscribe(browsers[1])
    challenge()
    stored = download(browsers[1])["notifications"]
    assert ([it["service"] for it in stored["browsers"]], len(stored["calls"])) == ([service.origin[7:]], 1)
    assert inbox.endpoint not in json.dumps(stored)
    four[1].delete()
    assert Subscription.objects.count() == NoticedCall.objects.count() == 0


def test_across_processes_a_slow_service_delays_no_move(site, postgres_url, redis_url, service):
    site.variables["DATABASE_URL"] = load_into_postgresql(postgres_url, "pushing", migrated_postgresql())
    site.variables |= {"REDIS_URL": redis_url.rpartition("/")[0] + "/8", "SEVENS_PUSH_ORIGINS": service.origin}
    one, other, _ = site.serve(), site.serve(), site.worker()
    ana, ben, inbox = Visitor(one.url).sign_up("Ana"), Visitor(other.url).sign_up("Ben"), service.new_inbox()
    ana.post("/players/Ben/friend/"), ben.post("/players/Ana/friend/")
    ben.post("/me/push/", subscription=inbox.subscription)
    inbox.held_until = Event()
    practice = ana.play_now()
    code = code_in(ana.post("/players/Ben/challenge/").url)
    eventually(lambda: inbox.messages)
    with ana.socket(practice) as table:
        table.until()
        table.move()
        table.until()
    inbox.held_until.set()
    assert bodies(inbox) == ["Ana invites you to play."]
    assert ben.get("/me/friends.json").json()["friends"] == [{"name": "Ana", "online": True}]
    ben.post(f"/tables/{code}/join/")
    with ana.socket(code) as hers, ben.socket(code) as his:
        hers.send(type="chat", text="Ready?")
        assert his.receive() == {"type": "chatted", "seat": 0, "text": "Ready?"}


def test_a_restored_backup_has_the_same_key_and_still_pushes(site, tmp_path, service):
    site.variables["SEVENS_PUSH_ORIGINS"] = service.origin
    server, inbox = site.serve(), service.new_inbox()
    ana, ben = (Visitor(server.url).sign_up(name) for name in ("Ana", "Ben"))
    ana.post("/players/Ben/friend/"), ben.post("/players/Ana/friend/")
    key = ben.get("/me/push/").json()["key"]
    ben.post("/me/push/", subscription=inbox.subscription)
    site.run("backup", str(backup := tmp_path / "backup.sqlite3")).check_returncode()
    server.stop()
    site.variables["SEVENS_DATA_DIR"] = str(tmp_path / "empty")
    site.run("restore", str(backup)).check_returncode()
    site.serve(server.port)
    ana.post("/players/Ben/challenge/")
    assert eventually(lambda: inbox.signatures)[0].endswith(f"k={key}")
