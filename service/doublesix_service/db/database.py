from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import orjson
import psycopg
from psycopg import errors
from psycopg.abc import Params
from psycopg.types.json import set_json_loads
from psycopg.types.string import TextLoader
from psycopg_pool import ConnectionPool, PoolTimeout

from doublesix_service import metrics
from doublesix_service.db import tls
from doublesix_service.db.disk import DiskFull
from doublesix_service.db.objects import ObjectStore
from doublesix_service.settings import Settings
from doublesix_service.variables import PoolMode

POOL_WAIT_SECONDS = 2.0
# Once one request has waited in vain, the next are refused sooner, until one gets through.
AWAY_WAIT_SECONDS = 0.25
CONNECT_SECONDS = 5
# A pool closes one spare connection in this time. Each holds 3 to 5 MiB of PostgreSQL's memory.
SPARE_SECONDS = 10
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


class Connection(psycopg.Connection[tuple[Any, ...]]):
    """`archive` has the events that have left the database."""

    archive: ObjectStore | None = None


class Standby(psycopg.OperationalError):
    """The address leads to a server that takes no writes."""


def connect(url: str) -> Connection:
    """A connection of its own, outside the pool. It prepares nothing, so it suits any pooler."""
    connection = Connection.connect(tls.verifying(url), prepare_threshold=None, **CONNECTING)
    _set_loaders(connection)
    return connection


@contextmanager
def standby_as_unavailable() -> Iterator[None]:
    try:
        yield
    # The second is what a standby says of an unlogged table, such as a queue.
    except (errors.ReadOnlySqlTransaction, errors.FeatureNotSupported) as error:
        raise Standby(f"it seems to be a standby: {error.diag.message_primary}") from error


def take_turns(connection: Connection, name: str, *, shared: bool = False) -> None:
    """Wait for any other transaction that has called this with the name, unless both `shared`."""
    lock = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
    connection.execute(f"SELECT {lock}(hashtextextended(%s, 0))", [name])


def try_turn(connection: Connection, name: str) -> bool:
    """As `take_turns`, but false in place of a wait."""
    query = "SELECT pg_try_advisory_xact_lock(hashtextextended(%s, 0))"
    return connection.execute(query, [name]).fetchone() == (True,)


class Database:
    """A pool of connections. While PostgreSQL is away, using it raises `OperationalError`."""

    def __init__(self, settings: Settings, size: int) -> None:
        self.url = settings.database
        self.listen_url = settings.listen_url
        self.archive = ObjectStore(settings.archive_url) if settings.archive_url else None
        self._is_away = self._was_full = False
        # A prepared statement belongs to a session, which such a pooler does not keep for us.
        has_sessions = settings.pool_mode is not PoolMode.TRANSACTION
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            tls.verifying(self.url),
            connection_class=Connection,
            min_size=1,
            max_size=size,
            max_idle=SPARE_SECONDS,
            timeout=POOL_WAIT_SECONDS,
            # The pool's own retries back off without limit. Giving up soon lets the next
            # request try at once, so the service is back as soon as the database is.
            reconnect_timeout=POOL_WAIT_SECONDS,
            kwargs=CONNECTING | ({} if has_sessions else {"prepare_threshold": None}),
            configure=_admit,
            open=True,
        )

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """A connection on which each statement commits by itself."""
        try:
            with self._borrowed() as connection:
                yield connection
        except psycopg.OperationalError as error:
            metrics.DATABASE_ERRORS.labels(type(error).__name__).inc()
            self._was_full |= isinstance(error, errors.DiskFull)
            raise

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.connection() as connection, connection.transaction():
            # Or a process that froze would keep its locks, and all who want them, for ever.
            connection.execute(f"SET LOCAL idle_in_transaction_session_timeout = {STALL_MS}")
            yield connection

    def run(self, query: str, values: Params | None = None) -> list[tuple[Any, ...]]:
        """One statement, which commits by itself. Its rows, if it gives any."""
        with self.connection() as connection:
            cursor = connection.execute(query, values)
            return [] if cursor.rownumber is None else cursor.fetchall()

    def check_room(self) -> None:
        """Once a write has found the disk full, raises `DiskFull` until a megabyte fits again."""
        if not self._was_full:
            return
        try:
            with suppress(errors.InsufficientPrivilege), self.transaction() as connection:
                connection.execute(
                    "CREATE TEMP TABLE room ON COMMIT DROP AS SELECT generate_series(1, 30000)"
                )
        except errors.DiskFull as error:
            raise DiskFull(
                "The database's disk is full. Nothing is lost. Free some space."
            ) from error
        self._was_full = False

    def close(self) -> None:
        self._pool.close()

    @contextmanager
    def _borrowed(self) -> Iterator[Connection]:
        try:
            connection = self._pool.getconn(AWAY_WAIT_SECONDS if self._is_away else None)
        except PoolTimeout:
            self._is_away = True
            self._pool.check()
            raise
        self._is_away, connection.archive = False, self.archive
        try:
            with standby_as_unavailable():
                yield connection
        except Standby:
            connection.close()
            raise
        except errors.IdleInTransactionSessionTimeout as error:
            raise psycopg.OperationalError("this process stalled in a transaction") from error
        finally:
            lost = connection.closed
            self._pool.putconn(connection)
            if lost:
                # Its idle siblings are most likely dead too, and each would fail a request.
                self._pool.drain()


def _admit(connection: Connection) -> None:
    """A full pooler accepts a connection and then holds its first query. That wait belongs here,
    in the pool's own thread, while requests go on sharing the connections that work.

    The query makes every commit wait for the disk, whatever the server's own default is or becomes.
    """
    _set_loaders(connection)
    connection.execute(
        """SELECT set_config('synchronous_commit', replace(setting, 'off', 'on'), false)
           FROM current_setting('synchronous_commit') AS setting"""
    )


def _set_loaders(connection: Connection) -> None:
    connection.adapters.register_loader("uuid", TextLoader)
    set_json_loads(orjson.loads, connection)
