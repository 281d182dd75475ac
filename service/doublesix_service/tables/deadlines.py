"""The deadline that a view shows."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from cachetools.func import ttl_cache

from doublesix_service.chain.entries import timestamp
from doublesix_service.db.database import Database
from doublesix_service.jobs import outages
from doublesix_service.tables.schedule import deadline
from doublesix_service.tables.snapshots import Snapshot


def shown_deadlines(database: Database, snapshots: Sequence[Snapshot]) -> dict[str, str | None]:
    """The log's, unless an outage moved it. Most turns began since the last, and cost no query."""
    deadlines = {now.id: deadline(now) for now in snapshots}
    # An outage gives no more than a whole turn, so one that has only just begun gains nothing.
    lately = time.time() - outages.BEAT_SECONDS
    older = [
        now
        for now in snapshots
        if deadlines[now.id] and datetime.fromisoformat(now.asked_at).timestamp() < lately
    ]
    if not older:
        return deadlines
    # The last outage's end may be a moment stale, which must not hide a turn that was given again.
    soon = timestamp(datetime.now(UTC) + timedelta(seconds=2 * outages.RETURN_SECONDS))
    if maybe_moved := [
        now.id
        for now in older
        if (at := deadlines[now.id]) and (at <= soon or now.asked_at <= _last_outage(database))
    ]:
        with database.connection() as connection:
            for table_id, logged, granted in outages.granted(connection, maybe_moved):
                if timestamp(logged) == deadlines[table_id]:
                    deadlines[table_id] = timestamp(granted)
    return deadlines


@ttl_cache(ttl=outages.BEAT_SECONDS)
def _last_outage(database: Database) -> str:
    """When it ended, or "" if there has been none."""
    with database.connection() as connection:
        ended = outages.last_ended(connection)
    return timestamp(ended) if ended else ""
