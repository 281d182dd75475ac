"""The stored ratings: changed as each rated match ends, and made again from all results."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice, starmap
from typing import NamedTuple

from doublesix_service.db.database import Connection, Database
from doublesix_service.ratings import rankings
from doublesix_service.ratings.pools import POOL
from doublesix_service.ratings.skill import FIRST_RATING, Result, Skill, after_match

CHANGES_A_WRITE = 5000

_LOCK = "LOCK TABLE ratings IN EXCLUSIVE MODE"
# If the order has been lost, the logs' own times give it. A void is its log's last event.
_ORDER_THE_REST = """
    INSERT INTO rating_order (table_id, is_void)
    SELECT table_id, is_void FROM (
        SELECT table_id, is_void FROM results, unnest(ARRAY[false, voided]) AS is_void WHERE rated
        EXCEPT SELECT table_id, is_void FROM rating_order) AS unordered
    JOIN logs USING (table_id) JOIN events USING (table_id, seq)
    ORDER BY CASE WHEN is_void THEN at ELSE (
        SELECT min(ended_at) FROM results WHERE table_id = unordered.table_id) END, is_void"""

_Tally = dict[tuple[str, str], tuple[Skill, int]]


class Change(NamedTuple):
    table_id: str
    player_id: str
    before: int
    after: int
    mu_change: float | None = None
    sigma_change: float | None = None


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
    # In id order, so that two matches that end at once cannot wait on each other.
    before = {each.player_id: _locked(connection, each.player_id, pool) for each in results}
    connection.execute("INSERT INTO rating_order (table_id) VALUES (%s)", [table_id])
    after = after_match(rules, before, results)
    for player_id, skill in (before | after).items():
        _store(connection, player_id, pool, skill, int(player_id in after))
    _record(connection, _changes(table_id, before, after))
    rankings.count(connection, table_id, 1)


def take_back(connection: Connection, table_id: str) -> None:
    """Subtract what a match did to each skill, and record that this came next."""
    if not (effects := _effects(connection, table_id)):
        return
    for player_id, pool, change in effects:
        skill = _locked(connection, player_id, pool).less(change)
        _store(connection, player_id, pool, skill, -1)
    rankings.count(connection, table_id, -1)
    connection.execute("INSERT INTO rating_order (table_id, is_void) VALUES (%s, true)", [table_id])


def rebuild(database: Database) -> None:
    """Rate every result again, in order. Rated matches wait to end only at its start and finish."""
    tally: _Tally = {}
    with database.transaction() as connection:
        connection.execute(_LOCK)
        connection.execute(_ORDER_THE_REST)
        [(settled,)] = connection.execute("SELECT coalesce(max(position), 0) FROM rating_order")
    with database.transaction() as connection:
        _replay(connection, tally, 0, settled)
        connection.execute(_LOCK)
        _replay(connection, tally, settled, 2**63 - 1)
        connection.execute("DELETE FROM ratings")
        with connection.cursor().copy("COPY ratings FROM STDIN") as copy:
            for key, (skill, matches) in tally.items():
                copy.write_row((*key, *skill, skill.rating, matches))
        rankings.refill(connection)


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


def _replay(connection: Connection, tally: _Tally, first: int, last: int) -> None:
    """The matches and the voids between two positions."""
    voids = connection.execute(
        """SELECT position, table_id FROM rating_order
           WHERE is_void AND position > %s AND position <= %s ORDER BY 1""",
        [first, last],
    )
    for position, table_id in voids.fetchall():
        _record(connection, _rated_again(connection, tally, first, position))
        for player_id, pool, change in _effects(connection, table_id):
            skill, matches = tally.pop((player_id, pool))
            if matches > 1:
                tally[player_id, pool] = skill.less(change), matches - 1
        first = position
    _record(connection, _rated_again(connection, tally, first, last))


def _rated_again(connection: Connection, tally: _Tally, first: int, last: int) -> Iterator[Change]:
    with connection.cursor("rated_results") as rows:
        rows.execute(
            f"""SELECT table_id, {POOL}, rating_rules, player_id, side, place, rated
               FROM rating_order JOIN results USING (table_id)
               WHERE NOT is_void AND position > %s AND position <= %s
               ORDER BY position, player_id""",
            [first, last],
        )
        for (table_id, pool, rules), match in groupby(rows, key=lambda row: row[:3]):
            results = [Result(*row[3:]) for row in match]
            old = {r.player_id: tally.get((r.player_id, pool), (Skill(), 0)) for r in results}
            before = {player_id: skill for player_id, (skill, _) in old.items()}
            after = after_match(rules, before, results)
            for player_id, skill in after.items():
                tally[player_id, pool] = skill, old[player_id][1] + 1
            yield from _changes(table_id, before, after)


def _changes(
    table_id: str, before: Mapping[str, Skill], after: Mapping[str, Skill]
) -> Iterator[Change]:
    for player_id, skill in after.items():
        old = before[player_id]
        yield Change(table_id, player_id, old.rating, skill.rating, *skill.less(old))


def _record(connection: Connection, changes: Iterator[Change]) -> None:
    while batch := list(islice(changes, CHANGES_A_WRITE)):
        connection.execute(
            """INSERT INTO rating_changes
               SELECT * FROM unnest(%s::uuid[], %s::uuid[], %s::integer[], %s::integer[],
                                    %s::float[], %s::float[])
               ON CONFLICT (table_id, player_id) DO UPDATE
               SET rating_before = excluded.rating_before, rating_after = excluded.rating_after,
                   mu_change = excluded.mu_change, sigma_change = excluded.sigma_change""",
            list(map(list, zip(*batch, strict=True))),
        )
