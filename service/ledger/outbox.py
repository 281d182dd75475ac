"""Notices for webhooks, committed with what caused them: a delivery for each subscriber."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson

from service.ledger.database import Connection

INSERT_DELIVERIES = """
    INSERT INTO deliveries (webhook_id, type, data)
    SELECT webhooks.id, notice.type, notice.data
    FROM json_to_recordset(%(notices)s::json) AS notice (type text, data json)
    JOIN webhooks ON notice.type = ANY (webhooks.types)"""


class Notice(NamedTuple):
    type: str
    data: dict[str, Any]


def as_parameter(notices: Sequence[Notice]) -> str:
    return orjson.dumps([notice._asdict() for notice in notices]).decode()


def post(connection: Connection, notice: Notice) -> None:
    connection.execute(INSERT_DELIVERIES, {"notices": as_parameter([notice])})
