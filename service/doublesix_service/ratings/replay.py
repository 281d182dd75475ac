"""Rating every result again, in order.

The running figures are kept in temporary tables, so that the process holds only a batch of them.
"""

from collections.abc import Iterator
from itertools import groupby, starmap
from typing import NamedTuple

from doublesix_service.db.columns import columns_of
from doublesix_service.db.database import Connection
from doublesix_service.ratings import ratings
from doublesix_service.ratings.pools import POOL
from doublesix_service.ratings.ratings import Change
from doublesix_service.ratings.skill import Result, Skill, after_match

STEPS_AT_ONCE = 1000
THE_END = 2**63 - 1

UNORDERED = """SELECT table_id, is_void FROM results, unnest(ARRAY[false, voided]) AS is_void
    WHERE rated EXCEPT SELECT table_id, is_void FROM rating_order"""
FALSE_VOIDS = """FROM rating_order WHERE is_void
    AND EXISTS (SELECT FROM results WHERE table_id = rating_order.table_id AND NOT voided)"""

# Another machine's arithmetic can differ in the last places.
NEAR = "abs(old.{0} - new.{0}) < 1e-6"
MISRATED = f"""SELECT DISTINCT player_id FROM ratings AS old
    FULL JOIN (SELECT * FROM new_ratings WHERE matches > 0) AS new USING (player_id, ruleset)
    WHERE ((old.rating, old.matches) = (new.rating, new.matches)
           AND {NEAR.format("mu")} AND {NEAR.format("sigma")}) IS NOT true"""

_Tally = dict[tuple[str, str], tuple[Skill, int]]
_UNRATED = Skill(), 0


class _Step(NamedTuple):
    position: int
    is_void: bool
    table_id: str
    pool: str
    rules: int


class Replayed(NamedTuple):
    """`changes` are those that the batch made, or took back."""

    steps: int
    changes: list[Change]


def count(connection: Connection) -> int:
    [(steps,)] = connection.execute("SELECT count(*) FROM rating_order")
    return int(steps)


def begin(connection: Connection) -> None:
    """For this transaction, make `new_ratings` and `new_changes`, which `replay` fills."""
    for new, old in (("new_ratings", "ratings"), ("new_changes", "rating_changes")):
        connection.execute(f"CREATE TEMP TABLE {new} (LIKE {old} INCLUDING ALL) ON COMMIT DROP")


def replay(connection: Connection, after: int = 0, last: int = THE_END) -> Iterator[Replayed]:
    """The results and voids between two positions, a batch at a time."""
    while found := connection.execute(
        f"""SELECT position, is_void, table_id, {POOL}, rating_rules, player_id, side, place, rated
            FROM (SELECT * FROM rating_order WHERE position > %s AND position <= %s
                  ORDER BY position LIMIT %s) AS next
            LEFT JOIN results USING (table_id) ORDER BY position, player_id""",
        [after, last, STEPS_AT_ONCE],
    ).fetchall():
        rows = [(_Step(*row[:5]), Result(*row[5:])) for row in found]
        changes = _rate(connection, [(step, result) for step, result in rows if result.player_id])
        after = rows[-1][0].position
        yield Replayed(len({step for step, _ in rows}), changes)


def _rate(connection: Connection, rows: list[tuple[_Step, Result]]) -> list[Change]:
    tally = _tally_of(connection, {(result.player_id, step.pool) for step, result in rows})
    query = "SELECT * FROM new_changes WHERE table_id = ANY (%s::uuid[])"
    voided = connection.execute(query, [[step.table_id for step, _ in rows if step.is_void]])
    changes = {change[:2]: change for change in starmap(Change, voided)}
    for (_, is_void, table_id, pool, rules), match in groupby(rows, key=lambda row: row[0]):
        results = [result for _, result in match]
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
    return list(changes.values())


def _tally_of(connection: Connection, keys: set[tuple[str, str]]) -> _Tally:
    rows = connection.execute(
        """SELECT player, pool, mu, sigma, matches
           FROM unnest(%s::uuid[], %s::text[]) AS wanted (player, pool), LATERAL (
               SELECT * FROM new_ratings WHERE (player_id, ruleset) = (player, pool) LIMIT 1
           ) AS found""",
        columns_of(keys, 2),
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
            columns_of(rows, 6),
        )
