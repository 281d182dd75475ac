"""A web process: gunicorn's gevent worker, on a socket that is already listening.

It has no gunicorn master, whose work our supervisor does.

psycopg chooses how to wait when it is imported. So nothing here imports it, or the app, until
gevent has patched the worker process.
"""

import gc
import os
import resource
import signal
import socket
import sys
from contextlib import suppress
from typing import Any

import gevent
from gevent.event import Event
from gunicorn import util
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.http import errors
from gunicorn.sock import create_sockets
from gunicorn.workers.ggevent import GeventWorker

from doublesix_service.http.server import sockets
from doublesix_service.messages.message import Message
from doublesix_service.settings import Settings

MAX_CONNECTIONS = 10_000
IDLE_SECONDS = 75
STALL_SECONDS = 30
DRAIN_SECONDS = 5
HUNG_SECONDS = 30
# Above what replaying a table makes, nearly all of which is freed without a collection.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


class Worker(GeventWorker):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._between_requests: set[Any] = set()

    def notify(self) -> None:
        """Called every second. If the event loop hangs, the alarm ends this process."""
        signal.alarm(HUNG_SECONDS)
        super().notify()

    def handle(self, listener: Any, client: socket.socket, peer: Any) -> None:
        # A phone that vanishes closes nothing, and TCP would keep its stream for 15 minutes.
        if sys.platform == "linux":
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 2000 * STALL_SECONDS)
        self._between_requests.add(this := gevent.getcurrent())
        try:
            with sockets.when_readable(client, (has_spoken := Event()).set):
                has_spoken.wait(IDLE_SECONDS)
            if has_spoken.is_set():
                super().handle(listener, client, peer)
        finally:
            self._between_requests.discard(this)

    def handle_request(self, listener: Any, request: Any, client: socket.socket, peer: Any) -> None:
        client.settimeout(STALL_SECONDS)
        self._between_requests.discard(this := gevent.getcurrent())
        # `StopIteration` is how gunicorn is told to close a connection without logging a fault.
        try:
            super().handle_request(listener, request, client, peer)
        except TimeoutError:
            raise StopIteration from None
        finally:
            if client.fileno() >= 0:
                client.settimeout(None)
        if not self.alive:
            raise StopIteration
        self._between_requests.add(this)

    def handle_error(self, request: Any, client: socket.socket, peer: Any, error: Any) -> None:
        """A problem in place of gunicorn's HTML page, for a request that never reached the app."""
        from doublesix_service.http.problems import problem

        if isinstance(error, gevent.GreenletExit):
            return
        is_ours = isinstance(error, errors.InvalidResponseHeader | errors.InvalidResponseHeaderName)
        if isinstance(error, errors.ParseException) and not is_ours:
            # It quotes the request, which may hold a token, so only the client is told.
            cause = str(error)[:200].encode("ascii", "backslashreplace").decode()
            response = problem("malformed_request", Message("bad_http", {"cause": cause}))
        else:
            self.log.error("Fault outside the app", exc_info=error)
            response = problem("internal_error", Message("internal_error"))
        head = f"HTTP/1.1 {response.status}\r\nConnection: close\r\n{response.headers}"
        with suppress(OSError):
            util.write_nonblock(client, head.encode() + response.get_data())

    def handle_exit(self, number: int, frame: Any) -> None:
        super().handle_exit(number, frame)
        if services := getattr(self.app, "services", None):
            gevent.spawn(services.notifications.release_waiters)
        gevent.get_hub().loop.run_callback(self._close_idle_connections)

    def _close_idle_connections(self) -> None:
        """In the hub, so that none can begin a request meanwhile. gunicorn would wait for them."""
        for connection in list(self._between_requests):
            connection.throw()


class Log(Logger):  # type: ignore[misc]
    """gunicorn's messages go the same way as ours."""

    def setup(self, cfg: Any) -> None:
        self.error_log.propagate = True

    def access(self, *unused: Any) -> None:
        """`observing` logs requests."""


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, fd: int, processes: int, settings: Settings) -> None:
        self._settings = settings
        self._options = {
            "bind": f"fd://{fd}",
            "workers": processes,
            "worker_connections": MAX_CONNECTIONS,
            "keepalive": IDLE_SECONDS,
            "graceful_timeout": DRAIN_SECONDS,
            # The C parser lacks wheels. Named, so that one left in an older venv is not used.
            "http_parser": "python",
            # `ProxyFix` reads a proxy's headers. gunicorn is given none to believe, and so need not
            # parse each request's address to see whom it believes.
            "forwarder_headers": "",
            "secure_scheme_headers": {},
            "forwarded_allow_ips": "*",
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from doublesix_service.http.app import create_app
        from doublesix_service.http.server.heartbeat import start_loops
        from doublesix_service.wiring.web import Web

        self.services = Web(self._settings, siblings=self.cfg.workers)
        app = create_app(self.services)
        start_loops(self.services, app.traffic)
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        return app


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files is far below `MAX_CONNECTIONS`."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + 200
    most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def serve(settings: Settings, fd: int, processes: int) -> None:
    """As one of so many `processes` that accept from the same socket."""
    allow_many_sockets()
    app = Server(fd, processes, settings)
    log = Log(app.cfg)
    listeners = create_sockets(app.cfg, log)
    Worker(1, os.getppid(), listeners, app, HUNG_SECONDS, app.cfg, log).init_process()
