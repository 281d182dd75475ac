"""Noticing that a client who is kept waiting has closed its connection."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count

import gevent
from flask import request

_READABLE = 1
# Thousands hang up together when a network fails, and moves must get in between them.
TOLD_AT_ONCE = 8

_untold: deque[Callable[[], None]] = deque()


@contextmanager
def on_hangup(then: Callable[[], None]) -> Iterator[None]:
    """A waiting client sends nothing more, so its socket is readable only once it has closed."""
    client = request.environ.get("gunicorn.socket")
    if client is None:
        yield
        return

    def readable() -> None:
        watcher.stop()
        _untold.append(then)
        if len(_untold) == 1:
            gevent.spawn(_tell)

    with closing(gevent.get_hub().loop.io(client.fileno(), _READABLE)) as watcher:
        watcher.start(readable)
        try:
            yield
        finally:
            watcher.stop()


def _tell() -> None:
    for told in count(1):
        gevent.spawn(_untold.popleft())
        if not _untold:
            return
        if told % TOLD_AT_ONCE == 0:
            gevent.sleep(1e-6)
