"""Rating every result again, in order.

The running figures are kept in temporary tables, so that the process holds only a batch of them.
"""

from collections.abc import Iterator
from itertools import groupby, starmap
from typing import Any

from doublesix_service.db.database import Connection, Database
from doublesix_service.ratings import rankings, ratings
from doublesix_service.ratings.pools import POOL
from doublesix_service.ratings.ratings import Change
from doublesix_service.ratings.skill import Result, Skill, after_match

STEPS_AT_ONCE = 1000
THE_END = 2**63 - 1

_LOCK = "LOCK TABLE ratings IN EXCLUSIVE MODE"
UNORDERED = """SELECT table_id, is_void FROM results, unnest(ARRAY[false, voided]) AS is_void
    WHERE rated EXCEPT SELECT table_id, is_void FROM rating_order"""
FALSE_VOIDS = """FROM rating_order WHERE is_void
    AND EXISTS (SELECT FROM results WHERE table_id = rating_order.table_id AND NOT voided)"""
# If the order has been lost, the logs' own times give it. A void is its log's last event.
_ORDER_THE_REST = f"""
    INSERT INTO rating_order (table_id, is_void)
    SELECT table_id, is_void FROM ({UNORDERED}) AS unordered
    JOIN logs USING (table_id) JOIN events USING (table_id, seq)
    ORDER BY CASE WHEN is_void THEN at ELSE (
        SELECT min(ended_at) FROM results WHERE table_id = unordered.table_id) END, is_void"""

_Tally = dict[tuple[str, str], tuple[Skill, int]]
_UNRATED = Skill(), 0


def count(connection: Connection) -> int:
    [(steps,)] = connection.execute("SELECT count(*) FROM rating_order")
    return int(steps)


def rebuilding(database: Database) -> Iterator[int]:
    """Yields as `replay` does. Rated matches wait to end only at its start and its finish."""
    with database.transaction() as connection:
        connection.execute(_LOCK)
        connection.execute(f"DELETE {FALSE_VOIDS}")
        connection.execute(_ORDER_THE_REST)
        [(settled,)] = connection.execute("SELECT coalesce(max(position), 0) FROM rating_order")
    with database.transaction() as connection:
        begin(connection)
        yield from replay(connection, 0, settled)
        _keep_changes(connection, 0)
        connection.execute(
            """DELETE FROM rating_changes AS old WHERE NOT EXISTS (SELECT FROM results
               WHERE (table_id, player_id) = (old.table_id, old.player_id) AND rated)"""
        )
        connection.execute(_LOCK)
        late = sum(replay(connection, settled))
        _keep_changes(connection, settled)
        connection.execute("DELETE FROM ratings")
        connection.execute("INSERT INTO ratings SELECT * FROM new_ratings WHERE matches > 0")
        rankings.refill(connection)
    yield late


def rebuild(database: Database) -> None:
    sum(rebuilding(database))


def begin(connection: Connection) -> None:
    """For this transaction, make `new_ratings` and `new_changes`, which `replay` fills."""
    for new, old in (("new_ratings", "ratings"), ("new_changes", "rating_changes")):
        connection.execute(f"CREATE TEMP TABLE {new} (LIKE {old} INCLUDING ALL) ON COMMIT DROP")


def replay(connection: Connection, after: int = 0, last: int = THE_END) -> Iterator[int]:
    """The results and voids between two positions. After each batch, yields how many it held."""
    while rows := connection.execute(
        f"""SELECT position, is_void, table_id, {POOL}, rating_rules, player_id, side, place, rated
            FROM (SELECT * FROM rating_order WHERE position > %s AND position <= %s
                  ORDER BY position LIMIT %s) AS next
            LEFT JOIN results USING (table_id) ORDER BY position, player_id""",
        [after, last, STEPS_AT_ONCE],
    ).fetchall():
        _rate(connection, [row for row in rows if row[5]])
        after = rows[-1][0]
        yield len({row[0] for row in rows})


def _rate(connection: Connection, rows: list[tuple[Any, ...]]) -> None:
    tally = _tally_of(connection, {(row[5], row[3]) for row in rows})
    query = "SELECT * FROM new_changes WHERE table_id = ANY (%s::uuid[])"
    voided = connection.execute(query, [[row[2] for row in rows if row[1]]])
    changes = {change[:2]: change for change in starmap(Change, voided)}
    for (_, is_void, table_id, pool, rules), match in groupby(rows, key=lambda row: row[:5]):
        results = [Result(*row[5:]) for row in match]
        old = {each.player_id: tally.get((each.player_id, pool), _UNRATED) for each in results}
        if is_void:
            for player_id, (skill, matches) in old.items():
                if change := changes.get((table_id, player_id)):
                    less = skill.less(Skill(change.mu_change, change.sigma_change)), matches - 1
                    tally[player_id, pool] = less if matches > 1 else _UNRATED
            continue
        before = {player_id: skill for player_id, (skill, _) in old.items()}
        after = after_match(rules, before, results)
        for player_id, skill in after.items():
            tally[player_id, pool] = skill, old[player_id][1] + 1
        changes |= {change[:2]: change for change in ratings.changes_from(table_id, before, after)}
    ratings.record(connection, changes.values(), into="new_changes")
    _keep_tally(connection, tally)


def _tally_of(connection: Connection, keys: set[tuple[str, str]]) -> _Tally:
    rows = connection.execute(
        """SELECT player, pool, mu, sigma, matches
           FROM unnest(%s::uuid[], %s::text[]) AS wanted (player, pool), LATERAL (
               SELECT * FROM new_ratings WHERE (player_id, ruleset) = (player, pool) LIMIT 1
           ) AS found""",
        [[player_id for player_id, _ in keys], [pool for _, pool in keys]],
    )
    return {
        (player, pool): (Skill(mu, sigma), matches) for player, pool, mu, sigma, matches in rows
    }


def _keep_tally(connection: Connection, tally: _Tally) -> None:
    if rows := [(*key, *skill, skill.rating, matches) for key, (skill, matches) in tally.items()]:
        connection.execute(
            """INSERT INTO new_ratings SELECT * FROM unnest(
                   %s::uuid[], %s::text[], %s::float[], %s::float[], %s::integer[], %s::integer[])
               ON CONFLICT (player_id, ruleset) DO UPDATE SET mu = excluded.mu,
                   sigma = excluded.sigma, rating = excluded.rating, matches = excluded.matches""",
            list(map(list, zip(*rows, strict=True))),
        )


def _keep_changes(connection: Connection, after: int) -> None:
    connection.execute(
        f"""INSERT INTO rating_changes SELECT * FROM new_changes WHERE table_id IN (
                SELECT table_id FROM rating_order WHERE position > %s AND NOT is_void)
            {ratings.REPLACING_CHANGES}""",
        [after],
    )
