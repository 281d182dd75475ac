"""The deadline that a view shows."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from service.chain.entries import timestamp
from service.ledger import outages
from service.ledger.database import Database
from service.tables.schedule import deadline
from service.tables.snapshots import Snapshot


def shown_deadlines(database: Database, snapshots: Sequence[Snapshot]) -> dict[str, str | None]:
    """The log's, but for one that is past or nearly so, which may have been given again."""
    deadlines = {now.id: deadline(now) for now in snapshots}
    soon = timestamp(datetime.now(UTC) + timedelta(seconds=2 * outages.RETURN_SECONDS))
    if near := [table_id for table_id, at in deadlines.items() if at and at <= soon]:
        with database.connection() as connection:
            for table_id, logged, granted in outages.granted(connection, near):
                if timestamp(logged) == deadlines[table_id]:
                    deadlines[table_id] = timestamp(granted)
    return deadlines
