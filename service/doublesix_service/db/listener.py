"""A connection that LISTENs, and that is replaced whenever it stops hearing."""

import secrets
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import psycopg
from psycopg.sql import SQL, Identifier

from doublesix_service.db.database import Connection, Database, connect, standby_as_unavailable
from doublesix_service.loops import Loop

PING_SECONDS = 5.0
PATIENCE_SECONDS = 5.0
STEP_SECONDS = 1.0


class Listener:
    """Calls `hear` with each payload, and `catch_up` after each connect, since some were missed.

    Keepalives find a host that vanished. They cannot find a proxy that has lost its server, or a
    server that is no longer the primary. So it also pings itself through the pool.
    """

    def __init__(
        self,
        database: Database,
        channels: Sequence[str],
        hear: Callable[[str], None],
        catch_up: Callable[[], None],
    ) -> None:
        self._database = database
        self._ping_channel = f"ping_{secrets.token_hex(8)}"
        self._channels = [*channels, self._ping_channel]
        self._hear = hear
        self._catch_up = catch_up
        self._connection: Connection | None = None
        self._pinged_at = self._answered_at = 0.0

    def start(self, stop: threading.Event) -> None:
        """Does nothing if the database has no address that can listen."""
        if url := self._database.listen_url:
            threading.Thread(target=self._run, args=[url, stop], name="listen", daemon=True).start()
            Loop("ping", self._ping, PING_SECONDS, stop).start()

    def _run(self, url: str, stop: threading.Event) -> None:
        Loop("listen", lambda: self._step(url), stop=stop).run()
        self._hang_up()

    def _step(self, url: str) -> None:
        try:
            with standby_as_unavailable():
                self._receive(self._connection or self._connect(url))
        except Exception:
            self._hang_up()
            raise

    def _connect(self, url: str) -> Connection:
        self._connection = connection = connect(url)
        for channel in self._channels:
            connection.execute(SQL("LISTEN {}").format(Identifier(channel)))
        self._answered_at = time.monotonic()
        self._catch_up()
        return connection

    def _receive(self, connection: Connection) -> None:
        began = time.monotonic()
        for notification in connection.notifies(timeout=STEP_SECONDS):
            if notification.channel == self._ping_channel:
                self._answered_at = time.monotonic()
            else:
                self._hear(notification.payload)
        if self._answered_at < self._pinged_at < began - PATIENCE_SECONDS:
            raise psycopg.OperationalError("the listening connection has stopped hearing")

    def _ping(self) -> None:
        sent_at = time.monotonic()
        self._database.run("SELECT pg_notify(%s, '')", [self._ping_channel])
        if self._answered_at >= self._pinged_at:
            self._pinged_at = sent_at

    def _hang_up(self) -> None:
        if connection := self._connection:
            self._connection = None
            with suppress(psycopg.Error):
                connection.close()
