"""Notices for webhooks, committed with what caused them: a delivery for each subscriber."""

from typing import Any, NamedTuple

import orjson

from service.db.database import Connection

INSERT_DELIVERIES = """
    INSERT INTO deliveries (webhook_id, type, data)
    SELECT webhooks.id, notice.type, notice.data
    FROM moved CROSS JOIN json_to_recordset(notices) AS notice (type text, data json)
    JOIN webhooks ON notice.type = ANY (webhooks.types) AND webhooks.disabled_at IS NULL"""


class Notice(NamedTuple):
    type: str
    data: dict[str, Any]


def post(connection: Connection, notice: Notice) -> None:
    connection.execute(
        f"WITH moved (notices) AS (SELECT %s::json) {INSERT_DELIVERIES}",
        [orjson.dumps([notice._asdict()]).decode()],
    )
