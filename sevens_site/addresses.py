"""The names and addresses at which this machine can be reached."""

import socket
from ipaddress import ip_address

import ifaddr

# Under which routers and mDNS name the machines of a home.
HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "localnet", "intranet", "fritz.box")


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def own_hosts() -> list[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    names = [name, f"{name}.local", short, *(f"{short}.{domain}" for domain in HOME_DOMAINS)]
    return ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", "[::]", *names, *map(in_url, _interfaces())]


def network_address() -> str | None:
    """The address that other devices on the network are likeliest to reach."""
    addresses = [ip_address(text) for text in _interfaces()]
    usable = [str(a) for a in addresses if a.version == 4 and not a.is_loopback and not a.is_link_local]
    # Homes use 192.168; container bridges, which nobody else can reach, use 172.
    return min(usable, key=lambda text: (not text.startswith("192.168."), text.startswith("172.")), default=None)


def _interfaces() -> list[str]:
    found = [address.ip for adapter in ifaddr.get_adapters() for address in adapter.ips]
    return [address if isinstance(address, str) else address[0] for address in found]
