"""The logs that the event store holds. In its rows and entries, `table_id` is any log's id."""

from collections.abc import Iterator
from enum import StrEnum, auto

from doublesix_service.chain.entries import FIRST_PREV_HASH
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import NO_ID

ID_BATCH = 500


class Kind(StrEnum):
    TABLE = auto()
    TOURNAMENT = auto()


def begin(connection: Connection, kind: Kind, log_id: str) -> None:
    connection.execute(
        "INSERT INTO logs (table_id, kind, seq, hash) VALUES (%s, %s, 0, %s)",
        [log_id, kind.value, bytes.fromhex(FIRST_PREV_HASH)],
    )


def count(connection: Connection, kind: Kind) -> int:
    [(found,)] = connection.execute("SELECT count(*) FROM logs WHERE kind = %s", [kind.value])
    return int(found)


def ids(database: Database, kind: Kind) -> Iterator[str]:
    """Holding only a batch at a time. Events that have lost their head count as a table's."""
    after = NO_ID
    while True:
        batch = database.run(
            """SELECT table_id, coalesce(kind, 'table') FROM (
                   (SELECT table_id FROM logs WHERE table_id > %(after)s ORDER BY 1 LIMIT %(n)s)
                   UNION (SELECT DISTINCT table_id FROM events WHERE table_id > %(after)s
                          ORDER BY 1 LIMIT %(n)s)) AS found LEFT JOIN logs USING (table_id)
               ORDER BY 1 LIMIT %(n)s""",
            {"after": after, "n": ID_BATCH},
        )
        if not batch:
            return
        yield from (log_id for log_id, its_kind in batch if its_kind == kind)
        after = batch[-1][0]
