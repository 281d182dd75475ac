from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson
import psycopg
from psycopg.types.json import set_json_loads
from psycopg.types.string import TextLoader
from psycopg_pool import ConnectionPool, PoolTimeout

Connection = psycopg.Connection[tuple[Any, ...]]

POOL_SIZE = 10
POOL_WAIT_SECONDS = 2.0
CONNECT_SECONDS = 5


def connect(url: str) -> Connection:
    """A connection of its own, outside the pool."""
    connection = psycopg.connect(url, autocommit=True, connect_timeout=CONNECT_SECONDS)
    _configure(connection)
    return connection


def take_turns(connection: Connection, name: str) -> None:
    """Wait for any other transaction that has called this with the same name."""
    connection.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])


class Database:
    """A pool of connections. While PostgreSQL is away, using it raises `OperationalError`."""

    def __init__(self, url: str) -> None:
        self.url = url
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            url,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=POOL_WAIT_SECONDS,
            # The pool's own retries back off without limit. Giving up soon lets the next
            # request try at once, so the service is back as soon as the database is.
            reconnect_timeout=POOL_WAIT_SECONDS,
            kwargs={"autocommit": True, "connect_timeout": CONNECT_SECONDS},
            configure=_configure,
            open=True,
        )

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """A connection on which each statement commits by itself."""
        try:
            connection = self._pool.getconn()
        except PoolTimeout:
            self._pool.check()
            raise
        try:
            yield connection
        finally:
            lost = connection.broken
            self._pool.putconn(connection)
            if lost:
                # Its idle siblings are most likely dead too, and each would fail a request.
                self._pool.drain()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.connection() as connection, connection.transaction():
            yield connection

    def close(self) -> None:
        self._pool.close()


def _configure(connection: Connection) -> None:
    connection.adapters.register_loader("uuid", TextLoader)
    set_json_loads(orjson.loads, connection)
