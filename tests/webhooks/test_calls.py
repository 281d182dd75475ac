"""Calls to listeners of our own, on loopback."""

import ssl
import threading
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address, ip_network

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from doublesix_service.webhooks import calls
from doublesix_service.webhooks.calls import CallFailed, call
from doublesix_service.webhooks.guard import Guard
from tests.rig.endpoint import Endpoint, endless, hang, status

LOOPBACK = [ip_network("127.0.0.1/32")]
HERE = Guard(LOOPBACK, lambda host: [ip_address("127.0.0.1")])


def post(url, guard=HERE, seconds=30):
    return call(guard, url, "whsec_c2VjcmV0", "id", b"{}", seconds)


def test_the_address_that_was_checked_is_the_one_called_and_the_name_is_not_looked_up_again():
    with Endpoint() as endpoint:
        assert post(f"http://app.invalid:{endpoint.port}/a?b").status == 204
        with pytest.raises(CallFailed, match="DOUBLESIX_WEBHOOK_ALLOW"):
            post(endpoint.url, Guard([]))
    [(path, headers, _)] = endpoint.calls
    assert (path, headers["Host"]) == ("/a?b", f"app.invalid:{endpoint.port}")


def test_a_redirect_is_not_followed():
    with Endpoint() as inner, Endpoint(status(307, Location=inner.url)) as outer:
        assert post(outer.url).status == 307
    assert inner.calls == []


@pytest.mark.parametrize(
    "answer",
    [
        hang,
        endless(b"HTTP/1.1 200 OK\r\nX: ", b"x", 0.02),
        endless(b"HTTP/1.1 200 OK\r\n\r\n", b"x", 0.02),
    ],
    ids=["hangs", "drips its head", "drips its body"],
)
def test_an_answer_that_never_ends_is_given_up(answer):
    with Endpoint(answer) as endpoint, pytest.raises(CallFailed, match="no whole answer within"):
        post(endpoint.url, seconds=0.3)


def test_a_name_that_is_never_resolved_is_given_up():
    never = threading.Event()
    with pytest.raises(calls.Unreachable, match="no connection in time"):
        post("http://app.invalid/", Guard(LOOPBACK, lambda host: never.wait() and []), seconds=0.3)
    never.set()


def test_a_huge_answer_is_not_read():
    with Endpoint(endless(b"HTTP/1.1 200 OK\r\n\r\n", b"x" * 100_000, 0)) as endpoint:
        assert len(post(endpoint.url).body) == calls.MAX_ANSWER_BYTES + 1


def test_an_answer_that_is_not_http_is_not_quoted():
    endpoint = Endpoint(lambda handler, _: handler.wfile.write(b"secret\x00\r\n"))
    with endpoint, pytest.raises(CallFailed, match=r"^The call failed: the answer was not HTTP\.$"):
        post(endpoint.url)


def test_https_checks_the_certificate_against_the_name(tmp_path, monkeypatch):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=app.invalid")
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1)
        )
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("app.invalid")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "app.pem"
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    file.write_bytes(private + certificate.public_bytes(pem))
    server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    server.load_cert_chain(file)
    with Endpoint(tls=server) as endpoint:
        with pytest.raises(CallFailed, match="certificate verify failed"):
            post(f"https://app.invalid:{endpoint.port}")
        monkeypatch.setattr(calls, "_tls", lambda: ssl.create_default_context(cafile=file))
        assert post(f"https://app.invalid:{endpoint.port}").status == 204
        with pytest.raises(CallFailed, match="certificate verify failed"):
            post(f"https://other.invalid:{endpoint.port}")
        endpoint.answer = hang
        with pytest.raises(CallFailed, match="no whole answer within"):
            post(f"https://app.invalid:{endpoint.port}", seconds=0.3)
