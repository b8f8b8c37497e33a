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
    ],
)
def test_the_public_address_is_read_as_a_browser_writes_it(monkeypatch, typed, origin):
    monkeypatch.setenv("SEVENS_URL", typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize("typed", ["cards.example.org", "https://", "https://x:port", "https://x/sevens", "http://["])
def test_a_bad_public_address_is_named(monkeypatch, typed):
    monkeypatch.setenv("SEVENS_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="SEVENS_URL must"):
        environment.public_url()


def test_a_bad_database_address_is_named_without_its_password(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "mysql://sevens:hunter2@localhost/sevens")
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must") as fault:
        environment.database(tmp_path)
    assert "hunter2" not in str(fault.value)


def test_mail_goes_to_a_server_once_one_is_set(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "smtp+tls://sevens:pw@mail.example.org:587")
    expected = {"EMAIL_HOST": "mail.example.org", "EMAIL_PORT": 587, "EMAIL_USE_TLS": True}
    assert environment.mail().items() >= expected.items()


def test_the_generated_key_is_kept_and_an_empty_one_replaced(tmp_path):
    (tmp_path / "secret_key").touch()
    key = environment.generated_secret_key(tmp_path)
    assert len(key) >= 50
    assert environment.generated_secret_key(tmp_path) == key
