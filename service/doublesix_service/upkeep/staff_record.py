"""Auditing the staff record: its log, and the rows that `GET /v1/staff-actions` shows."""

from collections.abc import Iterator
from datetime import datetime

from doublesix_service.audit.failures import Failure
from doublesix_service.audit.signatures import check_chain
from doublesix_service.audit.verdicts import Findings
from doublesix_service.auth import rotations, staff_actions
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.auth.staff_actions import LOG_ID
from doublesix_service.db.database import Connection, Database
from doublesix_service.ledger import reads, register
from doublesix_service.upkeep.passes import Batch, Fault, Pass, fault_in

ENTRIES_AT_ONCE = 1000
SUBJECT = "staff record"


def audit(database: Database, keys: KeysFile, since: datetime | None) -> Pass:
    with database.connection() as connection:
        [(claimed, older)] = connection.execute(
            """SELECT (SELECT coalesce(max(seq), 0) FROM staff_actions),
                      (SELECT count(*) FROM events WHERE table_id = %s AND at < %s)""",
            [LOG_ID, since],
        )
        length = register.end_of(connection, LOG_ID).seq

    def batches(cursor: str | None) -> Iterator[Batch]:
        after = int(cursor or older)
        while after < length:
            last = min(after + ENTRIES_AT_ONCE, length)
            with database.connection() as connection:
                faults = list(_faults(connection, keys, after, last))
            yield Batch(str(last), last - after, faults)
            after = last
        if claimed > length:
            yield Batch(None, 0, [Fault(SUBJECT, f"entry {claimed}: Its log ends before it.")])

    return Pass("Staff actions", length - older, batches)


def _faults(connection: Connection, keys: KeysFile, after: int, last: int) -> Iterator[Fault]:
    previous = next(iter(reads.entries(connection, LOG_ID, after, after)), None)
    entries = reads.entries(connection, LOG_ID, after + 1, last)
    public = rotations.public_keys(connection, keys.current())
    try:
        gap = check_chain(LOG_ID, entries, public, keys_may_lag=True, previous=previous)
        found = Findings(keys_trusted=True, unchecked=gap)
    except Failure as failure:
        found = Findings(keys_trusted=True, failure=failure)
    if fault := fault_in(SUBJECT, found):
        yield fault
    logged = {entry.seq: (entry.type, entry.data, None) for entry in entries}
    rows = staff_actions.chained(connection, after + 1, last)
    for seq in range(after + 1, last + 1):
        if seq not in logged or rows.get(seq) != logged[seq]:
            yield Fault(SUBJECT, f"entry {seq}: It was edited or removed.")
