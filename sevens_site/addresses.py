"""The names and addresses at which this machine can be reached."""

import socket
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

# Under which routers and mDNS name the machines of a home.
HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "localnet", "intranet", "fritz.box")
ELSEWHERE = "198.51.100.1"  # Reserved for documentation, so only the default route leads there.


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def own_hosts() -> list[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    names = [name, f"{name}.local", short, *(f"{short}.{domain}" for domain in HOME_DOMAINS)]
    return ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", "[::]", *names, *map(in_url, _interfaces())]


def network_address() -> str | None:
    """Gives the address at which other devices reach this machine: its default route's, if it has one."""
    addresses = [ip_address(text) for text in (*_on_default_route(), *_interfaces())]
    usable = (each for each in addresses if each.version == 4 and not each.is_loopback and not each.is_link_local)
    return next(map(str, usable), None)


def _on_default_route() -> list[str]:
    # Connecting a datagram socket only looks up the route. Nothing is sent.
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as trial:
        trial.connect((ELSEWHERE, 9))
        return [trial.getsockname()[0]]
    return []


def _interfaces() -> list[str]:
    found = [address.ip for adapter in ifaddr.get_adapters() for address in adapter.ips]
    return [address if isinstance(address, str) else address[0] for address in found]
