"""Notices for webhooks, committed with what caused them: a job for each subscriber."""

from typing import Any, NamedTuple

import orjson

from doublesix_service.db.database import Connection
from doublesix_service.jobs.due import Outbound

DELIVERY = "delivery"
# Long enough for every web process to have written who is here.
AWAY_SECONDS = 3

INSERT_DELIVERIES = f"""
    INSERT INTO due (table_id, seq, lane, kind, owner, data, due_at)
    SELECT gen_random_uuid(), 1, '{Outbound.WEBHOOKS}', '{DELIVERY}', webhooks.id,
           json_build_object('type', notice.type, 'at', clock_timestamp(), 'data', notice.data),
           now() + (only_when_away AND can_nag)::integer * interval '{AWAY_SECONDS} seconds'
    FROM moved
    CROSS JOIN json_to_recordset(notices) AS notice (type text, data json, can_nag boolean)
    JOIN webhooks ON notice.type = ANY (webhooks.types) AND webhooks.disabled_at IS NULL"""


class Notice(NamedTuple):
    """One that `can_nag` is, for some webhooks, only for a player who is away."""

    type: str
    data: dict[str, Any]
    can_nag: bool = False


def post(connection: Connection, notice: Notice) -> None:
    connection.execute(
        f"WITH moved (notices) AS (SELECT %s::json) {INSERT_DELIVERIES}",
        [orjson.dumps([notice._asdict()]).decode()],
    )
