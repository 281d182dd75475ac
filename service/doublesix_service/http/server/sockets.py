"""Waiting on sockets that may all become readable together, as when a network fails or returns."""

import socket
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count

import gevent

# In each turn of the event loop, so that moves get in between.
AT_ONCE = 4

_READABLE = 1
_untold: deque[Callable[[], object]] = deque()


@contextmanager
def when_readable(client: socket.socket, then: Callable[[], object]) -> Iterator[None]:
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
        if told % AT_ONCE == 0:
            gevent.sleep(1e-6)
