"""The list of deliveries that have failed. One is still being tried while its job is in `due`."""

from doublesix_service.db.database import Connection, Database
from doublesix_service.db.items import Item
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.jobs.due import Outbound
from doublesix_service.ledger.outbox import DELIVERY
from doublesix_service.messages.message import Message
from doublesix_service.messages.storage import from_text, to_text
from doublesix_service.webhooks.retries import RETRY_HOURS

KEPT_DAYS = 30

_DELETE_JOBS = f"DELETE FROM due WHERE lane = '{Outbound.WEBHOOKS}' AND kind = '{DELIVERY}'"
_LIST_JOBS = """
    INSERT INTO failed_deliveries (id, webhook_id, type, data, created_at, attempts, last_error)
    SELECT table_id, owner, data ->> 'type', data -> 'data', (data ->> 'at')::timestamptz,
           attempts, %s FROM jobs"""


def record(connection: Connection, delivery_id: str, error: Message) -> None:
    connection.execute(
        f"""WITH jobs AS (SELECT * FROM due WHERE table_id = %s) {_LIST_JOBS} ON CONFLICT (id)
            DO UPDATE SET attempts = excluded.attempts, last_error = excluded.last_error""",
        [delivery_id, to_text(error)],
    )


def forget(connection: Connection, delivery_id: str) -> None:
    connection.execute("DELETE FROM failed_deliveries WHERE id = %s", [delivery_id])


def give_up_all(connection: Connection, webhook_id: str) -> None:
    _give_up(connection, "owner = %s", webhook_id, Message("delivery_disabled"))


def forget_all(connection: Connection, webhook_id: str) -> None:
    """Those that are waiting too."""
    connection.execute(f"{_DELETE_JOBS} AND owner = %s", [webhook_id])
    connection.execute("DELETE FROM failed_deliveries WHERE webhook_id = %s", [webhook_id])


def tidy(connection: Connection) -> None:
    is_stale = "due_at < now() - make_interval(hours => %s)"
    _give_up(connection, is_stale, RETRY_HOURS, Message("delivery_never_reached"))
    query = "DELETE FROM failed_deliveries WHERE created_at < now() - make_interval(days => %s)"
    connection.execute(query, [KEPT_DAYS])


def _give_up(connection: Connection, condition: str, value: object, why: Message) -> None:
    """One that has failed already keeps its own error."""
    connection.execute(
        f"""WITH jobs AS ({_DELETE_JOBS} AND {condition} RETURNING *)
            {_LIST_JOBS} ON CONFLICT (id) DO NOTHING""",
        [value, to_text(why)],
    )


def listed(database: Database, webhook_id: str, paging: Paging) -> Listing:
    query = """SELECT id, type, created_at, attempts, last_error,
                      coalesce(data ->> 'table_id', '') AS table_id,
                      data ->> 'tournament_id' AS tournament_id,
                      (SELECT due_at FROM due WHERE table_id = id) AS next_attempt_at
               FROM failed_deliveries WHERE webhook_id = %(webhook)s"""
    return paging.read(database, query, {"webhook": webhook_id}, _explained, newest_first=True)


def _explained(failure: Item) -> Item:
    return failure | from_text(failure["last_error"]).as_field("last_error")
