"""The only SQL on events: append and read."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple

import orjson

from service.chain import base64url
from service.chain.entries import FIRST_PREV_HASH, Entry, link, timestamp
from service.chain.keys import Keys
from service.ledger import due, outbox
from service.ledger.database import Connection, Database
from service.ledger.ids import NO_ID

MAX_SEQ = 2**31 - 1
ID_BATCH = 500


class NewEvent(NamedTuple):
    type: str
    data: dict[str, Any]
    secret: bytes | None


class Batch(NamedTuple):
    decided_on: str
    head: Entry
    rows: list[dict[str, Any]]


class Row(NamedTuple):
    """An event as stored. Replay needs three of its columns, so the rest convert on demand."""

    seq: int
    type: str
    text: str
    sealed: bytes | None
    at: datetime
    prev_hash: bytes
    hash: bytes
    key_id: str
    signature: bytes

    @property
    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = orjson.loads(self.text)
        return data

    def entry(self, table_id: str) -> Entry:
        return Entry(
            table_id,
            self.seq,
            self.type,
            timestamp(self.at),
            self.data,
            self.prev_hash.hex(),
            self.hash.hex(),
            self.key_id,
            base64url.encode(self.signature),
        )

    def secret(self, table_id: str, keys: Keys) -> bytes:
        return b"" if self.sealed is None else keys.unseal(self.sealed, table_id, self.seq)


class Gate(NamedTuple):
    """SQL that shares an append's round trip: a condition of it, and columns for it to answer."""

    condition: str
    columns: str
    parameters: dict[str, Any]


OPEN = Gate("true", "", {})


@cache
def _append(is_over: bool, condition: str, columns: str) -> bytes:
    """One statement, in which nothing happens unless the head moves."""
    return f"""
        WITH moved AS (
            UPDATE logs SET seq = %(seq)s, hash = %(hash)s
            WHERE table_id = %(table_id)s AND hash = %(decided_on)s AND {condition}
            RETURNING table_id
        ), appended AS (
            INSERT INTO events (
                table_id, seq, type, at, data, prev_hash, hash, key_id, signature, secret)
            SELECT moved.table_id, event.*
            FROM moved, json_to_recordset(%(events)s::json) AS event (
                seq integer, type text, at timestamptz, data json,
                prev_hash bytea, hash bytea, key_id text, signature bytea, secret bytea)
        ), scheduled AS ({due.CLEAR_WORK if is_over else due.REPLACE_WORK}
        ), noticed AS ({outbox.INSERT_DELIVERIES} CROSS JOIN moved)
        SELECT {columns} FROM moved""".encode()


def open_log(connection: Connection, table_id: str) -> None:
    connection.execute(
        "INSERT INTO logs (table_id, seq, hash) VALUES (%s, 0, %s)",
        [table_id, bytes.fromhex(FIRST_PREV_HASH)],
    )


def prepare(keys: Keys, table_id: str, head: Entry | None, events: Sequence[NewEvent]) -> Batch:
    """Link, sign and seal events to follow `head`."""
    decided_on = head.hash if head else FIRST_PREV_HASH
    now = timestamp(datetime.now(UTC))
    rows = []
    for event in events:
        head = link(table_id, head, event.type, event.data, now, keys.signer)
        rows.append(_as_row(head, event.secret and keys.seal(event.secret, table_id, head.seq)))
    assert head is not None
    return Batch(decided_on, head, rows)


def append(
    connection: Connection,
    batch: Batch,
    work: due.Work | None,
    notices: Sequence[outbox.Notice] = (),
    gate: Gate = OPEN,
) -> tuple[Any, ...] | None:
    """The gate's columns. None, with nothing written, if the gate is shut or the log no longer
    ends where the batch was decided.
    """
    parameters = {
        **(due.as_parameters(work) if work else {}),
        **gate.parameters,
        "table_id": batch.head.table_id,
        "decided_on": bytes.fromhex(batch.decided_on),
        "seq": batch.head.seq,
        "hash": bytes.fromhex(batch.head.hash),
        "events": orjson.dumps(batch.rows).decode(),
        "notices": outbox.as_parameter(notices),
    }
    statement = _append(work is None, gate.condition, gate.columns)
    return connection.execute(statement, parameters).fetchone()


def read(connection: Connection, table_id: str, first: int = 1, last: int = MAX_SEQ) -> list[Row]:
    rows = connection.execute(
        """SELECT seq, type, data::text, secret, at, prev_hash, hash, key_id, signature
           FROM events
           WHERE table_id = %s AND seq BETWEEN %s::bigint AND %s::bigint ORDER BY seq""",
        [table_id, first, last],
        binary=True,
    )
    return list(map(Row._make, rows.fetchall()))


def of_type(
    connection: Connection, table_id: str, event_type: str, after: int, limit: int
) -> list[tuple[Any, ...]]:
    """(seq, data) of events of one type."""
    return connection.execute(
        """SELECT seq, data FROM events WHERE table_id = %s AND seq > %s AND type = %s
           ORDER BY seq LIMIT %s""",
        [table_id, after, event_type, limit],
    ).fetchall()


def head(connection: Connection, table_id: str, *, lock: bool = False) -> tuple[Any, ...] | None:
    """(seq, hash) of the last append. With `lock`, no other follows until the transaction ends."""
    query = "SELECT seq, encode(hash, 'hex') FROM logs WHERE table_id = %s"
    return connection.execute(f"{query} FOR UPDATE" if lock else query, [table_id]).fetchone()


def head_seqs(connection: Connection, table_ids: Sequence[str]) -> dict[str, int]:
    query = "SELECT table_id, seq FROM logs WHERE table_id = ANY (string_to_array(%s, ' ')::uuid[])"
    return dict(connection.execute(query, [" ".join(table_ids)]).fetchall())


def count_tables(connection: Connection) -> int:
    [(count,)] = connection.execute("SELECT count(*) FROM logs")
    return int(count)


def table_ids(database: Database) -> Iterator[str]:
    """Every table that has a head or an event, holding only a batch at a time."""
    after = NO_ID
    while True:
        with database.connection() as connection:
            batch = connection.execute(
                """(SELECT table_id FROM logs WHERE table_id > %(after)s ORDER BY 1 LIMIT %(n)s)
                   UNION (SELECT DISTINCT table_id FROM events WHERE table_id > %(after)s
                          ORDER BY 1 LIMIT %(n)s)
                   ORDER BY 1 LIMIT %(n)s""",
                {"after": after, "n": ID_BATCH},
            ).fetchall()
        if not batch:
            return
        for (after,) in batch:
            yield after


def _as_row(entry: Entry, sealed: bytes | None) -> dict[str, Any]:
    return entry._asdict() | {
        "prev_hash": rf"\x{entry.prev_hash}",
        "hash": rf"\x{entry.hash}",
        "signature": rf"\x{base64url.decode(entry.signature).hex()}",
        "secret": sealed and rf"\x{sealed.hex()}",
    }
