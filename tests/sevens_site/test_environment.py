import pytest
from django.core.exceptions import ImproperlyConfigured

from sevens_site import environment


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
