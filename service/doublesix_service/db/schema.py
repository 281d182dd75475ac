"""Applying `migrations/`, and checking that a database is ready for this version."""

import logging
import time
from importlib.resources import files

from psycopg.errors import LockNotAvailable

from doublesix_service.chain.keys import Keys
from doublesix_service.db.database import Connection, take_turns
from doublesix_service.settings import SetupError

MIGRATIONS = files("doublesix_service.db") / "migrations"
LOCK_WAIT_MS = 500
RETRY_SECONDS = 2.0

logger = logging.getLogger(__name__)


def migrate(connection: Connection, keys: Keys) -> list[str]:
    """Apply what is pending and name it. One transaction, so a kill leaves nothing half done."""
    while True:
        try:
            return _apply_pending(connection, keys)
        except LockNotAvailable:
            logger.warning("The migration is waiting for a table that is in use, as by a backup")
            time.sleep(RETRY_SECONDS)


def _apply_pending(connection: Connection, keys: Keys) -> list[str]:
    with connection.transaction():
        take_turns(connection, "migrate")
        # While it waits for a table, every move that needs that table waits behind it.
        connection.execute(f"SET LOCAL lock_timeout = {LOCK_WAIT_MS}")
        connection.execute(
            """CREATE TABLE IF NOT EXISTS migrations (
                   name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())"""
        )
        names = pending(connection)
        for name in names:
            connection.execute(MIGRATIONS.joinpath(name).read_bytes())
            connection.execute("INSERT INTO migrations (name) VALUES (%s)", [name])
        connection.execute(
            "INSERT INTO installation (keys_fingerprint) VALUES (%s) ON CONFLICT DO NOTHING",
            [keys.fingerprint()],
        )
        _check_keys(connection, keys)
    return names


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
