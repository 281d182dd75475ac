"""The ladder of a game, and the directory of the bots that play anyone."""

from typing import Any

from doublesix_api_spec.names import name_shown
from doublesix_service.db.database import Database
from doublesix_service.db.items import Item, items
from doublesix_service.db.pages import Listing, Paging
from doublesix_service.ladder.performance import LEVEL_RATINGS
from doublesix_service.players.http_bots import IS_ONLINE
from doublesix_service.players.profiles import names_shown

MOST_RUNGS = 1000

_LISTED = f"""name, (SELECT name FROM players AS maker WHERE maker.id = players.maker_id)
    AS maker_name, {IS_ONLINE} AS online FROM http_bots JOIN players ON id = player_id"""


class BotLists:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ladder(self, ruleset: str, paging: Paging) -> Listing:
        query = f"""SELECT id, 'http_bot' AS kind, id AS player_id, NULL AS level, rating,
                           2 * deviation AS uncertainty, coalesce(matches, 0) AS matches, {_LISTED}
                    LEFT JOIN ladder_ratings AS rated
                        ON (rated.player_id, ruleset) = (id, %(game)s) AND matches > 0
                    WHERE ladder AND NOT banned AND %(game)s = ANY (rulesets)
                    ORDER BY rating DESC NULLS LAST, created_at LIMIT {MOST_RUNGS}"""
        with self._database.connection() as connection:
            bots = items(connection, query, {"game": ruleset})
        rungs = [*map(_level, LEVEL_RATINGS), *map(names_shown, bots)]
        rungs.sort(key=lambda rung: (rung["rating"] is None, -(rung["rating"] or 0)))
        for rank, rung in enumerate(rungs, 1):
            rung["rank"] = None if rung["rating"] is None else rank
        return paging.of_few(rungs, "id")

    def directory(self, player_id: str | None, ruleset: str | None, paging: Paging) -> Listing:
        query = f"""SELECT created_at, id, rulesets, ladder, {_LISTED}
                    WHERE accepts = 'anyone' AND NOT banned
                      AND coalesce(%(game)s = ANY (rulesets), %(game)s::text IS NULL)
                      AND NOT EXISTS (
                          SELECT FROM blocks
                          WHERE (blocks.player_id, blocked_id) IN ((id, %(me)s), (%(me)s, id)))"""
        return paging.read(self._database, query, {"game": ruleset, "me": player_id}, _public_bot)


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


def _public_bot(bot: Item) -> Item:
    del bot["created_at"]
    return names_shown(bot)
