"""Keeping the read model from which leaderboards are read."""

from collections.abc import Sequence

from doublesix_service.db.database import Connection
from doublesix_service.ratings.pools import POOL

_EXPECTED = f"""
    SELECT player_id, ruleset, 'all', list_of(players), rating, matches, rating AS shown, country
    FROM ratings JOIN players ON id = player_id WHERE name IS NOT NULL
    UNION ALL
    SELECT player_id, {POOL}, period_of(unit, now()), list_of(players),
           sum(rating_after - rating_before), count(*), min(rating), min(country)
    FROM results JOIN rating_changes USING (table_id, player_id) JOIN players ON id = player_id
         JOIN LATERAL (SELECT rating FROM ratings WHERE ratings.player_id = id
             AND ratings.ruleset = concat_ws('/', results.ruleset, mode)) AS now ON true,
         unnest(ARRAY['week', 'month']) AS unit
    WHERE NOT voided AND ended_at >= date_trunc(unit, now(), 'UTC') AND name IS NOT NULL
    GROUP BY 1, 2, 3, 4"""
_STORED = """SELECT * FROM rankings
    WHERE period IN ('all', period_of('week', now()), period_of('month', now()))"""
MISRANKED = f"""WITH expected AS ({_EXPECTED}), stored AS ({_STORED})
    SELECT DISTINCT player_id FROM (
        (TABLE expected EXCEPT TABLE stored) UNION (TABLE stored EXCEPT TABLE expected)) AS rows"""


def count(connection: Connection, table_id: str, times: int) -> None:
    """Call it once a match has changed the ratings, or with -1 once that has been taken back."""
    connection.execute(
        f"""INSERT INTO rankings AS old
            SELECT id, {POOL}, period_of(unit, ended_at), list_of(players),
                   CASE unit WHEN 'all' THEN coalesce(rating, 0)
                             ELSE %(times)s * (rating_after - rating_before) END,
                   CASE unit WHEN 'all' THEN coalesce(matches, 0) ELSE %(times)s END,
                   coalesce(rating, 0), country
            FROM results JOIN rating_changes USING (table_id, player_id)
            JOIN players ON id = player_id LEFT JOIN LATERAL (
                SELECT rating, matches FROM ratings WHERE ratings.player_id = id
                  AND ratings.ruleset = concat_ws('/', results.ruleset, mode)) AS now ON true,
            unnest(ARRAY['all', 'month', 'week']) AS unit
            WHERE table_id = %(table)s AND period_of(unit, ended_at) IS NOT NULL
              AND name IS NOT NULL ORDER BY 1, 3
            ON CONFLICT (player_id, pool, period) DO UPDATE SET list = excluded.list,
                score = excluded.score + (old.period <> 'all')::integer * old.score,
                matches = excluded.matches + (old.period <> 'all')::integer * old.matches,
                rating = excluded.rating, country = excluded.country""",
        {"table": table_id, "times": times},
    )
    if times < 0:
        theirs = "player_id = ANY (ARRAY (SELECT player_id FROM results WHERE table_id = %s))"
        connection.execute(f"DELETE FROM rankings WHERE matches <= 0 AND {theirs}", [table_id])
        # The match may be of an earlier week than those whose rows show its players' ratings.
        connection.execute(
            f"""UPDATE rankings SET rating = coalesce((
                    SELECT rating FROM ratings
                    WHERE (ratings.player_id, ruleset) = (rankings.player_id, pool)), rating)
                WHERE {theirs}""",
            [table_id],
        )


def refill(connection: Connection, player_ids: Sequence[str]) -> None:
    theirs, asked = "WHERE player_id = ANY (%(ids)s::uuid[])", {"ids": list(player_ids)}
    connection.execute(f"DELETE FROM rankings {theirs}", asked)
    query = f"INSERT INTO rankings SELECT * FROM ({_EXPECTED}) AS expected {theirs}"
    connection.execute(query, asked, prepare=False)


def tidy(connection: Connection) -> None:
    """Drop some of the weeks and months that are past, and add up the new counts."""
    for unit in ("week", "month"):
        connection.execute(
            """DELETE FROM rankings WHERE (player_id, pool, period) IN (
                   SELECT player_id, pool, period FROM rankings
                   WHERE period > %(unit)s AND period < period_of(%(unit)s, now())
                   ORDER BY period LIMIT 10000 FOR UPDATE SKIP LOCKED)""",
            {"unit": unit},
        )
    connection.execute(
        """WITH old AS (
               DELETE FROM ranking_counts WHERE (period, pool, list, score) IN (
                   SELECT period, pool, list, score FROM ranking_counts WHERE is_new) RETURNING *)
           INSERT INTO ranking_counts SELECT period, pool, list, score, sum(players), false
           FROM old GROUP BY 1, 2, 3, 4 HAVING sum(players) <> 0"""
    )
