"""What results add up to: a player's stats and career."""

from collections.abc import Sequence
from typing import Any

from doublesix_service.db.database import Database
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.table.seats import MAX_LEVEL


class Stats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, player_id: str, games: Sequence[str]) -> list[dict[str, Any]]:
        stats: dict[str, dict[str, Any]] = {
            name: {"ruleset": name, "matches": 0, "wins": 0, "rating": None}
            | {"awards": dict.fromkeys(map(str, RULESETS[name]().parts.awards), 0)}
            for name in games
        }
        where, whose = "WHERE player_id = %s AND ruleset = ANY (%s)", [player_id, list(games)]
        with self._database.connection() as connection:
            for ruleset, matches, wins in connection.execute(
                f"""SELECT ruleset, count(*), count(*) FILTER (WHERE won) FROM results
                    {where} AND NOT voided GROUP BY 1""",
                whose,
            ):
                stats[ruleset] |= {"matches": matches, "wins": wins}
            for ruleset, kind, count in connection.execute(
                f"""SELECT ruleset, kind, count(*) FROM results, unnest(awards) AS kind
                    {where} AND NOT voided GROUP BY 1, 2""",
                whose,
            ):
                stats[ruleset]["awards"][kind] = count
            query = f"SELECT ruleset, rating FROM ratings {where}"
            for ruleset, rating in connection.execute(query, whose):
                stats[ruleset]["rating"] = rating
        return list(stats.values())

    def career(self, player_id: str, games: Sequence[str]) -> list[dict[str, Any]]:
        """A table is made at the player's level, so the best level beaten tells it."""
        rows = self._database.run(
            """SELECT name, count(career_level), count(career_level) FILTER (WHERE won),
                      coalesce(max(career_level) FILTER (WHERE won), 0)
               FROM unnest(%s::text[]) WITH ORDINALITY AS game (name, n)
               LEFT JOIN results ON ruleset = name AND player_id = %s AND NOT voided
               GROUP BY name, n ORDER BY n""",
            [list(games), player_id],
        )
        return [
            {
                "ruleset": name,
                "level": min(beaten + 1, MAX_LEVEL),
                "completed": beaten == MAX_LEVEL,
                "matches": matches,
                "wins": wins,
            }
            for name, matches, wins, beaten in rows
        ]
