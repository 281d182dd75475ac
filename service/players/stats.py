"""What results add up to: a player's stats and career."""

from typing import Any

from service.db.database import Database
from service.rules.events import AwardKind
from service.rules.games.catalogue import RULESETS
from service.rules.table.seats import MAX_LEVEL


class Stats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player_id: str) -> list[dict[str, Any]]:
        stats: dict[str, dict[str, Any]] = {
            name: {"ruleset": name, "matches": 0, "wins": 0, "rating": None}
            | {"awards": {kind.value: 0 for kind in AwardKind}}
            for name in RULESETS
        }
        with self._database.connection() as connection:
            for ruleset, matches, wins in connection.execute(
                """SELECT ruleset, count(*), count(*) FILTER (WHERE won) FROM results
                   WHERE player_id = %s GROUP BY 1""",
                [player_id],
            ):
                stats[ruleset] |= {"matches": matches, "wins": wins}
            for ruleset, kind, count in connection.execute(
                """SELECT ruleset, kind, count(*) FROM results, unnest(awards) AS kind
                   WHERE player_id = %s GROUP BY 1, 2""",
                [player_id],
            ):
                stats[ruleset]["awards"][kind] = count
            query = "SELECT ruleset, rating FROM ratings WHERE player_id = %s"
            for ruleset, rating in connection.execute(query, [player_id]):
                stats[ruleset]["rating"] = rating
        return list(stats.values())

    def career(self, player_id: str) -> dict[str, dict[str, Any]]:
        """By rule set. A table is made at the player's level, so the best level beaten tells it."""
        with self._database.connection() as connection:
            rows = connection.execute(
                """SELECT name, count(career_level), count(career_level) FILTER (WHERE won),
                          coalesce(max(career_level) FILTER (WHERE won), 0)
                   FROM unnest(%s::text[]) WITH ORDINALITY AS game (name, n)
                   LEFT JOIN results ON ruleset = name AND player_id = %s
                   GROUP BY name, n ORDER BY n""",
                [list(RULESETS), player_id],
            ).fetchall()
        return {
            name: {
                "ruleset": name,
                "level": min(beaten + 1, MAX_LEVEL),
                "completed": beaten == MAX_LEVEL,
                "matches": matches,
                "wins": wins,
            }
            for name, matches, wins, beaten in rows
        }
