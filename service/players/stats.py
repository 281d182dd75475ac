"""What results add up to: a player's stats and career, and the leaderboards."""

import re
from typing import Any

from api_spec.names import shown
from service.ledger.database import Database
from service.ledger.ids import NO_ID, is_id
from service.ledger.pages import BadCursor, Listing, Paging
from service.rules.events import AwardKind
from service.rules.games.catalogue import RULESETS
from service.rules.table.seats import MAX_LEVEL

_ABOVE_ANY_RATING = 10**9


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

    def leaderboard(self, ruleset: str, paging: Paging, *, of_bots: bool) -> Listing:
        cursor = paging.cursor or f"0_{_ABOVE_ANY_RATING}_{NO_ID}"
        parts = re.fullmatch(r"([0-9]{1,10})_(-?[0-9]{1,10})_(.*)", cursor)
        if not parts or not is_id(parts[3]):
            raise BadCursor
        with self._database.connection() as connection:
            rows = connection.execute(
                """SELECT player_id, name, rating, matches
                   FROM ratings JOIN players ON players.id = player_id
                   WHERE ruleset = %s AND (rating, player_id) < (%s::bigint, %s)
                     AND name IS NOT NULL AND NOT banned AND (maker_id IS NOT NULL) = %s
                   ORDER BY rating DESC, player_id DESC LIMIT %s""",
                [ruleset, int(parts[2]), parts[3], of_bots, paging.limit + 1],
            ).fetchall()
        fields = ("rank", "player_id", "name", "rating", "matches")
        ranked = enumerate(rows[: paging.limit], int(parts[1]) + 1)
        items = [dict(zip(fields, (rank, *row), strict=True)) for rank, row in ranked]
        items = [item | {"name": shown(item["name"])} for item in items]
        more = len(rows) > paging.limit
        following = "{rank}_{rating}_{player_id}".format(**items[-1]) if more else None
        return {"items": items, "next": following}
