"""Making the stored ratings what the results give, while matches go on ending.

The replay holds no lock. Only the players whose rows are in doubt are then written, a few at a
time, under a lock that rated matches wait for. A match that ends meanwhile may have been rated from
a wrong figure, so it puts its players in doubt.
"""

import time
from collections.abc import Generator, Iterator

from doublesix_service.db.columns import columns_of
from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.ratings import rankings, ratings, replay

PLAYERS_AT_ONCE = 50

# If the order has been lost, the logs' own times give it. A void is its log's last event.
_ORDER_THE_REST = f"""
    INSERT INTO rating_order (table_id, is_void)
    SELECT table_id, is_void FROM ({replay.UNORDERED}) AS unordered
    JOIN logs USING (table_id) JOIN events USING (table_id, seq)
    ORDER BY CASE WHEN is_void THEN at ELSE (
        SELECT min(ended_at) FROM results WHERE table_id = unordered.table_id) END, is_void
    ON CONFLICT DO NOTHING"""
_DROP_STRAY_CHANGES = """DELETE FROM rating_changes AS old WHERE NOT EXISTS (
    SELECT FROM results WHERE (table_id, player_id) = (old.table_id, old.player_id) AND rated)"""
_DOUBT = "INSERT INTO doubted SELECT * FROM ({}) AS players ON CONFLICT DO NOTHING"
_TAKE_DOUBTED = """DELETE FROM doubted
    WHERE player_id = ANY (ARRAY (TABLE doubted ORDER BY player_id LIMIT %s)) RETURNING player_id"""


def rebuild_ratings(database: Database) -> Iterator[int]:
    """After each batch, yields how many results and voids it held."""
    for statement in (f"DELETE {replay.FALSE_VOIDS}", _ORDER_THE_REST, _DROP_STRAY_CHANGES):
        database.run(statement)
    with database.transaction() as scratch:
        replay.begin(scratch)
        scratch.execute("CREATE TEMP TABLE doubted (player_id uuid PRIMARY KEY) ON COMMIT DROP")
        reached = yield from _catch_up(database, scratch, 0, doubts=False)
        for query in (replay.MISRATED, rankings.MISRANKED):
            scratch.execute(_DOUBT.format(query))
        reached = yield from _catch_up(database, scratch, reached)
        while scratch.execute("SELECT FROM doubted LIMIT 1").rowcount:
            began = time.monotonic()
            with database.transaction() as live:
                after, reached = reached, _lock(live)
                late = sum(_replayed(live, scratch, after, reached))
                taken = scratch.execute(_TAKE_DOUBTED, [PLAYERS_AT_ONCE + 8 * late]).fetchall()
                _write(live, scratch, [player_id for (player_id,) in taken])
            yield late
            # So that the matches which waited are through before it locks again.
            time.sleep(min(time.monotonic() - began, 1))


def _lock(live: Connection) -> int:
    """The last position. No match can now commit at it, or before it."""
    take_turns(live, ratings.WRITERS)
    [(last,)] = live.execute("SELECT coalesce(max(position), 0) FROM rating_order")
    return int(last)


def _catch_up(
    database: Database, scratch: Connection, after: int, *, doubts: bool = True
) -> Generator[int, None, int]:
    with database.transaction() as live:
        last = _lock(live)
    with database.connection() as live:
        yield from _replayed(live, scratch, after, last, doubts=doubts)
    return last


def _replayed(
    live: Connection, scratch: Connection, after: int, last: int, *, doubts: bool = True
) -> Iterator[int]:
    for steps, changes in replay.replay(scratch, after, last):
        ratings.record(live, changes)
        if doubts:
            players = [change.player_id for change in changes]
            scratch.execute(_DOUBT.format("SELECT unnest(%s::uuid[])"), [players])
        yield steps


def _write(live: Connection, scratch: Connection, player_ids: list[str]) -> None:
    theirs = "WHERE player_id = ANY (%s::uuid[])"
    rows = scratch.execute(f"SELECT * FROM new_ratings {theirs} AND matches > 0", [player_ids])
    live.execute(f"DELETE FROM ratings {theirs}", [player_ids])
    live.execute(
        """INSERT INTO ratings SELECT * FROM unnest(
               %s::uuid[], %s::text[], %s::float[], %s::float[], %s::integer[], %s::integer[])""",
        columns_of(rows, 6),
    )
    rankings.refill(live, player_ids)
