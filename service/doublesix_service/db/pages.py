"""Lists in order of (time, id). A cursor names the last row given, so no page costs more."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from doublesix_service.db.ids import NO_ID, is_id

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

    def of_few(self, items: Sequence[dict[str, Any]], key: str) -> Listing:
        """A page of a short, fixed list, whose cursors are its items' values of `key`."""
        keys = [item[key] for item in items]
        if self.cursor not in (None, *keys):
            raise BadCursor
        start = keys.index(self.cursor) if self.cursor else 0
        end = start + self.limit
        return {"items": items[start:end], "next": keys[end] if keys[end:] else None}
