"""Clocks pause during an outage, and while a web process is too slow to take moves.

Web processes write a heartbeat. A deadline fires only once the heartbeat is later than it, and
the first heartbeat after a gap gives every running turn the time that it lost.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from doublesix_service.db.database import Connection

BEAT_SECONDS = 0.2
GAP_SECONDS = 1.0
# A deadline this soon after an outage counts as within it, since clients must first find us again.
RETURN_SECONDS = 3
# For how long a process's word holds that it is behind. It is more than the gap, so that the time
# lost to any slow spell is given back.
BEHIND_SECONDS = 1.5

FELL_WHILE_SERVING = """(
    deadline IS NULL OR coalesce(granted, deadline) <= (SELECT seen_at FROM serving))"""

# A clock that stands still in an outage, and how far behind that has left it.
SERVED_TIME = "coalesce((SELECT seen_at - lost FROM serving), now())"
LOST_TIME = "coalesce((SELECT lost FROM serving), '0')"

# A turn that ran out is given again in full. Any other gains the gap, up to a full turn from now.
# With no heartbeat on record, the gap's length is unknown and only the first kind gains.
_RESUME = """
    WITH last AS (SELECT seen_at FROM serving FOR UPDATE),
    outage AS (
        SELECT date_trunc('milliseconds', (TABLE last)) AS began,
               date_trunc('milliseconds', now()) AS ended
        WHERE NOT EXISTS (SELECT FROM last WHERE seen_at > now() - make_interval(secs => %(gap)s))
    ), running AS (
        SELECT table_id, ran_out, CASE WHEN ran_out THEN anew
                                       ELSE least(anew, ends + (ended - began)) END AS later
        FROM due, outage,
             LATERAL (SELECT coalesce(granted, deadline) AS ends,
                             ended + make_interval(secs => seconds) AS anew) AS turn,
             LATERAL (SELECT ends <= ended + make_interval(secs => %(soon)s) AS ran_out) AS fate
        WHERE deadline IS NOT NULL AND (ran_out OR began IS NOT NULL) AND ends < anew
        ORDER BY table_id FOR UPDATE OF due
    ), given AS (
        UPDATE due SET granted = later, due_at = later
        FROM running WHERE due.table_id = running.table_id RETURNING 1
    ), called_again AS (
        UPDATE due SET due_at = now()
        FROM running WHERE ran_out AND kind = 'call' AND subject = running.table_id::text)
    -- The time is read last, or with many turns this statement would itself look like an outage.
    INSERT INTO serving (seen_at)
    SELECT clock_timestamp() FROM outage, (SELECT count(*) FROM given) AS done
    ON CONFLICT (only_row) DO UPDATE SET seen_at = excluded.seen_at, resumed_at = now(),
        lost = serving.lost + (excluded.seen_at - serving.seen_at)
    RETURNING (SELECT count(*) FROM given)"""


class Beat(NamedTuple):
    turns_given_again: int
    workers_are_busy: bool


def beat(connection: Connection) -> Beat:
    """Say that this process serves, which counts for nothing while another is slow."""
    # However many processes there are, they commit at most two heartbeats in each period.
    row = connection.execute(
        """WITH said AS (
               UPDATE serving SET seen_at = now()
               WHERE seen_at > now() - make_interval(secs => %(gap)s)
                 AND seen_at < now() - make_interval(secs => %(fresh)s) AND slow_until < now())
           SELECT seen_at > now() - make_interval(secs => %(gap)s) OR slow_until >= now(),
                  busy_until > now() FROM serving""",
        {"gap": GAP_SECONDS, "fresh": BEAT_SECONDS / 2},
    ).fetchone()
    is_unbroken, workers_are_busy = row or (False, False)
    if is_unbroken:
        return Beat(0, workers_are_busy)
    row = connection.execute(_RESUME, {"gap": GAP_SECONDS, "soon": RETURN_SECONDS}).fetchone()
    return Beat(0 if row is None else int(row[0]), workers_are_busy)


def note_slow(connection: Connection) -> None:
    """From a web process."""
    query = "UPDATE serving SET slow_until = now() + make_interval(secs => %s)"
    connection.execute(query, [BEHIND_SECONDS])


def note_busy(connection: Connection) -> None:
    """From a worker. It writes only when its last word is about to run out."""
    connection.execute(
        """UPDATE serving SET busy_until = now() + make_interval(secs => %(for)s)
           WHERE busy_until < now() + make_interval(secs => %(for)s) / 2""",
        {"for": BEHIND_SECONDS},
    )


def seconds_unserved(connection: Connection) -> float:
    query = "SELECT coalesce(max(extract(epoch FROM now() - seen_at))::float, 'inf') FROM serving"
    [(seconds,)] = connection.execute(query)
    return float(seconds)


def is_at_ease(connection: Connection) -> bool:
    """Whether the service is serving, and no process has lately said that it is behind."""
    query = """SELECT FROM serving WHERE seen_at > now() - make_interval(secs => %s)
               AND greatest(busy_until, slow_until) < now()"""
    return connection.execute(query, [GAP_SECONDS]).rowcount > 0


def last_ended(connection: Connection) -> datetime | None:
    row = connection.execute("SELECT resumed_at FROM serving").fetchone()
    return None if row is None else row[0]


def granted(
    connection: Connection, table_ids: Sequence[str]
) -> list[tuple[str, datetime, datetime]]:
    """(table_id, the log's deadline, the one granted in its place)."""
    return connection.execute(
        """SELECT table_id, deadline, granted FROM due
           WHERE table_id = ANY (%s::uuid[]) AND granted IS NOT NULL""",
        [list(table_ids)],
    ).fetchall()
