"""Which addresses a webhook may reach: public ones, and the networks that the operator allows."""

import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from doublesix_service.messages.errors import Explained
from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Invalid
from doublesix_service.variables import Network

Address = IPv4Address | IPv6Address
Resolver = Callable[[str], Sequence[Address]]

_GLOBAL_UNICAST = ip_network("2000::/3")
# Special-purpose ranges that some versions of Python take to be global. 6to4 and Teredo can
# lead to any IPv4 address.
_SPECIAL = tuple(
    map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20"))
)


class Barred(Explained):
    """A URL that may not be called. The message says why."""


class Target(NamedTuple):
    secure: bool
    host: str
    port: int
    path: str


def target_of(url: str) -> Target:
    if not (url.isascii() and url.isprintable()) or " " in url:
        raise Barred(Message("url_not_ascii"))
    try:
        parts = urlsplit(url)
        secure = parts.scheme == "https"
        port = parts.port or (443 if secure else 80)
        (parts.hostname or "").encode("idna")
    except ValueError:
        raise Barred(Message("url_bad_host")) from None
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise Barred(Message("url_bad_scheme"))
    if parts.username is not None:
        raise Barred(Message("url_has_password"))
    path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    return Target(secure, parts.hostname, port, path)


def is_public(address: Address) -> bool:
    unicast = not address.is_multicast if address.version == 4 else address in _GLOBAL_UNICAST
    return unicast and address.is_global and not any(address in net for net in _SPECIAL)


def resolve(host: str) -> list[Address]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [ip_address(address[0]) for *_, address in found]


class Guard:
    def __init__(self, allowed: Sequence[Network], resolver: Resolver = resolve) -> None:
        self._allowed = allowed
        self._resolver = resolver

    def addresses(self, target: Target) -> list[Address]:
        """Those of the host's addresses that may be called. Connect to one of these and no name."""
        try:
            found = self._resolver(target.host)
        except OSError:
            raise Barred(Message("url_host_not_found")) from None
        plain = (getattr(address, "ipv4_mapped", None) or address for address in found)
        permitted = [address for address in plain if self._permits(address, target.secure)]
        if not permitted:
            raise Barred(Message("url_not_public" if target.secure else "url_not_https"))
        return permitted

    def check(self, url: str, field: str) -> None:
        """For a URL that is being set, in this field of a request."""
        try:
            self.addresses(target_of(url))
        except Barred as error:
            raise Invalid.field(field, error.message) from None

    def may_call(self, url: str) -> bool:
        try:
            return bool(self.addresses(target_of(url)))
        except Barred:
            return False

    def _permits(self, address: Address, secure: bool) -> bool:
        return any(address in net for net in self._allowed) or (secure and is_public(address))
