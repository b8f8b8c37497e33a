import pytest

from infra.realtime.handshake import is_same_site


@pytest.mark.parametrize(
    ("origin", "host", "allowed"),
    [
        ("https://cards.example.org:8443", "127.0.0.1:8000", True),
        ("https://cards.example.org:8443", "cards.example.org:8443", True),
        ("http://localhost:8000", "localhost:8000", True),
        ("http://cards.example.org:8443", "cards.example.org:8443", False),
        ("https://cards.example.org", "cards.example.org", False),
        ("http://rebound.example", "rebound.example", False),
    ],
)
def test_origins_behind_a_public_address(settings, origin, host, allowed):
    settings.SEVENS_URL = "https://cards.example.org:8443"
    settings.CSRF_TRUSTED_ORIGINS = [settings.SEVENS_URL]
    settings.ALLOWED_HOSTS = ["cards.example.org", "localhost", "127.0.0.1"]
    assert is_same_site([(b"origin", origin.encode()), (b"host", host.encode())]) is allowed
