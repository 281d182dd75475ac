"""Committing a table's new events, with the due work, notices and read models that go with them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from prometheus_client import Counter

from doublesix_service import metrics
from doublesix_service.chain.keys import Keys
from doublesix_service.db.database import Connection
from doublesix_service.jobs.due import Work
from doublesix_service.ledger import appends, streams
from doublesix_service.ledger.appends import Append, Batch, NewEvent
from doublesix_service.ledger.streams import Kind
from doublesix_service.rules.codec.encoder import public_part, secret_part
from doublesix_service.rules.events import By, TilePlayed
from doublesix_service.rules.table.state import Event, fold
from doublesix_service.tables import room_codes
from doublesix_service.tables.notices import notices
from doublesix_service.tables.policy import Policies
from doublesix_service.tables.schedule import work_at
from doublesix_service.tables.snapshots import (
    LONGEST_TAIL,
    Published,
    Snapshot,
    starts_a_turn,
    tail_after,
)

_MOVES: dict[By, Counter] = {by: metrics.MOVES.labels(by) for by in By if by is not By.RULES}


Subscriber = Callable[[Connection, Snapshot], None]
"""Told that a match has ended, in the transaction that ends it."""


def begin(
    connection: Connection, keys: Keys, policies: Policies, table_id: str, events: Sequence[Event]
) -> Snapshot:
    streams.begin(connection, Kind.TABLE, table_id)
    batch = appends.prepare(keys, table_id, None, list(map(_as_stored, events)))
    table, code, at = fold(events), room_codes.assign(connection, table_id), batch.head.at
    started_at = at if table.match else None
    policy, tail = policies[table.setup.origin], _published(batch, events)
    ending = batch.head if table.is_over else None
    created = Snapshot(table, batch.head, code, at, at, policy, started_at, tail, ending)
    appends.write(connection, [Append(batch, work_at(created), list(notices(None, created)))])
    return created


class Change(NamedTuple):
    """Events that are signed and ready, and what they would leave."""

    before: Snapshot
    events: Sequence[Event]
    batch: Batch
    after: Snapshot
    work: Work | None

    @classmethod
    def of(cls, keys: Keys, before: Snapshot, events: Sequence[Event]) -> "Change":
        table = fold(events, before.table)
        batch = appends.prepare(keys, before.id, before.head, list(map(_as_stored, events)))
        new_turn = any(starts_a_turn(event, table) for event in events)
        asked_at = batch.head.at if new_turn else before.asked_at
        started_at = before.started_at or (batch.head.at if table.match else None)
        tail = tail_after(before.tail, _published(batch, events))
        ending = before.ending or (batch.head if table.is_over else None)
        after = before._replace(
            table=table,
            head=batch.head,
            asked_at=asked_at,
            started_at=started_at,
            tail=tail,
            ending=ending,
        )
        return cls(before, events, batch, after, work_at(after))

    @property
    def is_milestone(self) -> bool:
        """Most moves change no read model, and so need no transaction around their statement."""
        before, after = self.before.table, self.after.table
        return before.is_over or (before.status, before.seats) != (after.status, after.seats)

    def as_append(self, gate_inputs: Mapping[str, Any]) -> Append:
        told = list(notices(self.before.table, self.after))
        return Append(self.batch, self.work, told, gate_inputs)

    def count_as(self, *, appended: bool) -> None:
        if not appended:
            metrics.APPEND_CONFLICTS.inc()
        for move in self.events if appended else ():
            if isinstance(move, TilePlayed) and move.by in _MOVES:
                _MOVES[move.by].inc()


def _published(batch: Batch, events: Sequence[Event]) -> list[Published]:
    last = zip(batch.entries, batch.rows, events, strict=True)
    return [
        Published.of(entry, event if row["secret"] else None)
        for entry, row, event in list(last)[-LONGEST_TAIL:]
    ]


def _as_stored(event: Event) -> NewEvent:
    return NewEvent(*public_part(event), secret_part(event))
