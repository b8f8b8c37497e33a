import pytest

from infra.clients import address_of, client_address
from infra.realtime.handshake import address_in


@pytest.mark.parametrize(
    ("proxies", "header", "address"),
    [
        (0, "192.0.2.66", "127.0.0.1"),
        (1, "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.66, 192.0.2.1, 192.0.2.2", "192.0.2.1"),
        (2, "192.0.2.1", "192.0.2.1"),
        (1, "", "127.0.0.1"),
        (1, "unknown", "127.0.0.1"),
        (1, "192.0.2.1:5000", "192.0.2.1"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
        (1, "2001:db8:0:7:a:b:c:d", "2001:db8:0:7::"),
        (1, "[2001:DB8:0:7::9]:443", "2001:db8:0:7::"),
    ],
)
def test_pages_and_sockets_believe_only_our_proxies_and_count_a_home_as_one(rf, settings, proxies, header, address):
    settings.PROXIES = proxies
    assert address_of(rf.get("/", headers={"X-Forwarded-For": header})) == address
    assert address_in({"headers": [(b"x-forwarded-for", header.encode())], "client": ["127.0.0.1", 1]}) == address


@pytest.mark.parametrize("path", ["/play/", "/accounts/login/", "/accounts/signup/"])
@pytest.mark.parametrize("header", ["192.0.2.1", "unknown, unknown"])
def test_a_header_that_does_not_fit_the_proxies_breaks_no_page(client, db, settings, path, header):
    settings.PROXIES = 2
    assert client.post(path, headers={"X-Forwarded-For": header}).status_code in (200, 302)


@pytest.mark.parametrize(
    ("peer", "is_assumed", "address"),
    [("172.18.0.2", True, "192.0.2.1"), ("9.9.9.9", True, "9.9.9.9"), ("9.9.9.9", False, "192.0.2.1")],
)
def test_a_proxy_at_a_public_address_is_believed_only_on_the_operators_word(settings, peer, is_assumed, address):
    settings.PROXIES, settings.PROXY_IS_PRIVATE = 1, is_assumed
    assert client_address("192.0.2.1", peer) == address
