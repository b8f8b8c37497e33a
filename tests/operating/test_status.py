import asyncio
import re
from datetime import timedelta
from importlib.metadata import version

import psycopg
import pytest
from django.utils import timezone

from accounts.models import User
from games.features.operating.actions import forget_old_errors
from games.features.operating.models import Notice, StatusEvent
from games.models import Match
from harness.services import eventually, free_port
from harness.visitor import PASSWORD, Visitor
from infra.realtime.concurrency import ConcurrencyLimit
from sevens_site.asgi import too_busy
from tests.clubs.people import Person
from tests.tables import casual, room

BOSS = f"from accounts.models import User; User.objects.create_superuser('Boss', password={PASSWORD!r})"


@pytest.fixture
def operator(db):
    return Person(User.objects.create_superuser("Boss"))


def test_the_status_counts_people_and_tables_and_is_only_for_staff(operator, four):
    ana, ben, cai, dee = four
    casual(ana, ben), room(cai, ana)
    long_ago = timezone.now() - timedelta(days=1)
    Match.objects.filter(code=casual(dee)).update(changed_at=long_ago, started_at=long_ago, due_at=long_ago)
    found = operator.get("/admin/status/").context
    assert [found[name] for name in ("people", "playing", "waiting", "overdue")] == [3, 1, 1, 1]
    assert ([count for _, count in found["days"][:3]], found["version"]) == ([1, 1, 0], version("sevens"))
    assert Person(ana).get("/admin/status/").status_code == 302


def test_a_test_mail_says_how_it_went(operator, settings, mailoutbox):
    assert "None has been tried" in operator.get("/admin/status/").text
    operator.post("/admin/status/", address="boss@example.org")
    assert ("Worked now" in operator.get("/admin/status/").text, mailoutbox[0].to) == (True, ["boss@example.org"])
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    operator.post("/admin/status/", address="boss@example.org")
    assert re.search("Failed .*refused", operator.get("/admin/status/").text)


def test_old_errors_are_forgotten(db):
    for days in (8, 6):
        StatusEvent.objects.create(kind="error", at=timezone.now() - timedelta(days=days), fault=str(days))
    forget_old_errors()
    assert StatusEvent.objects.get().fault == "6"


def test_the_status_is_true_across_processes(site, postgres_url, redis_url):
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute("CREATE DATABASE status")
    site.variables["DATABASE_URL"] = postgres_url.rpartition("/")[0] + "/status"
    site.variables |= {"REDIS_URL": redis_url.rpartition("/")[0] + "/7", "EMAIL_URL": f"smtp://127.0.0.1:{free_port()}"}
    for command in (["migrate"], ["shell", "-c", BOSS], ["backup", "--made"]):
        site.run(*command).check_returncode()
    [[_, code]], one, other = site.seed("scored_rounds(1)"), site.serve(), site.serve()
    (player := Visitor(one.url)).get(f"/tables/{code}/rounds/1/")
    player.post("/accounts/signup/", username="Bo", email="bo@example.org", password1=PASSWORD, password2=PASSWORD)
    (boss := Visitor(other.url)).post("/accounts/login/", login="Boss", password=PASSWORD)
    page = eventually(lambda: "Mail could not be sent" in (text := boss.get("/admin/status/").text) and text)
    for fact in (f"process {one.popen.pid}", "queue</th><td>1<", "Failed "):
        assert fact in page
    assert re.search(r"Last backup</th>\s*<td>[^<]* ago", page)


def test_a_notice_is_on_every_page_and_reaches_open_tables_until_it_ends(server, signed_in, ana):
    boss, until = signed_in(User.objects.create_superuser("Boss")), timezone.now() + timedelta(days=2)
    with signed_in(ana).socket(code := room(ana)) as table:
        boss.post("/admin/operating/notice/add/", text="Down at <9>", until=until.date().isoformat())
        assert table.receive()["text"] == "Down at <9>"
    with signed_in(ana).socket(code) as later:
        assert later.receive()["text"] == "Down at <9>"
    pages = ("/", "/nowhere/", f"/tables/{code}/", "/accounts/login/")
    assert all("Down at &lt;9&gt;" in Visitor(server.url).get(path).text for path in pages)
    Notice.objects.update(until=timezone.now())
    assert "Down at" not in boss.get("/").text


def test_players_are_told_whom_to_contact(client, db, settings):
    settings.SEVENS_CONTACT = "Ana <ana@example.org>"
    assert 'Ana &lt;<a href="mailto:ana@example.org">' in client.get("/privacy/").text
    assert "/privacy/" in client.get("/").text


def test_the_version_is_the_packages(site):
    assert site.run("--version").stdout == f"sevens {version('sevens')}\n"


def test_pages_wait_their_turn_and_past_the_depth_are_refused_at_once():
    async def run():
        go_on, all_started, started, sent = asyncio.Event(), asyncio.Event(), [], []

        async def page(scope, receive, send):
            started.append(scope["number"])
            if len(started) == 3:
                all_started.set()
            await go_on.wait()
            await send({"status": 200})
            await asyncio.Event().wait()  # A download that never ends.

        async def send(message):
            sent.append(message)

        limited = ConcurrencyLimit(page, at_once=1, max_waiting=2, refusal=too_busy)
        asked = [asyncio.create_task(limited({"number": it, "headers": []}, None, send)) for it in range(4)]
        await asked[3]
        assert (started, sent[0]["status"], dict(sent[0]["headers"])[b"Retry-After"]) == ([0], 503, b"10")
        go_on.set()
        await all_started.wait()

    asyncio.run(asyncio.wait_for(run(), 10))
