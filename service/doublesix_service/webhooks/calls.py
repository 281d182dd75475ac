"""One signed POST, to an address that the guard passed, within a total time.

requests-hardened has no list of allowed networks and no total time, so this uses http.client,
which also follows no redirect and reads no proxy setting.
"""

import io
import socket
import ssl
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import cache
from http.client import HTTPConnection, HTTPResponse
from typing import Any, NamedTuple

from standardwebhooks import Webhook

from doublesix_service.messages.errors import Explained
from doublesix_service.messages.message import Message
from doublesix_service.webhooks.guard import Barred, Guard, Target, target_of

MAX_ANSWER_BYTES = 64 * 1024
MAX_WIRE_BYTES = 96 * 1024
TOO_LONG = Message("call_answer_too_long", {"kib": MAX_ANSWER_BYTES // 1024})


class CallFailed(Explained):
    """No whole answer came. The message says why, and holds none of the other side's text."""


class Unreachable(CallFailed):
    pass


class TimedOut(CallFailed):
    pass


class Answer(NamedTuple):
    """Of a body over `MAX_ANSWER_BYTES`, only one byte more is read."""

    status: int
    body: bytes
    retry_after: str | None


def call(
    guard: Guard, url: str, secret: str, message_id: str, body: bytes, seconds: float
) -> Answer:
    deadline, now = time.monotonic() + seconds, datetime.now(UTC)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "doublesix",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(message_id, now, body),
    }
    try:
        target = target_of(url)
        raw = _connected(guard, target, deadline)
    except Barred as error:
        raise Unreachable(error.message) from None
    except OSError as error:
        raise Unreachable(_failed(error.strerror or Message("call_no_connection"))) from None
    try:
        with raw, raw.dup() as handle:
            # A socket's timeout is for each read, which an answer that drips never reaches.
            watchdog = threading.Timer(deadline - time.monotonic(), _hang_up, [handle])
            watchdog.start()
            try:
                answer = _exchange(raw, target, headers, body)
            finally:
                watchdog.cancel()
    except CallFailed:
        raise
    except Exception as error:
        # On a hostile answer, http.client raises ValueError, OverflowError and more of its own.
        if time.monotonic() < deadline:
            cause = getattr(error, "strerror", None) or Message("call_not_http")
            failure = Unreachable if isinstance(error, ssl.SSLError) else CallFailed
            raise failure(_failed(cause)) from None
    else:
        if time.monotonic() < deadline:
            return answer
    raise TimedOut(Message("call_timed_out", {"seconds": round(seconds, 2)}))


def _failed(cause: Message | str) -> Message:
    return Message("call_failed", {"cause": cause})


def _connected(guard: Guard, target: Target, deadline: float) -> socket.socket:
    def to(address: object, share: int) -> socket.socket:
        seconds = max(deadline - time.monotonic(), 0.001) / share
        connection = socket.create_connection((str(address), target.port), seconds)
        connection.settimeout(None)
        return connection

    # Looking a name up has no timeout of its own.
    lookups = ThreadPoolExecutor(1)
    lookup = lookups.submit(guard.addresses, target)
    lookups.shutdown(wait=False)
    *others, last = lookup.result(deadline - time.monotonic())
    for address in others:
        with suppress(OSError):
            return to(address, 2)
    return to(last, 1)


class _Metered(io.RawIOBase):
    def __init__(self, source: io.BufferedReader) -> None:
        self._source, self._left = source, MAX_WIRE_BYTES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._left:
            raise CallFailed(TOO_LONG)
        count = self._source.readinto1(memoryview(buffer)[: self._left])
        self._left -= count
        return count

    def close(self) -> None:
        self._source.close()
        super().close()


class _Bounded(HTTPResponse):
    """http.client has no limit of its own on interim answers, trailers or a negative chunk size."""

    def begin(self) -> None:
        self.fp = io.BufferedReader(_Metered(self.fp))
        super().begin()


def _exchange(raw: socket.socket, target: Target, headers: dict[str, str], body: bytes) -> Answer:
    with closing(HTTPConnection(target.host, target.port)) as connection:
        connection.default_port = 443 if target.secure else 80
        wire = _tls().wrap_socket(raw, server_hostname=target.host) if target.secure else raw
        connection.sock, connection.response_class = wire, _Bounded
        connection.request("POST", target.path, body, headers)
        with connection.getresponse() as response:
            answered = response.read(MAX_ANSWER_BYTES + 1)
            return Answer(response.status, answered, response.getheader("Retry-After"))


def _hang_up(handle: socket.socket) -> None:
    with suppress(OSError):
        handle.shutdown(socket.SHUT_RDWR)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
