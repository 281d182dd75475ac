"""Noticing that a client who is kept waiting has closed its connection."""

import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from flask import request

from doublesix_service.http.server.sockets import when_readable

UNANSWERED_MS = 12_000


def on_hangup(then: Callable[[], None]) -> AbstractContextManager[None]:
    """A waiting client sends nothing more, so its socket is readable only once it has closed."""
    client = request.environ.get("gunicorn.socket")
    return nullcontext() if client is None else when_readable(client, then)


@contextmanager
def soon_given_up() -> Iterator[None]:
    """For a stream, whose phone counts as online until TCP finds that it has vanished."""
    client = request.environ.get("gunicorn.socket")
    if client is None or sys.platform != "linux":
        yield
        return
    option = socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT
    usual = client.getsockopt(*option)
    client.setsockopt(*option, UNANSWERED_MS)
    try:
        yield
    finally:
        with suppress(OSError):
            client.setsockopt(*option, usual)
