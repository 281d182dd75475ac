"""Work that must happen, as rows that are committed with whatever caused it.

Each table that is not over has one row. A job that belongs to no table has one too, with its own
id as `table_id`. The row is the source of truth, and a Celery message only wakes a worker.

Whatever waits for several rows takes them in the order of `table_id`, so nothing deadlocks.
"""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

import orjson

from service.db.database import Connection
from service.db.pages import Paging
from service.jobs.outages import FELL_WHILE_SERVING

REMIND_SECONDS = 3
LEASE_SECONDS = 10
FALLEN_A_SWEEP = 1000
REMINDERS_A_SWEEP = 20
CALLS_TOPIC = "calls"
TABLE = "table"


class Lane(StrEnum):
    """Each lane has its own queue and workers, so that no lane's work can delay another's."""

    TURNS = auto()
    BACKGROUND = auto()
    JOBS = auto()


class Work(NamedTuple):
    """Due `at` a time, or else at once. `awaits` is the player whose move would forestall it.

    With `calls`, that player is an HTTP bot, to be called at once if it has a URL. With
    `seconds`, `at` is the deadline of a turn of that length.
    """

    lane: Lane
    at: str | None = None
    awaits: str | None = None
    calls: bool = False
    seconds: int | None = None


WORK_COLUMNS = "lane text, at timestamptz, awaits uuid, calls boolean, seconds integer"

# Work that is due at once is nudged by whoever made it, and the sweeper only reminds.
_INSERT_WORK = f"""
    INSERT INTO due (table_id, seq, lane, awaits, due_at, remind_at, seconds, deadline, call_at)
    SELECT table_id, seq, lane, awaits, coalesce(at, now()),
           coalesce(at, now() + interval '{REMIND_SECONDS} seconds'), seconds,
           CASE WHEN seconds IS NOT NULL THEN at END,
           (SELECT now() FROM http_bots
            WHERE moved.calls AND player_id = awaits AND webhook_url IS NOT NULL)
    FROM moved WHERE lane IS NOT NULL ORDER BY table_id"""

# These two are parts of an append. One that leaves the same turn running keeps what it was granted.
_GRANTED = "CASE WHEN due.deadline = excluded.deadline THEN due.granted END"
CLEAR_WORK = """DELETE FROM due
    WHERE table_id = ANY (ARRAY (SELECT table_id FROM moved WHERE lane IS NULL))"""
REPLACE_WORK = f"""{_INSERT_WORK}
    ON CONFLICT (table_id) DO UPDATE SET seq = excluded.seq, lane = excluded.lane, attempts = 0,
        awaits = excluded.awaits, call_at = excluded.call_at, seconds = excluded.seconds,
        deadline = excluded.deadline, granted = {_GRANTED},
        due_at = coalesce({_GRANTED}, excluded.due_at),
        remind_at = coalesce({_GRANTED}, excluded.remind_at)"""


def restore(connection: Connection, table_id: str, seq: int, work: Work) -> None:
    """Put back a row that is missing. One that is there keeps its lease and any grant."""
    connection.execute(
        f"""WITH moved AS (SELECT * FROM json_to_record(%s::json)
                           AS work (table_id uuid, seq integer, {WORK_COLUMNS}))
            {_INSERT_WORK} ON CONFLICT (table_id) DO UPDATE
            SET awaits = excluded.awaits, seconds = excluded.seconds,
                deadline = excluded.deadline""",
        [orjson.dumps(work._asdict() | {"table_id": table_id, "seq": seq}).decode()],
    )


def awaiting(connection: Connection, player_id: str, paging: Paging) -> list[tuple[Any, ...]]:
    """(due_at, table_id) of the tables that wait for this player, the soonest first."""
    return connection.execute(
        """SELECT due_at, table_id FROM due
           WHERE awaits = %(player)s AND (due_at, table_id) > (%(after_time)s, %(after_id)s)
           ORDER BY 1, 2 LIMIT %(limit)s""",
        paging.parameters() | {"player": player_id},
    ).fetchall()


class Due(NamedTuple):
    table_id: str
    seq: int
    lane: Lane


class Job(NamedTuple):
    """A row whose lease is held. One of the kind `TABLE` has its table's id, and no `subject`."""

    id: str
    seq: int
    kind: str
    subject: str
    attempt: int


def enqueue(connection: Connection, kind: str, subject: str, seconds: float = 0) -> None:
    """Ask for a job, in the transaction that makes it necessary. The sweeper sends it when due.

    Asking again while it waits makes no second job, and while it runs makes it run once more.
    """
    connection.execute(
        """INSERT INTO due (table_id, seq, lane, kind, subject, due_at, remind_at)
           SELECT gen_random_uuid(), 1, %s, %s, %s, at, at
           FROM (SELECT now() + make_interval(secs => %s) AS at) AS start
           ON CONFLICT (kind, subject) WHERE subject IS NOT NULL DO UPDATE
           SET seq = due.seq + 1, attempts = 0, due_at = excluded.due_at,
               remind_at = excluded.remind_at""",
        [Lane.JOBS.value, kind, subject, seconds],
    )


def lease(connection: Connection, job_id: str, seq: int) -> Job | None:
    """Take the work for a while. None if it is not due, is done or is another's."""
    row = connection.execute(
        f"""UPDATE due SET attempts = attempts + 1, due_at = lease.until, remind_at = lease.until
           FROM (SELECT now() + make_interval(secs => %s) AS until) AS lease
           WHERE table_id = %s AND seq = %s AND due_at <= now() AND {FELL_WHILE_SERVING}
           RETURNING table_id, seq, kind, coalesce(subject, ''), attempts""",
        [LEASE_SECONDS, job_id, seq],
    ).fetchone()
    return None if row is None else Job(*row)


def settle(connection: Connection, job: Job, again_in: float | None) -> None:
    """The job is done, or is to run again after so many seconds."""
    if again_in is None:
        connection.execute("DELETE FROM due WHERE table_id = %s AND seq = %s", [job.id, job.seq])
    else:
        connection.execute(
            """UPDATE due SET due_at = retry.at, remind_at = retry.at, attempts = %s
               FROM (SELECT now() + make_interval(secs => %s) AS at) AS retry
               WHERE table_id = %s AND seq = %s""",
            [job.attempt, again_in, job.id, job.seq],
        )


def give_back(connection: Connection, job: Job) -> None:
    """For the next sweep to send again, as if it had never been taken."""
    settle(connection, job._replace(attempt=job.attempt - 1), 0)


def take_overdue(connection: Connection) -> list[Due]:
    """Work to send now. Each row goes to one sweeper, and then rests a while.

    Work that was sent before is rationed: if it is only waiting in a long queue, sending all of it
    again would make that queue longer for ever.
    """
    rows = connection.execute(
        f"""WITH fallen AS (
               SELECT table_id FROM due
               WHERE remind_at <= now() AND remind_at = due_at AND {FELL_WHILE_SERVING}
               ORDER BY remind_at LIMIT %(fallen)s FOR UPDATE SKIP LOCKED
           ), sent_before AS (
               SELECT table_id FROM unnest(%(lanes)s::text[]) AS lanes (name), LATERAL (
                   SELECT table_id FROM due
                   WHERE remind_at <= now() AND lane = name AND {FELL_WHILE_SERVING}
                   ORDER BY remind_at LIMIT %(reminders)s FOR UPDATE SKIP LOCKED) AS oldest)
           UPDATE due SET remind_at = now() + make_interval(secs => %(rest)s)
           WHERE table_id = ANY (ARRAY (TABLE fallen UNION TABLE sent_before))
           RETURNING table_id, seq, lane""",
        {
            "fallen": FALLEN_A_SWEEP,
            "reminders": REMINDERS_A_SWEEP,
            "lanes": [lane.value for lane in Lane],
            "rest": REMIND_SECONDS,
        },
    )
    return [Due(table_id, seq, Lane(lane)) for table_id, seq, lane in rows]


def oldest_overdue(connection: Connection) -> dict[str, float]:
    """Seconds, by lane."""
    rows = connection.execute(
        f"""SELECT lane, extract(epoch FROM now() - min(due_at))::float FROM due
            WHERE remind_at <= now() + make_interval(secs => %s) AND due_at <= now()
              AND {FELL_WHILE_SERVING} GROUP BY lane""",
        [REMIND_SECONDS],
    )
    return {lane.value: 0.0 for lane in Lane} | dict(rows.fetchall())


def call_where_awaited(connection: Connection, bot_id: str | None = None) -> None:
    """For a bot that has just been given a URL, or for all, in case a move raced with that."""
    connection.execute(
        """UPDATE due SET call_at = now() WHERE table_id = ANY (ARRAY (
               SELECT table_id FROM due JOIN http_bots ON awaits = player_id
               WHERE player_id = coalesce(%s, player_id) AND webhook_url IS NOT NULL
                 AND call_at IS NULL
               ORDER BY table_id FOR UPDATE OF due))""",
        [bot_id],
    )


def give_back_call(connection: Connection, table_id: str) -> None:
    """Not quite at once, or the caller that cannot make it would take it again without a pause."""
    connection.execute(
        """UPDATE due SET call_at = now() + interval '200 milliseconds'
           WHERE table_id = %s AND call_at IS NOT NULL""",
        [table_id],
    )


def lease_calls(
    connection: Connection, under_way: Mapping[str, int], each: int, most: int
) -> list[tuple[Any, ...]]:
    """(table_id, bot_id) of calls to make now: each bot's oldest, and every bot's first first.

    A bot that no longer has a URL is asked for once more, and then left to pull.
    """
    return connection.execute(
        """WITH ranked AS (
               SELECT table_id, call_at, row_number() OVER (PARTITION BY awaits ORDER BY call_at)
                   + coalesce((%(under_way)s::jsonb ->> awaits::text)::integer, 0) AS place
               FROM due WHERE call_at <= now()
           ), free AS (
               SELECT table_id FROM due WHERE call_at <= now() AND table_id = ANY (ARRAY (
                   SELECT table_id FROM ranked WHERE place <= %(each)s
                   ORDER BY place, call_at LIMIT %(most)s))
               FOR UPDATE SKIP LOCKED)
           UPDATE due SET call_at = (
               SELECT now() + make_interval(secs => %(lease)s) FROM http_bots
               WHERE player_id = awaits AND webhook_url IS NOT NULL)
           WHERE table_id = ANY (ARRAY (TABLE free)) RETURNING table_id, awaits""",
        {
            "under_way": orjson.dumps(under_way).decode(),
            "each": each,
            "most": most,
            "lease": LEASE_SECONDS,
        },
    ).fetchall()
