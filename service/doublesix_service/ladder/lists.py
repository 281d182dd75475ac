"""The ladder of a game, and the directory of the bots that play anyone."""

from datetime import datetime
from typing import Any

from doublesix_api_spec.names import name_shown
from doublesix_service.db.database import Database
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ladder.performance import LEVEL_RATINGS
from doublesix_service.players.http_bots import is_online

MOST_RUNGS = 1000

_LISTED = "FROM http_bots JOIN players ON id = player_id"
_MAKER = "(SELECT name FROM players AS maker WHERE maker.id = players.maker_id)"


class BotLists:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ladder(self, ruleset: str, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            rows = connection.execute(
                f"""SELECT id, name, {_MAKER}, rating, deviation, matches, {is_online()} {_LISTED}
                    LEFT JOIN ladder_ratings AS rated
                        ON (rated.player_id, ruleset) = (id, %(game)s) AND matches > 0
                    WHERE ladder AND NOT banned AND %(game)s = ANY (rulesets)
                    ORDER BY rating DESC NULLS LAST, created_at LIMIT {MOST_RUNGS}""",
                {"game": ruleset},
            ).fetchall()
        rungs = [*map(_level, LEVEL_RATINGS), *(_bot(*row) for row in rows)]
        rungs.sort(key=lambda rung: (rung["rating"] is None, -(rung["rating"] or 0)))
        for rank, rung in enumerate(rungs, 1):
            rung["rank"] = None if rung["rating"] is None else rank
        return paging.of_few(rungs, "id")

    def directory(self, player_id: str | None, ruleset: str | None, paging: Paging) -> Listing:
        with self._database.connection() as connection:
            rows = connection.execute(
                f"""SELECT created_at, id, name, {_MAKER}, rulesets, ladder, {is_online()} {_LISTED}
                    WHERE accepts = 'anyone' AND NOT banned
                      AND coalesce(%(game)s = ANY (rulesets), %(game)s::text IS NULL)
                      AND NOT EXISTS (
                          SELECT FROM blocks
                          WHERE (blocks.player_id, blocked_id) IN ((id, %(me)s), (%(me)s, id)))
                      AND (created_at, id) > (%(after_time)s, %(after_id)s)
                    ORDER BY created_at, id LIMIT %(limit)s""",
                paging.parameters() | {"game": ruleset, "me": player_id},
            ).fetchall()
        return paging.listing(rows, _public_bot)


def _level(level: int) -> dict[str, Any]:
    return {
        "id": f"level_{level}",
        "kind": "bot",
        "player_id": None,
        "level": level,
        "name": name_shown(None, level),
        "maker_name": None,
        "rating": LEVEL_RATINGS[level],
        "uncertainty": 0,
        "matches": None,
        "online": True,
    }


def _bot(
    bot_id: str,
    name: str,
    maker_name: str,
    rating: int | None,
    deviation: int | None,
    matches: int | None,
    online: bool,
) -> dict[str, Any]:
    return {
        "id": bot_id,
        "kind": "http_bot",
        "player_id": bot_id,
        "level": None,
        "name": name_shown(name),
        "maker_name": name_shown(maker_name),
        "rating": rating,
        "uncertainty": deviation and 2 * deviation,
        "matches": matches or 0,
        "online": online,
    }


def _public_bot(
    _: datetime,
    bot_id: str,
    name: str,
    maker_name: str,
    rulesets: list[str],
    ladder: bool,
    online: bool,
) -> dict[str, Any]:
    names = {"name": name_shown(name), "maker_name": name_shown(maker_name)}
    return {"id": bot_id, **names, "rulesets": rulesets, "ladder": ladder, "online": online}
