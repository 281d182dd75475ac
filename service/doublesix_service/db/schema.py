"""Applying `migrations/`, and checking that a database is ready for this version."""

import logging
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib.resources import files
from itertools import groupby, takewhile

from psycopg.errors import DeadlockDetected, LockNotAvailable

from doublesix_service.chain.keys import Keys
from doublesix_service.db.database import Connection, connect, try_turn
from doublesix_service.variables import SetupError

MIGRATIONS = files("doublesix_service.db") / "migrations"
IN_STEPS = ".steps.sql"
# The version before can run beside it, and after it.
AHEAD = f"_ahead{IN_STEPS}"
LOCK_WAIT_MS, VACUUM_WAIT_MS = 200, 3000
RETRY_SECONDS = 2.0

_RECORD = "INSERT INTO migrations (name) VALUES (%s)"

logger = logging.getLogger(__name__)


def migrate(url: str, keys: Keys, *, only_ahead: bool = False) -> list[str]:
    """Apply what is pending and name it. A run that is cut off is resumed by the next."""
    with connect(url) as connection:
        if not pending(connection):
            _patiently(connection, partial(_apply, connection, keys, []))
            return []
        with _as_the_only_migration(url):
            names = pending(connection)
            if only_ahead:
                names = list(takewhile(lambda name: name.endswith(AHEAD), names))
            for has_steps, some in groupby(names, lambda name: name.endswith(IN_STEPS)):
                if has_steps:
                    for name in some:
                        _apply_in_steps(connection, keys, name)
                else:
                    _patiently(connection, partial(_apply, connection, keys, list(some)))
    return names


@contextmanager
def _as_the_only_migration(url: str) -> Iterator[None]:
    """A transaction holds the lock, since a pooler may keep no session for us.

    An index that is built concurrently waits for every transaction that has a snapshot. So nobody
    waits for the lock in one, and the holder's last statement is one that takes none.
    """
    with connect(url) as holder:
        while True:
            with holder.transaction():
                if try_turn(holder, "migrating"):
                    holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                    yield
                    return
            time.sleep(RETRY_SECONDS / 10)


def _patiently(connection: Connection, work: Callable[[], object]) -> None:
    """In one transaction. While that waits for a table, moves that need it wait behind."""
    while True:
        with suppress(LockNotAvailable, DeadlockDetected), connection.transaction():
            connection.execute(f"SET LOCAL lock_timeout = {LOCK_WAIT_MS}")
            work()
            return
        logger.warning("The migration is waiting for a table that is in use, as by a backup")
        time.sleep(RETRY_SECONDS)


def _apply(connection: Connection, keys: Keys, names: list[str]) -> None:
    connection.execute(
        """CREATE TABLE IF NOT EXISTS migrations (
               name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())"""
    )
    texts = [MIGRATIONS.joinpath(name).read_text("utf-8") for name in names]
    _lock_those_named(connection, " ".join(texts))
    for name, text in zip(names, texts, strict=True):
        connection.execute(text)
        connection.execute(_RECORD, [name])
    connection.execute(
        "INSERT INTO installation (keys_fingerprint) VALUES (%s) ON CONFLICT DO NOTHING",
        [keys.fingerprint()],
    )
    _check_keys(connection, keys)


def _lock_those_named(connection: Connection, text: str) -> None:
    """All at once, since whoever came between two locks would hold the second, every time."""
    query = """SELECT string_agg(quote_ident(tablename), ', ') FROM pg_tables
               WHERE schemaname = current_schema() AND tableowner = current_user
                 AND tablename = ANY (%s)"""
    [(tables,)] = connection.execute(query, [list(set(re.findall(r"\w+", text)))])
    if tables:
        # No move waits behind this mode, so it can wait the second after which autovacuum yields.
        connection.execute(f"SET LOCAL lock_timeout = {VACUUM_WAIT_MS}")
        connection.execute(f"LOCK {tables} IN SHARE UPDATE EXCLUSIVE MODE")
        connection.execute(f"SET LOCAL lock_timeout = {LOCK_WAIT_MS}; LOCK {tables}")


def _apply_in_steps(connection: Connection, keys: Keys, name: str) -> None:
    """Each paragraph commits by itself, and must be safe to repeat."""
    _check_keys(connection, keys)
    for step in MIGRATIONS.joinpath(name).read_text("utf-8").split("\n\n"):
        if index := re.search(r"INDEX CONCURRENTLY IF NOT EXISTS (\w+)", step):
            # One whose build was cut off is there, and is of no use.
            query = "SELECT FROM pg_index WHERE indexrelid = to_regclass(%s) AND NOT indisvalid"
            if connection.execute(query, [index[1]]).rowcount:
                connection.execute(f"DROP INDEX CONCURRENTLY {index[1]}")
        if index or "CALL in_batches" in step:
            connection.execute(step)
        else:
            _patiently(connection, partial(connection.execute, step))
    connection.execute(_RECORD, [name])


def pending(connection: Connection) -> list[str]:
    return sorted(shipped() - _applied(connection))


def shipped() -> set[str]:
    return {file.name for file in MIGRATIONS.iterdir() if file.name.endswith(".sql")}


def _applied(connection: Connection) -> set[str]:
    rows = () if is_empty(connection) else connection.execute("SELECT name FROM migrations")
    return {name for (name,) in rows}


def is_empty(connection: Connection) -> bool:
    return connection.execute("SELECT to_regclass('migrations')").fetchone() == (None,)


def stale_tables(connection: Connection) -> list[str]:
    """Those whose read models a migration left to be made from their logs."""
    return [table_id for (table_id,) in connection.execute("SELECT table_id FROM stale_tables")]


def check(connection: Connection, keys: Keys) -> None:
    if newer := _applied(connection) - shipped():
        raise SetupError(
            f"A newer version has migrated the database, with {min(newer)}. Run that version, or "
            "restore a backup from before it."
        )
    if pending(connection) or connection.execute("SELECT FROM stale_tables LIMIT 1").rowcount:
        raise SetupError("The database is not migrated to this version. Run `doublesix migrate`.")
    _check_keys(connection, keys)


def _check_keys(connection: Connection, keys: Keys) -> None:
    stored = connection.execute("SELECT keys_fingerprint FROM installation").fetchone()
    if stored != (keys.fingerprint(),):
        raise SetupError(
            "The keys file is not the one that this database was made with, and could not open "
            "its tables. Restore the right one, or point DOUBLESIX_KEYS_FILE at it."
        )
