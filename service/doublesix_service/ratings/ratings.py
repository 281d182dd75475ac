"""The stored ratings: changed as each rated match ends, and taken back if it is voided."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import starmap
from typing import NamedTuple

from doublesix_service.db.columns import columns_of
from doublesix_service.db.database import Connection, take_turns
from doublesix_service.ratings import rankings
from doublesix_service.ratings.pools import POOL
from doublesix_service.ratings.skill import FIRST_RATING, Result, Skill, after_match

# Not a lock of the table, which would wait for autovacuum with every match behind it.
WRITERS = "ratings"


class Change(NamedTuple):
    table_id: str
    player_id: str
    before: int
    after: int
    mu_change: float = 0
    sigma_change: float = 0


def apply(connection: Connection, table_id: str) -> None:
    """Rate a table's results, if any is rated, and record that they came next."""
    rows = connection.execute(
        f"""SELECT {POOL}, rating_rules, player_id, side, place, rated FROM results
           WHERE table_id = %s ORDER BY player_id""",
        [table_id],
    ).fetchall()
    results = [Result(*row[2:]) for row in rows]
    if not any(result.rated for result in results):
        return
    pool, rules = rows[0][:2]
    _wait_for_any_rebuild(connection)
    # In id order, so that two matches that end at once cannot wait on each other.
    before = {each.player_id: _locked(connection, each.player_id, pool) for each in results}
    connection.execute("INSERT INTO rating_order (table_id) VALUES (%s)", [table_id])
    after = after_match(rules, before, results)
    for player_id, skill in (before | after).items():
        _store(connection, player_id, pool, skill, int(player_id in after))
    record(connection, changes_from(table_id, before, after))
    rankings.count(connection, table_id, 1)


def take_back(connection: Connection, table_id: str) -> None:
    """Subtract what a match did to each skill, and record that this came next."""
    _wait_for_any_rebuild(connection)
    if not (effects := _effects(connection, table_id)):
        return
    for player_id, pool, change in effects:
        skill = _locked(connection, player_id, pool).less(change)
        _store(connection, player_id, pool, skill, -1)
    rankings.count(connection, table_id, -1)
    connection.execute("INSERT INTO rating_order (table_id, is_void) VALUES (%s, true)", [table_id])


def rating_of(connection: Connection, player_id: str, pool: str) -> int:
    query = "SELECT rating FROM ratings WHERE player_id = %s AND ruleset = %s"
    row = connection.execute(query, [player_id, pool]).fetchone()
    return FIRST_RATING if row is None else int(row[0])


def changes_at(connection: Connection, table_ids: Sequence[str]) -> dict[str, list[Change]]:
    changes: dict[str, list[Change]] = {table_id: [] for table_id in table_ids}
    query = """SELECT table_id, player_id, rating_before, rating_after FROM rating_changes
               WHERE table_id = ANY (%s::uuid[])"""
    for change in starmap(Change, connection.execute(query, [list(table_ids)])):
        changes[change.table_id].append(change)
    return changes


def _wait_for_any_rebuild(connection: Connection) -> None:
    take_turns(connection, WRITERS, shared=True)


def _locked(connection: Connection, player_id: str, pool: str) -> Skill:
    """A newcomer gets a row with no matches, so that there is one to lock."""
    [skill] = connection.execute(
        """INSERT INTO ratings AS old VALUES (%s, %s, %s, %s, %s, 0)
           ON CONFLICT (player_id, ruleset) DO UPDATE SET matches = old.matches
           RETURNING mu, sigma""",
        [player_id, pool, *Skill(), FIRST_RATING],
    )
    return Skill(*skill)


def _store(connection: Connection, player_id: str, pool: str, skill: Skill, matches: int) -> None:
    """With so many more matches. A player who is left with none has no rating."""
    where, whose = "WHERE player_id = %s AND ruleset = %s", [player_id, pool]
    [(total,)] = connection.execute(
        f"""UPDATE ratings SET mu = %s, sigma = %s, rating = %s, matches = matches + %s
            {where} RETURNING matches""",
        [*skill, skill.rating, matches, *whose],
    )
    if total <= 0:
        connection.execute(f"DELETE FROM ratings {where}", whose)


def _effects(connection: Connection, table_id: str) -> list[tuple[str, str, Skill]]:
    """Whose skill a match changed, in which pool, and by how much."""
    rows = connection.execute(
        f"""SELECT player_id, {POOL}, mu_change, sigma_change
           FROM results JOIN rating_changes USING (table_id, player_id)
           WHERE table_id = %s AND rated ORDER BY player_id""",
        [table_id],
    )
    return [(player_id, pool, Skill(mu, sigma)) for player_id, pool, mu, sigma in rows]


def changes_from(
    table_id: str, before: Mapping[str, Skill], after: Mapping[str, Skill]
) -> Iterator[Change]:
    for player_id, skill in after.items():
        old = before[player_id]
        yield Change(table_id, player_id, old.rating, skill.rating, *skill.less(old))


def record(connection: Connection, changes: Iterable[Change], into: str = "rating_changes") -> None:
    connection.execute(
        f"""INSERT INTO {into} AS old SELECT * FROM unnest(
                %s::uuid[], %s::uuid[], %s::integer[], %s::integer[], %s::float[], %s::float[])
            ON CONFLICT (table_id, player_id) DO UPDATE
            SET rating_before = excluded.rating_before, rating_after = excluded.rating_after,
                mu_change = excluded.mu_change, sigma_change = excluded.sigma_change
            WHERE old IS DISTINCT FROM excluded""",
        columns_of(changes, len(Change._fields)),
    )
