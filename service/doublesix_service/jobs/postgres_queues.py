"""Queues in the service's own database: a kombu transport over PGMQ's SQL functions.

kombu's own PGMQ transport is not used. It recreates a trigger whenever a worker starts, which a
backup blocks, and it opens connections of its own that we could neither limit nor watch.
"""

import threading
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import dumps
from pgmq.install import get_embedded_install_sql

from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.db.listener import Listener
from doublesix_service.jobs.due import Lane
from doublesix_service.loops import Loop

POLL_SECONDS = 1.0
POLL_WITHOUT_LISTEN_SECONDS = 0.25


def install(connection: Connection) -> None:
    """Make whatever is missing, and lock nothing that is there."""
    with connection.transaction():
        take_turns(connection, "migrate")
        if _is_missing(connection, "pgmq.meta"):
            connection.execute(get_embedded_install_sql().encode())
        # PGMQ's default grants name our role, so no other role could restore a plain dump.
        for kind in ("TABLES", "SEQUENCES"):
            connection.execute(
                f"ALTER DEFAULT PRIVILEGES IN SCHEMA pgmq REVOKE SELECT ON {kind} FROM pg_monitor"
            )
        for lane in Lane:
            if _is_missing(connection, f"pgmq.q_{lane}"):
                # A crash may empty these, as it may Redis. The sweeper sends the work again.
                connection.execute("SELECT pgmq.create_unlogged(%s)", [lane.value])


def _is_missing(connection: Connection, table: str) -> bool:
    return connection.execute("SELECT to_regclass(%s)", [table]).fetchone() == (None,)


def _channel_of(queue: str) -> str:
    return f"pgmq.q_{queue}.INSERT"


class Channel(virtual.Channel):  # type: ignore[misc]
    """A message is deleted as it is read. If its worker dies, the sweeper sends it again."""

    do_restore = False

    def _put(self, queue: str, message: dict[str, Any], **options: Any) -> None:
        self.connection.database.run(
            "SELECT pgmq.send(%s, %s::jsonb), pg_notify(%s, '')",
            [queue, dumps(message), _channel_of(queue)],
        )

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        if rows := self.connection.database.run("SELECT message FROM pgmq.pop(%s)", [queue]):
            return rows[0][0]
        raise Empty

    def _size(self, queue: str) -> int:
        [(count,)] = self.connection.database.run(f"SELECT count(*) FROM pgmq.q_{Lane(queue)}")
        return int(count)


class Transport(virtual.Transport):  # type: ignore[misc]
    """Its options are the process's `database` and, for a worker, the `lanes` that it consumes."""

    Channel = Channel
    driver_type = driver_name = "pgmq"

    def __init__(self, client: Any, **options: Any) -> None:
        super().__init__(client, **options)
        self.database: Database = client.transport_options["database"]
        self._woken, self._closed = threading.Event(), threading.Event()
        self._consuming: Loop | None = None

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:
        """No error reaches Celery, which would wait longer and longer before it tried again."""
        self._consuming = self._consuming or self._begin_consuming()
        if not self._consuming.run_once():
            self._woken.wait(POLL_SECONDS)

    def close_connection(self, connection: Any) -> None:
        self._closed.set()
        super().close_connection(connection)

    def _begin_consuming(self) -> Loop:
        channels = list(map(_channel_of, self.client.transport_options["lanes"]))
        wake = self._woken.set
        Listener(self.database, channels, lambda _: wake(), wake).start(self._closed)
        return Loop("consume", self._deliver_or_wait)

    def _deliver_or_wait(self) -> None:
        self._woken.clear()
        try:
            self.cycle.get(self._deliver)
        except Empty:
            listens = self.database.listen_url is not None
            self._woken.wait(POLL_SECONDS if listens else POLL_WITHOUT_LISTEN_SECONDS)
