"""The guard as a pure function: nothing here looks up a name or opens a socket."""

from ipaddress import ip_address, ip_network

import pytest

from doublesix_service.webhooks.guard import Barred, Guard, target_of


def permitted(url, *resolved, allowed=()):
    guard = Guard(list(map(ip_network, allowed)), lambda host: list(map(ip_address, resolved)))
    return list(map(str, guard.addresses(target_of(url))))


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.169.254"),
        *("100.64.0.1", "192.0.0.192", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"),
        *("::", "::1", "fe80::1", "fd00::1", "fec0::1", "ff02::1", "::ffff:127.0.0.1", "::a00:1"),
        *("64:ff9b::a00:1", "2002:a00:1::", "2001::1", "2001:db8::1"),
    ],
)
def test_an_address_that_is_not_public_is_barred(address):
    with pytest.raises(Barred, match="not public"):
        permitted("https://app.example", address)


def test_only_a_hosts_public_addresses_are_offered():
    found = ("10.0.0.1", "93.184.216.34", "::1", "2606:2800::1")
    assert permitted("https://app.example", *found) == ["93.184.216.34", "2606:2800::1"]


def test_plain_http_is_for_the_allowed_networks_only():
    allowed = ["10.0.0.0/24"]
    assert permitted("http://app.example", "::ffff:10.0.0.9", allowed=allowed) == ["10.0.0.9"]
    for address in ("10.0.1.9", "93.184.216.34"):
        with pytest.raises(Barred, match="needs https"):
            permitted("http://app.example", address, allowed=allowed)


@pytest.mark.parametrize(
    "url",
    [
        *("app.example", "ftp://app.example", "file:///hook", "https://", "https://[::1"),
        *("https://a:b@app.example", "https://app.example:99999", "https://app..example"),
        *("https://app.example/a b", "https://app.example/\r\nHost: x", "https://app.example/é"),
    ],
)
def test_a_url_that_is_not_plainly_one_is_barred(url):
    with pytest.raises(Barred):
        target_of(url)


def test_a_url_keeps_its_path_and_query():
    assert target_of("HTTPS://App.example?a=1#b") == (True, "app.example", 443, "/?a=1")
