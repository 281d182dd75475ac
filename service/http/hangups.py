"""Noticing that a client who is kept waiting has closed its connection."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from flask import request

from service.http.sockets import when_readable


def on_hangup(then: Callable[[], None]) -> AbstractContextManager[None]:
    """A waiting client sends nothing more, so its socket is readable only once it has closed."""
    client = request.environ.get("gunicorn.socket")
    return nullcontext() if client is None else when_readable(client, then)
