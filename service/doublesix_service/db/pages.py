"""Lists in order of (time, id). A cursor names the last row given, so no page costs more."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from psycopg.rows import dict_row

from doublesix_service.db.database import Database
from doublesix_service.db.ids import NO_ID, is_id
from doublesix_service.db.items import Item, as_item

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_OLDEST = (_EPOCH, NO_ID)
_NEWEST = (datetime(9999, 1, 1, tzinfo=UTC), NO_ID)

Listing = dict[str, Any]


class BadCursor(Exception):
    pass


class Paging(NamedTuple):
    limit: int
    cursor: str | None = None

    def parameters(self, *, newest_first: bool = False) -> dict[str, Any]:
        """`after_time`, `after_id` and `limit`, for a query whose rows begin with a time and id."""
        position = _NEWEST if newest_first else _OLDEST
        if self.cursor is not None:
            parts = re.fullmatch(r"([0-9]{1,17})_(.*)", self.cursor)
            if not parts or not is_id(parts[2]):
                raise BadCursor
            position = _EPOCH + int(parts[1]) * _MICROSECOND, parts[2]
        return {"after_time": position[0], "after_id": position[1], "limit": self.limit + 1}

    def listing(self, rows: Sequence[tuple[Any, ...]], item: Callable[..., Any]) -> Listing:
        """The page, with `item(*row)` for each row."""
        following = None
        if len(rows) > self.limit:
            time, row_id, *_ = rows[self.limit - 1]
            following = f"{(time - _EPOCH) // _MICROSECOND}_{row_id}"
        return {"items": [item(*row) for row in rows[: self.limit]], "next": following}

    def read(
        self,
        database: Database,
        query: str,
        values: Mapping[str, Any] = {},
        item: Callable[[Item], Item] = dict,
        *,
        by: tuple[str, str] = ("created_at", "id"),
        where: Mapping[str, str] = {},
        newest_first: bool = False,
        prepare: bool | None = None,
    ) -> Listing:
        """A page of the query's rows as items, `by` a time and an id that are among its columns.

        `where` has the values that some other columns must have. Its keys go into the SQL.
        """
        if not all(is_id(value) for name, value in where.items() if name.endswith("_id")):
            return {"items": [], "next": None}
        (time, row_id), (beyond, order) = by, ("<", "DESC") if newest_first else (">", "ASC")
        paged = f"""SELECT * FROM ({query}) AS listed
                    WHERE ({time}, {row_id}) {beyond} (%(after_time)s, %(after_id)s)
                    {"".join(f" AND {name} = %({name})s" for name in where)}
                    ORDER BY {time} {order}, {row_id} {order} LIMIT %(limit)s"""
        asked = {**values, **where, **self.parameters(newest_first=newest_first)}
        with database.connection() as connection:
            found = connection.cursor(row_factory=dict_row).execute(paged, asked, prepare=prepare)
            rows = [(row[time], row[row_id], row) for row in found]
        return self.listing(rows, lambda _time, _id, row: item(as_item(row)))

    def of_few(self, items: Sequence[dict[str, Any]], key: str) -> Listing:
        """A page of a short, fixed list, whose cursors are its items' values of `key`."""
        keys = [item[key] for item in items]
        if self.cursor not in (None, *keys):
            raise BadCursor
        start = keys.index(self.cursor) if self.cursor else 0
        end = start + self.limit
        return {"items": items[start:end], "next": keys[end] if keys[end:] else None}
