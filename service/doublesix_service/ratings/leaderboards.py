"""Players by score. Equal scores share a rank, and the next rank is skipped: 1, 2, 2, 4."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from doublesix_api_spec.names import shown
from doublesix_service.db.database import Database
from doublesix_service.db.ids import NO_ID, is_id
from doublesix_service.db.items import Item, items
from doublesix_service.db.pages import BadCursor, Listing, Paging

NEIGHBOURS = 5

# The last row given: its position, score and player, and its rank if that is not its position.
_CURSOR = re.compile(r"([0-9]{1,10})_(-?[0-9]{1,10})_([^_]*)(?:_([0-9]{1,10}))?")
_TOP = f"0_{10**9}_{NO_ID}"
_OF_THE_BOARD = "period = period_of(%(period)s, now()) AND pool = %(pool)s AND list = %(kind)s"
_EVERYONE = f"""WITH board AS NOT MATERIALIZED (SELECT * FROM rankings WHERE {_OF_THE_BOARD}),
                     counts AS NOT MATERIALIZED (
                         SELECT score, players FROM ranking_counts WHERE {_OF_THE_BOARD})"""
_OF_THE_COUNTRY = "country = %(country)s"
_A_COUNTRY = f"""WITH board AS NOT MATERIALIZED (
                         SELECT * FROM rankings WHERE {_OF_THE_BOARD} AND {_OF_THE_COUNTRY}),
                     counts AS NOT MATERIALIZED (SELECT score, 1 AS players FROM board)"""
_SOME = f"""WITH board AS MATERIALIZED (
                SELECT own.* FROM string_to_table(%(among)s, ' ') AS one, LATERAL (
                    SELECT * FROM rankings WHERE player_id = one::uuid AND {_OF_THE_BOARD}
                    LIMIT 1) AS own WHERE %(country)s::text IS NULL OR {_OF_THE_COUNTRY}),
                 counts AS (SELECT score, 1 AS players FROM board)"""
_COLUMNS = """player_id, score, matches, rating,
              (SELECT name FROM players WHERE id = player_id) AS name"""


class Board(NamedTuple):
    """`kind` is `player` or `http_bot`. `among` narrows it to those players."""

    pool: str
    period: str
    kind: str
    among: Sequence[str] | None = None
    country: str | None = None

    def query(self, select: str, **more: object) -> tuple[str, dict[str, Any]]:
        values = self._asdict() | {"among": " ".join(self.among or ())} | more
        whole = _A_COUNTRY if self.country else _EVERYONE
        return f"{whole if self.among is None else _SOME} {select}", values

    def item(self, row: Item) -> Item:
        score = row.pop("score")
        gained = None if self.period == "all" else score
        return row | {"name": shown(row["name"] or ""), "gained": gained}


class Leaderboards:
    def __init__(self, database: Database) -> None:
        self._database = database

    def page(self, board: Board, paging: Paging) -> Listing:
        cursor = _CURSOR.fullmatch(paging.cursor or _TOP)
        if not cursor or not is_id(cursor[3]):
            raise BadCursor
        position, above, rank = int(cursor[1]), int(cursor[2]), int(cursor[4] or cursor[1])
        query = board.query(
            f"""SELECT {_COLUMNS} FROM board AS shown
                WHERE (score, player_id) < (%(above)s::bigint, %(after)s)
                ORDER BY score DESC, player_id DESC LIMIT %(limit)s""",
            above=above,
            after=cursor[3],
            limit=paging.limit + 1,
        )
        with self._database.connection() as connection:
            rows, page = items(connection, *query), []
        for row in rows[: paging.limit]:
            position += 1
            rank, above = rank if row["score"] == above else position, row["score"]
            page.append(board.item(row | {"rank": rank}))
        more = len(rows) > paging.limit
        following = f"{position}_{above}_{row['player_id']}_{rank}" if more else None
        return {"items": page, "next": following}

    def around(self, board: Board, player_id: str) -> Listing:
        """The ranks come from one sum down to the best neighbour, and a few counts from there."""
        own = "((SELECT score FROM board WHERE player_id = %(me)s), %(me)s::uuid)"
        query = board.query(
            f""", near AS MATERIALIZED (
                    (SELECT * FROM board WHERE (score, player_id) > {own}
                     ORDER BY score, player_id LIMIT {NEIGHBOURS})
                    UNION ALL
                    (SELECT * FROM board WHERE (score, player_id) <= {own}
                     ORDER BY score DESC, player_id DESC LIMIT {NEIGHBOURS + 1})
                ), best AS MATERIALIZED (SELECT max(score) FROM near)
                SELECT {_COLUMNS}, 1
                    + (SELECT coalesce(sum(players), 0) FROM counts WHERE score > (TABLE best))
                    + (SELECT coalesce(sum(players), 0) FROM counts
                       WHERE score > shown.score AND score <= (TABLE best)) AS rank
                FROM near AS shown ORDER BY score DESC, player_id DESC""",
            me=player_id,
        )
        with self._database.connection() as connection:
            near = list(map(board.item, items(connection, *query)))
        me = next((item for item in near if item["player_id"] == player_id), None)
        return {"me": me, "items": near}
