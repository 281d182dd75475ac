"""Committing a table's new events, with the due work, notices and read models that go with them."""

from collections.abc import Sequence

from service.chain.keys import Keys
from service.ledger import log
from service.ledger.database import Connection, Database
from service.players import ratings, results
from service.rules.encoding import public_part, secret_part
from service.rules.table import Event, fold
from service.tables import room_codes, summaries
from service.tables.notices import notices
from service.tables.schedule import work_at
from service.tables.snapshots import Snapshot, starts_a_turn


def begin(connection: Connection, keys: Keys, table_id: str, events: Sequence[Event]) -> Snapshot:
    log.open_log(connection, table_id)
    batch = log.prepare(keys, table_id, None, list(map(_as_stored, events)))
    code, at = room_codes.assign(connection, table_id), batch.head.at
    created = Snapshot(fold(events), batch.head, code, at, at)
    log.append(connection, batch, work_at(created), list(notices(None, created)))
    _write_read_models(connection, created)
    return created


def extend(
    database: Database, keys: Keys, before: Snapshot, events: Sequence[Event]
) -> Snapshot | None:
    """The table after the events, or None if `before` was no longer its state."""
    table = fold(events, before.table)
    batch = log.prepare(keys, before.id, before.head, list(map(_as_stored, events)))
    new_turn = any(starts_a_turn(event, table) for event in events)
    asked_at = batch.head.at if new_turn else before.asked_at
    after = Snapshot(table, batch.head, before.code, before.created_at, asked_at)
    # Most moves change no read model, and so need no transaction around their one statement.
    milestone = (table.status, table.seats) != (before.table.status, before.table.seats)
    with database.transaction() if milestone else database.connection() as connection:
        if not log.append(connection, batch, work_at(after), list(notices(before.table, after))):
            return None
        if milestone:
            _write_read_models(connection, after)
    return after


def _write_read_models(connection: Connection, now: Snapshot) -> None:
    summaries.write(connection, now)
    if now.table.is_over:
        results.write(connection, now.id, now.table)
        if now.table.setup.rated:
            ratings.apply(connection, now.id)


def _as_stored(event: Event) -> log.NewEvent:
    return log.NewEvent(*public_part(event), secret_part(event))
