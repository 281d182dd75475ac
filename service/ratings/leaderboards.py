"""Players by rating. Equal ratings share a rank, and the next rank is skipped: 1, 2, 2, 4."""

import re

from api_spec.names import shown
from service.db.database import Database
from service.db.ids import NO_ID, is_id
from service.db.pages import BadCursor, Listing, Paging

# The last row given: its position, rating and player, and its rank if that is not its position.
_CURSOR = re.compile(r"([0-9]{1,10})_(-?[0-9]{1,10})_([^_]*)(?:_([0-9]{1,10}))?")
_TOP = f"0_{10**9}_{NO_ID}"


class Leaderboards:
    def __init__(self, database: Database) -> None:
        self._database = database

    def page(self, ruleset: str, paging: Paging, *, of_bots: bool) -> Listing:
        cursor = _CURSOR.fullmatch(paging.cursor or _TOP)
        if not cursor or not is_id(cursor[3]):
            raise BadCursor
        position, above, rank = int(cursor[1]), int(cursor[2]), int(cursor[4] or cursor[1])
        with self._database.connection() as connection:
            rows = connection.execute(
                """SELECT player_id, name, rating, matches
                   FROM ratings JOIN players ON players.id = player_id
                   WHERE ruleset = %s AND (rating, player_id) < (%s::bigint, %s)
                     AND name IS NOT NULL AND NOT banned AND (maker_id IS NOT NULL) = %s
                   ORDER BY rating DESC, player_id DESC LIMIT %s""",
                [ruleset, above, cursor[3], of_bots, paging.limit + 1],
            ).fetchall()
        items = []
        for player_id, name, rating, matches in rows[: paging.limit]:
            position += 1
            rank, above = rank if rating == above else position, rating
            player = {
                "player_id": player_id,
                "name": shown(name),
                "rating": rating,
                "matches": matches,
            }
            items.append({"rank": rank} | player)
        more = len(rows) > paging.limit
        return {"items": items, "next": f"{position}_{above}_{player_id}_{rank}" if more else None}
