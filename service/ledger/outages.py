"""Our outage never costs a player a turn.

Web processes keep saying that they serve. A deadline fires only once one has said so after it,
and the first to say so after a gap gives the turns that ran out meanwhile again in full.
"""

from collections.abc import Sequence
from datetime import datetime

from service.ledger.database import Connection

BEAT_SECONDS = 0.2
GAP_SECONDS = 1.0
# A deadline this soon after an outage counts as within it, since clients must first find us again.
RETURN_SECONDS = 3

FELL_WHILE_SERVING = """(
    deadline IS NULL OR coalesce(granted, deadline) <= (SELECT seen_at FROM serving))"""


def beat(connection: Connection) -> int:
    """Say that this process serves. How many turns that gave again."""
    if connection.execute(
        """UPDATE serving SET seen_at = greatest(seen_at, now())
           WHERE seen_at > now() - make_interval(secs => %s)""",
        [GAP_SECONDS],
    ).rowcount:
        return 0
    return connection.execute(
        """WITH resumed AS (
               INSERT INTO serving (seen_at) VALUES (now())
               ON CONFLICT (only_row) DO UPDATE SET seen_at = now()
               WHERE serving.seen_at <= now() - make_interval(secs => %(gap)s)
               RETURNING date_trunc('milliseconds', seen_at) AS at)
           UPDATE due SET (granted, due_at, remind_at, call_at) = (
               SELECT again, again, again, CASE WHEN call_at IS NOT NULL THEN now() END
               FROM (SELECT at + make_interval(secs => seconds) AS again) AS turn)
           FROM resumed WHERE table_id = ANY (ARRAY (
               SELECT table_id FROM due, resumed
               WHERE coalesce(granted, deadline) <= at + make_interval(secs => %(soon)s)
               ORDER BY table_id FOR UPDATE OF due))""",
        {"gap": GAP_SECONDS, "soon": RETURN_SECONDS},
    ).rowcount


def seconds_unserved(connection: Connection) -> float:
    query = "SELECT coalesce(max(extract(epoch FROM now() - seen_at))::float, 'inf') FROM serving"
    [(seconds,)] = connection.execute(query)
    return float(seconds)


def granted(
    connection: Connection, table_ids: Sequence[str]
) -> list[tuple[str, datetime, datetime]]:
    """(table_id, the log's deadline, the one granted in its place)."""
    return connection.execute(
        """SELECT table_id, deadline, granted FROM due
           WHERE table_id = ANY (%s::uuid[]) AND granted IS NOT NULL""",
        [list(table_ids)],
    ).fetchall()
