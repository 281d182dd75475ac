"""What can still be shown of a table whose log was altered."""

from contextlib import suppress

from doublesix_service.db.database import Database
from doublesix_service.rules.table.state import Status
from doublesix_service.tables.read_models import summaries
from doublesix_service.tables.snapshots import DamagedLog, Snapshot
from doublesix_service.tables.store import Store
from doublesix_service.tables.view import View


def as_far_as_sound(
    database: Database, store: Store, table_id: str
) -> tuple[Snapshot, View] | None:
    """Its last sound state, and what to change in that view so that an ended match stays ended."""
    try:
        return store.current(table_id), {}
    except DamagedLog as damage:
        sound = damage.sound
    with database.connection() as connection:
        stored = summaries.read(connection, table_id)
    is_over = stored["status"] in (Status.FINISHED, Status.CANCELLED)
    ended = {"status": stored["status"], "voided": stored["voided"], "turn": None}
    with suppress(DamagedLog):
        return (store.at(table_id, sound), ended if is_over else {}) if sound else None
    return None
