from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson
import psycopg
from psycopg.errors import IdleInTransactionSessionTimeout, ReadOnlySqlTransaction
from psycopg.types.json import set_json_loads
from psycopg.types.string import TextLoader
from psycopg_pool import ConnectionPool, PoolTimeout

Connection = psycopg.Connection[tuple[Any, ...]]

POOL_SIZE = 10
POOL_WAIT_SECONDS = 2.0
# Once one request has waited in vain, the next are refused sooner, until one gets through.
AWAY_WAIT_SECONDS = 0.25
CONNECT_SECONDS = 5
STALL_MS = 5000

# A host that loses power closes nothing, and TCP's own patience is a quarter of an hour or more.
CONNECTING: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": CONNECT_SECONDS,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
    "keepalives_count": 5,
}


def connect(url: str) -> Connection:
    """A connection of its own, outside the pool."""
    connection = psycopg.connect(url, **CONNECTING)
    _configure(connection)
    return connection


def take_turns(connection: Connection, name: str) -> None:
    """Wait for any other transaction that has called this with the same name."""
    connection.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])


class Database:
    """A pool of connections. While PostgreSQL is away, using it raises `OperationalError`."""

    def __init__(self, url: str) -> None:
        self.url = url
        self._is_away = False
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            url,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=POOL_WAIT_SECONDS,
            # The pool's own retries back off without limit. Giving up soon lets the next
            # request try at once, so the service is back as soon as the database is.
            reconnect_timeout=POOL_WAIT_SECONDS,
            kwargs=CONNECTING,
            configure=_configure,
            open=True,
        )

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """A connection on which each statement commits by itself."""
        try:
            connection = self._pool.getconn(AWAY_WAIT_SECONDS if self._is_away else None)
        except PoolTimeout:
            self._is_away = True
            self._pool.check()
            raise
        self._is_away = False
        try:
            yield connection
        except ReadOnlySqlTransaction as error:
            connection.close()
            raise psycopg.OperationalError("it is now a standby") from error
        except IdleInTransactionSessionTimeout as error:
            raise psycopg.OperationalError("this process stalled in a transaction") from error
        finally:
            lost = connection.closed
            self._pool.putconn(connection)
            if lost:
                # Its idle siblings are most likely dead too, and each would fail a request.
                self._pool.drain()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.connection() as connection, connection.transaction():
            # Or a process that froze would keep its locks, and all who want them, for ever.
            connection.execute(f"SET LOCAL idle_in_transaction_session_timeout = {STALL_MS}")
            yield connection

    def close(self) -> None:
        self._pool.close()


def _configure(connection: Connection) -> None:
    connection.adapters.register_loader("uuid", TextLoader)
    set_json_loads(orjson.loads, connection)
