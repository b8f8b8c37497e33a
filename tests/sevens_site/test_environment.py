import os
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured

from sevens_site import environment
from sevens_site.celery import PLAY, app_for


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("", ""),
        (" HTTPS://Cards.Example.org/ ", "https://cards.example.org"),
        ("https://cards.example.org:443", "https://cards.example.org"),
        ("https://cards.example.org:8443", "https://cards.example.org:8443"),
        ("https://Müller.example.org", "https://xn--mller-kva.example.org"),
    ],
)
def test_the_public_address_is_read_as_a_browser_writes_it(monkeypatch, typed, origin):
    monkeypatch.setenv("SEVENS_URL", typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "typed",
    [
        "cards.example.org",
        "https://",
        "https://x:port",
        "https://x/sevens",
        "http://[",
        "https://me@x",
        "https://x?y",
        "https://x..y",
    ],
)
def test_a_bad_public_address_is_named(monkeypatch, typed):
    monkeypatch.setenv("SEVENS_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="SEVENS_URL must"):
        environment.public_url()


def test_the_generated_key_is_kept_and_an_empty_one_replaced(tmp_path):
    (tmp_path / "secret_key").touch()
    key = environment.generated_secret_key(tmp_path)
    assert len(key) >= 50
    assert environment.generated_secret_key(tmp_path) == key


def test_the_time_zone_is_utc_or_a_zones_name_in_any_case(monkeypatch):
    assert str(environment.time_zone()) == "UTC"
    monkeypatch.setenv("SEVENS_TIME_ZONE", " asia/kolkata ")
    assert str(environment.time_zone()) == "Asia/Kolkata"
    monkeypatch.setenv("SEVENS_TIME_ZONE", "../IST")
    with pytest.raises(ImproperlyConfigured, match="SEVENS_TIME_ZONE must"):
        environment.time_zone()


@pytest.fixture
def variables():
    with mock.patch.dict(os.environ):
        os.environ.pop("DATABASE_URL")
        yield os.environ


def test_a_file_of_settings_is_read_as_written_and_the_environment_comes_first(variables, tmp_path):
    address = "postgres://sevens:a$b`c\\d;e@localhost/sevens?sslmode=require&pgbouncer=true"
    lines = ["# Ours", "", f"DATABASE_URL={address}", "export SEVENS_CONTACT='Mum & Dad'", "SEVENS_ACCESS=open"]
    (tmp_path / "sevens.env").write_text("\r\n".join(lines), "utf-8-sig")
    variables |= {"SEVENS_ENV_FILE": str(tmp_path / "sevens.env"), "SEVENS_ACCESS": "invited"}
    environment.prepare()
    assert (variables["DATABASE_URL"], variables["SEVENS_CONTACT"]) == (address, "Mum & Dad")
    assert environment.access() == "invited"


@pytest.mark.parametrize(("text", "fault"), [(None, "SEVENS_ENV_FILE must"), ("\nSEVENS_ACCESS: invited", "Line 2 of")])
def test_a_file_of_settings_that_cannot_be_read_is_refused(variables, tmp_path, text, fault):
    if text:
        (tmp_path / "sevens.env").write_text(text)
    variables["SEVENS_ENV_FILE"] = str(tmp_path / "sevens.env")
    with pytest.raises(ImproperlyConfigured, match=fault):
        environment.prepare()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "SEVENS_ACCESS") for typed in ("SEVENS_ACESS", "SEVEN_ACCESS", "sevens_access", "SEVENS_ACCES")),
        ("SEVENS_TIMEZONE", "SEVENS_TIME_ZONE"),
        ("SEVENS_DATABASE_URL", "DATABASE_URL"),
    ],
)
def test_a_mistyped_name_is_refused(variables, typed, meant):
    variables[typed] = "invited"
    with pytest.raises(ImproperlyConfigured, match=f"Did you mean {meant}"):
        environment.prepare()


def test_other_programs_variables_are_neither_refused_nor_obeyed(variables):
    variables |= {"SEVENS_PORT": "80", "SEVENS_SERVICE_HOST": "x", "CELERY_BROKER_URL": "redis://127.0.0.1:1/9"}
    environment.prepare()
    assert app_for.__wrapped__(PLAY).conf.broker_url == "memory://localhost"


@pytest.mark.parametrize(
    ("given", "proxies"),
    [({}, 0), ({"SEVENS_WEB": "web:8000"}, 1), ({"SEVENS_CDN": "192.0.2.0/24"}, 2), ({"SEVENS_PROXIES": "3"}, 3)],
)
def test_the_caddyfiles_variables_tell_the_site_of_its_proxies(variables, given, proxies):
    variables |= given
    assert environment.proxies(is_https=False) == proxies
