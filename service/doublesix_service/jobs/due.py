"""Work that must happen, as rows that are committed with whatever caused it.

Each table that is not over has one row. A job that belongs to no table has one too, with its own
id as `table_id`. The row is the source of truth, and a Celery message only wakes a worker.

Whatever waits for several rows takes them in the order of `table_id`, so nothing deadlocks.
"""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

import orjson

from doublesix_service.db.database import Connection
from doublesix_service.db.pages import Paging
from doublesix_service.jobs.outages import FELL_WHILE_SERVING

LEASE_SECONDS = 10
BATCH = 32
CONSIDERED = 1000
# Each other row that an owner has waiting puts all of theirs back by this much.
SHARE_SECONDS = 0.25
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
    `seconds`, `at` is the deadline of a turn of that length. Workers share their time fairly
    between each `owner`, and take work that `is_slow` one at a time.
    """

    lane: Lane
    at: str | None = None
    awaits: str | None = None
    calls: bool = False
    seconds: int | None = None
    owner: str | None = None
    is_slow: bool = False


WORK_COLUMNS = """lane text, at timestamptz, awaits uuid, calls boolean, seconds integer,
    owner uuid, is_slow boolean"""

_INSERT_WORK = """
    INSERT INTO due (
        table_id, seq, lane, awaits, owner, is_slow, due_at, seconds, deadline, call_at)
    SELECT table_id, seq, lane, awaits, owner, is_slow, coalesce(at, now()), seconds,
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
        owner = excluded.owner, is_slow = excluded.is_slow"""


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
    is_alone: bool


class Leased(NamedTuple):
    """`has_more` is whether due work was left, and `late_owners` how many had waited long."""

    jobs: list[Job]
    has_more: bool = False
    late_owners: int = 0


def enqueue(connection: Connection, kind: str, subject: str, seconds: float = 0) -> None:
    """Ask for a job, in the transaction that makes it necessary. The sweeper sends it when due.

    Asking again while it waits makes no second job, and while it runs makes it run once more.
    """
    connection.execute(
        """INSERT INTO due (table_id, seq, lane, kind, subject, due_at)
           VALUES (gen_random_uuid(), 1, %s, %s, %s, now() + make_interval(secs => %s))
           ON CONFLICT (kind, subject) WHERE subject IS NOT NULL DO UPDATE
           SET seq = due.seq + 1, attempts = 0, due_at = excluded.due_at""",
        [Lane.JOBS.value, kind, subject, seconds],
    )


def ask(connection: Connection, kind: str, subject: str, lane: Lane, owner: str) -> Due | None:
    """As `enqueue`, for a job whose answer is kept. None if it was asked for already."""
    row = connection.execute(
        """INSERT INTO due (table_id, seq, lane, kind, subject, owner, due_at)
           VALUES (gen_random_uuid(), 1, %s, %s, %s, %s, now())
           ON CONFLICT (kind, subject) WHERE subject IS NOT NULL DO NOTHING RETURNING table_id""",
        [lane.value, kind, subject, owner],
    ).fetchone()
    return Due(row[0], 1, lane) if row else None


def count_asked(connection: Connection, kind: str, owner: str) -> int:
    query = "SELECT count(*) FROM due WHERE kind = %s AND subject IS NOT NULL AND owner = %s"
    [(count,)] = connection.execute(query, [kind, owner])
    return int(count)


_IS_DUE = f"due_at <= now() AND {FELL_WHILE_SERVING}"

# A row that was tried before comes alone, in case it is what brought its worker down.
# The commit does not wait for the disk, as a lease that a crash forgets does no harm.
_LEASE = f"""
    WITH oldest AS (
        SELECT table_id, due_at, coalesce(owner, table_id) AS owner,
               is_slow OR attempts > 0 OR kind <> '{TABLE}' AS is_alone
        FROM due WHERE lane = %(lane)s AND {_IS_DUE} ORDER BY due_at LIMIT {CONSIDERED}
    ), ranked AS (
        SELECT table_id, is_alone, row_number() OVER (PARTITION BY is_alone ORDER BY turn) AS place
        FROM (SELECT *, due_at + interval '{SHARE_SECONDS} seconds'
                            * count(*) OVER (PARTITION BY owner) AS turn FROM oldest) AS shared
    ), free AS (
        SELECT table_id FROM due WHERE {_IS_DUE} AND table_id = ANY (ARRAY (
            SELECT table_id FROM ranked WHERE place <= CASE WHEN is_alone THEN 1 ELSE {BATCH} END))
        FOR UPDATE SKIP LOCKED)
    UPDATE due SET attempts = attempts + 1, due_at = now() + interval '{LEASE_SECONDS} seconds'
    WHERE table_id = ANY (ARRAY (TABLE free))
    RETURNING table_id, seq, kind, coalesce(subject, ''), attempts,
        is_slow OR attempts > 1 OR kind <> '{TABLE}', (SELECT count(*) FROM oldest),
        (SELECT count(DISTINCT owner) FROM oldest
         WHERE due_at < now() - make_interval(secs => %(late)s)),
        (SELECT set_config('synchronous_commit', 'off', true))"""


def lease(connection: Connection, lane: str, late_seconds: float | None = None) -> Leased:
    """Take for a while a batch of the lane's quick work, and one piece that must come alone."""
    rows = connection.execute(_LEASE, {"lane": str(lane), "late": late_seconds}).fetchall()
    if not rows:
        return Leased([])
    waiting, late_owners, _ = rows[0][-3:]
    return Leased([Job(*row[:-3]) for row in rows], waiting > len(rows), late_owners)


def settle(connection: Connection, job: Job, again_in: float | None) -> None:
    """The job is done, or is to run again after so many seconds."""
    if again_in is None:
        connection.execute("DELETE FROM due WHERE table_id = %s AND seq = %s", [job.id, job.seq])
    else:
        connection.execute(
            """UPDATE due SET due_at = now() + make_interval(secs => %s), attempts = %s
               WHERE table_id = %s AND seq = %s""",
            [again_in, job.attempt, job.id, job.seq],
        )


def give_back(connection: Connection, job: Job) -> None:
    """As if it had never been taken, but not at once, or the same worker would take it again."""
    settle(connection, job._replace(attempt=job.attempt - 1), 0.2)


def overdue(connection: Connection) -> dict[Due, float]:
    """Each lane's oldest work that no worker has taken, and the seconds since it fell due."""
    rows = connection.execute(
        f"""SELECT table_id, seq, name, extract(epoch FROM now() - due_at)::float
            FROM unnest(ARRAY {[lane.value for lane in Lane]}) AS lanes (name), LATERAL (
                SELECT * FROM due WHERE lane = name AND {_IS_DUE}
                ORDER BY due_at LIMIT 1) AS oldest"""
    )
    return {Due(table_id, seq, Lane(lane)): seconds for table_id, seq, lane, seconds in rows}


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
