"""Noticing that a client who is kept waiting has closed its connection."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import gevent
from flask import request

_READABLE = 1


@contextmanager
def on_hangup(then: Callable[[], None]) -> Iterator[None]:
    """A waiting client sends nothing more, so its socket is readable only once it has closed."""
    client = request.environ.get("gunicorn.socket")
    if client is None:
        yield
        return

    def readable() -> None:
        watcher.stop()
        gevent.spawn(then)

    with closing(gevent.get_hub().loop.io(client.fileno(), _READABLE)) as watcher:
        watcher.start(readable)
        try:
            yield
        finally:
            watcher.stop()
