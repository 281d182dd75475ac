"""The logs that the event store holds."""

from doublesix_service.chain.entries import FIRST_PREV_HASH
from doublesix_service.db.database import Connection


def begin(connection: Connection, log_id: str) -> None:
    connection.execute(
        "INSERT INTO logs (table_id, seq, hash) VALUES (%s, 0, %s)",
        [log_id, bytes.fromhex(FIRST_PREV_HASH)],
    )
