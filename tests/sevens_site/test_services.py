import re
import shutil

import psycopg
import pytest
import trustme
from django.core.exceptions import ImproperlyConfigured

from harness import services as real
from harness.site import migrated_sqlite
from harness.visitor import Visitor
from sevens_site import services
from tests.conftest import installed

IMPORTS = "from django.db import connection; from celery import current_app; "


@pytest.mark.parametrize(
    ("name", "typed", "form"),
    [
        ("DATABASE_URL", "mysql://sevens:hunter2@localhost/sevens", "postgres or"),
        ("DATABASE_URL", "postgres://sevens:12/hunter2@localhost/sevens", "%2F"),
        ("DATABASE_URL", "postgres://sevens:12?hunter2@localhost/sevens", "%3F"),
        ("DATABASE_URL", "postgres://sevens:hunter2@localhost/sevens?schema=public", "schema"),
        ("DATABASE_URL", "postgres://sevens:hunter2@[::1/sevens", "host/name"),
        ("DATABASE_URL", "postgres://sevens:hunter2/sevens", "host/name"),
        ("DATABASE_URL", "sqlite://file.db", "sqlite:///file.db"),
        ("DATABASE_URL", "sqlite://data/file.db", "sqlite:///file.db"),
        ("DATABASE_URL", "sqlite:///:memory:", "sqlite:///file.db"),
        ("REDIS_URL", "redis://:12#hunter2@localhost", "%23"),
        ("REDIS_URL", "redis://:hunter2@localhost/cache", "6379/0"),
        ("REDIS_URL", "redis://:hunter2@localhost/0?socket_timeout=1", "6379/0"),
        ("REDIS_URL", "redis://localhost?ssl_cert_reqs=required", "rediss://"),
        ("EMAIL_URL", "smtp://sevens:hunter2@localhost?tls=true", "smtp+tls://"),
        ("EMAIL_URL", "smtp://", "smtp+tls://"),
    ],
)
def test_a_bad_address_is_refused_with_the_form_to_use_and_no_password(monkeypatch, tmp_path, name, typed, form):
    monkeypatch.setenv(name, typed)
    read = {"DATABASE_URL": lambda: services.database(tmp_path), "REDIS_URL": services.redis_url}
    with pytest.raises(ImproperlyConfigured, match=f"{name} must") as fault:
        read.get(name, services.mail)()
    assert (form in str(fault.value), "hunter2" in str(fault.value)) == (True, False)


@pytest.mark.parametrize(
    ("typed", "port"), [("smtp://h", 25), ("smtp+tls://u:p@h", 587), ("smtp+ssl://h", 465), ("smtp+tls://h:2525", 2525)]
)
def test_mail_goes_to_the_usual_port_for_its_kind(monkeypatch, typed, port):
    monkeypatch.setenv("EMAIL_URL", typed)
    config = services.mail()
    assert (config["EMAIL_HOST"], config["EMAIL_PORT"], "EMAIL_USE_TLS" in config) == ("h", port, "tls" in typed)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("postgres://me@%2Fvar%2Frun%2FPostgreSQL/db", {"HOST": "/var/run/PostgreSQL", "NAME": "db", "USER": "me"}),
        ("postgresql:///db?host=/tmp&port=5433", {"HOST": "/tmp", "PORT": "5433", "USER": ""}),
        ("postgres://me@one:5432,[::1]:5433,two/db", {"HOST": "one,::1,two", "PORT": "5432,5433,"}),
        ("Postgres://me:a@b%2F+100%:@one/my%20db", {"PASSWORD": "a@b/+100%:", "HOST": "one", "NAME": "my db"}),
        ("postgres://one?user=me@work&password=a+b", {"USER": "me@work", "PASSWORD": "a+b", "NAME": "me@work"}),
    ],
)
def test_a_postgresql_address_means_what_it_does_to_libpq(monkeypatch, tmp_path, typed, read):
    monkeypatch.setenv("DATABASE_URL", typed)
    config = services.database(tmp_path)
    assert {name: config[name] for name in read} == read


def test_redis_with_no_database_never_makes_a_new_site(monkeypatch, tmp_path):
    monkeypatch.setenv("REDIS_URL", "redis://localhost")
    monkeypatch.delenv("DATABASE_URL")
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must be set"):
        services.database(tmp_path)
    (tmp_path / "sevens.sqlite3").touch()
    assert services.database(tmp_path)["NAME"] == tmp_path / "sevens.sqlite3"


def in_shell(site, code):
    return site.run("shell", "--no-imports", "-c", IMPORTS + code)


def play_a_round(site):
    server, worker = site.serve(), site.worker()
    visitor = Visitor(server.url)
    with visitor.socket(code := visitor.play_now()) as table:
        assert table.play_round()["phase"] == "scored"
    # Only the broker can start this.
    real.eventually(lambda: "cards were worth" in visitor.get(f"/tables/{code}/rounds/1/").text, pause=0.5)
    assert not re.search("Traceback|WARNING|ERROR", server.output + worker.output)


def test_options_in_the_address_are_added_to_ours(site, postgres_url):
    site.variables["DATABASE_URL"] = f"{postgres_url}?options=-c%20statement_timeout%3D9s&conn_max_age=600"
    query = "SELECT current_setting('lock_timeout'), current_setting('statement_timeout')"
    assert in_shell(site, f"print(*connection.cursor().execute({query!r}).fetchone())").stdout == "5s 9s\n"


def test_pgbouncer_works_once_it_is_named_and_so_does_any_redis_password(site, postgres_url, redis_url):
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute("CREATE DATABASE pooled")
    with (
        installed(real.pgbouncer(postgres_url.rpartition("/")[0] + "/pooled")) as pooler,
        real.redis_server(password="a,b;c@d") as redis,
    ):
        site.variables["REDIS_URL"] = redis.url.replace("//", "//:a,b;c@d@").removesuffix("/0") + "?db=3"
        site.variables["DATABASE_URL"] = pooler.url
        for command in ("serve", "worker", "migrate"):
            assert "must end with ?pgbouncer=true" in site.run(command).stderr
        site.variables["DATABASE_URL"] += "?pgbouncer=true"
        site.run("migrate").check_returncode()
        play_a_round(site)


@pytest.mark.parametrize("certificate", ["good", "for another host", "from a stranger"])
def test_the_broker_checks_a_certificate(site, redis_url, certificate):
    trusted = trustme.CA()
    issuer = trustme.CA() if certificate == "from a stranger" else trusted
    own = issuer.issue_cert("example.org" if certificate == "for another host" else "127.0.0.1")
    trusted.cert_pem.write_to_path(authority := str(site.folder / "authority.pem"))
    own.private_key_and_cert_chain_pem.write_to_path(file := str(site.folder / "own.pem"))
    with real.redis_server("--tls-cert-file", file, "--tls-key-file", file, tls=True) as redis:
        site.variables["DATABASE_URL"] = "sqlite:///site.sqlite3"
        if certificate == "good":
            site.variables["REDIS_URL"] = f"{redis.url}?ssl_ca_certs={authority}"
            shutil.copy(migrated_sqlite(), site.folder / "site.sqlite3")
            play_a_round(site)
        else:
            site.variables |= {"REDIS_URL": redis.url, "SSL_CERT_FILE": authority}
            connecting = in_shell(site, "current_app.connection_for_write().ensure_connection(max_retries=0)")
            assert "CERTIFICATE_VERIFY_FAILED" in connecting.stderr


def test_sites_on_two_databases_of_one_redis_never_hear_each_other(site, redis_url):
    listen = """
import asyncio, os, subprocess, sys
from infra.realtime.router import router
say = "import time; from infra.realtime.broadcast import *; broadcast('tables', {'from': %r}); time.sleep(1)"
async def first_heard():
    heard = asyncio.Queue()
    await router.add("tables", heard.put_nowait)
    for url in (os.environ["REDIS_URL"][:-1] + "1", os.environ["REDIS_URL"]):
        subprocess.run([sys.executable, sys.argv[0], "shell", "-c", say % url], env=os.environ | {"REDIS_URL": url})
    print("heard", (await asyncio.wait_for(heard.get(), 60))["from"])
asyncio.run(first_heard())
"""
    site.variables |= {"REDIS_URL": redis_url, "DATABASE_URL": "sqlite:///site.sqlite3"}
    assert site.run("shell", "--no-imports", "-c", f"exec({listen!r}, {{}})").stdout.endswith(f"heard {redis_url}\n")
