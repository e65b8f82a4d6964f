"""The addresses at which this server may be reached, and the one to give to friends."""

import ipaddress
import re
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import psutil

from jucker.errors import JuckerError
from jucker.text import printable

_OWN_NAMES = ("127.0.0.1", "localhost", "::1")
_HOME_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
_VIRTUAL_INTERFACE = re.compile(
    "docker|veth|br-|virbr|vmnet|vmware|vbox|virtual|bridge|tun|tap|wg|tail", re.I
)
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::\d{1,5})?")
_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Addresses:
    lan: bool = False
    public_origin: str | None = None

    def accepts(self, host: str, origin: str | None) -> bool:
        """Whether a request with these headers is for this server, and from its own pages."""
        name = host_name(host)
        if self.public_origin and name == urlsplit(self.public_origin).hostname:
            return origin in (None, self.public_origin)
        # A tunnel may put its own address in Host, but leaves the page's Origin alone.
        known = name in _OWN_NAMES or (self.lan and _is_home_name(name))
        return known and origin in (None, f"http://{host.lower()}", self.public_origin)

    def is_secure(self, host: str, origin: str | None) -> bool:
        """Whether the browser reached the proxy by https."""
        public = urlsplit(self.public_origin or "")
        by_public = origin == self.public_origin or host_name(host) == public.hostname
        return public.scheme == "https" and by_public

    def origin_for_friends(self, host: str, port: int) -> str | None:
        """None if no other device can connect."""
        if self.public_origin or not self.lan:
            return self.public_origin
        if host_name(host) not in _OWN_NAMES:
            return f"http://{host.lower()}"
        return next((f"http://{address}:{port}" for address in lan_addresses()), None)


def host_name(host: str) -> str:
    """A Host header without its port, or nothing if it is malformed."""
    parts = _HOST.fullmatch(host.lower())
    return (parts[1] or parts[2]) if parts else ""


def _is_home_name(name: str) -> bool:
    """Whether it is a name that no stranger can point at this machine by public DNS."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return bool(name) and ("." not in name or name.endswith(_HOME_ENDINGS))
    return True


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest to be on the home network first."""
    states, found = psutil.net_if_stats(), []
    for interface, addresses in psutil.net_if_addrs().items():
        for entry in addresses:
            if entry.family == socket.AF_INET and interface in states and states[interface].isup:
                address = ipaddress.ip_address(entry.address)
                if not (address.is_loopback or address.is_link_local):
                    usual = entry.address.startswith("192.168.")
                    rank = (
                        bool(_VIRTUAL_INTERFACE.search(interface)),
                        not address.is_private,
                        not usual,
                    )
                    found.append((rank, entry.address))
    return [address for _, address in sorted(found)]


def read_public_url(typed: str) -> str:
    """The origin as a browser writes it. An address with no scheme is taken as https."""
    text = typed.strip()
    try:
        url = urlsplit(text if "://" in text else f"https://{text}")
        name, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise JuckerError("bad_public_url", url=printable(typed, 100)) from None
    host = f"[{name}]" if ":" in name else name
    if url.scheme not in _DEFAULT_PORTS or not host_name(host) or "@" in url.netloc:
        raise JuckerError("bad_public_url", url=printable(typed, 100))
    if url.path.strip("/") or url.query or url.fragment:
        raise JuckerError("public_url_has_path", url=printable(typed, 100))
    suffix = "" if port in (None, _DEFAULT_PORTS[url.scheme]) else f":{port}"
    return f"{url.scheme}://{host}{suffix}"
