"""A table's events, page by page, with the reader's own tiles."""

from typing import Any, NamedTuple

from service.auth.callers import Caller
from service.auth.keys_file import KeysFile
from service.db.database import Database
from service.ledger import log
from service.ledger.notifications import Notifications
from service.rules.codec.decoder import decode
from service.rules.table.events import Leaving
from service.rules.table.sight import tiles_shown
from service.rules.tiles import names_of
from service.tables import access
from service.tables.snapshots import Snapshot
from service.tables.store import Store


class Page(NamedTuple):
    items: list[dict[str, Any]]
    next: int | None
    table_is_over: bool


class Feed:
    def __init__(
        self, database: Database, keys: KeysFile, store: Store, notifications: Notifications
    ) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._notifications = notifications

    def page(self, caller: Caller, table_id: str, after: int, limit: int, wait: float) -> Page:
        return self._notifications.wait_for(
            table_id,
            wait,
            look=lambda: self.read(caller, table_id, after, limit),
            enough=lambda page: bool(page.items) or page.table_is_over,
            is_table=True,
        )

    def read(self, caller: Caller, table_id: str, after: int, limit: int) -> Page:
        # No page is fetched for an outsider, who could time it.
        if not ((cached := self._store.cached(table_id)) and access.sees_table(caller, cached)):
            access.check_sees(caller, self._store.current(table_id))
        now, rows = self._store.current_with_rows(table_id, after, limit)
        access.check_sees(caller, now)
        seat = now.table.seat_owned_by(caller.player_id)
        held_until = self._held_until(now, seat) if rows and seat is not None else 0
        items = [self._item(now, row, seat if row.seq <= held_until else None) for row in rows]
        last = after + limit
        return Page(items, last if last < now.head.seq else None, now.table.is_over)

    def _item(self, now: Snapshot, row: log.Row, seat: int | None) -> dict[str, Any]:
        item = row.entry(now.id)._asdict()
        if seat is not None and row.sealed is not None:
            event = decode(row.type, row.data, row.secret(now.id, self._keys.current()))
            if tiles := tiles_shown(event, now.table.ruleset, seat):
                item["private"] = {"tiles": names_of(tiles)}
        return item

    def _held_until(self, now: Snapshot, seat: int) -> int:
        """The last event at which its owner had the seat. One who left sees no later tile."""
        if now.table.seats[seat].departed is None:
            return now.head.seq
        with self._database.connection() as connection:
            leavings = log.of_type(connection, now.id, "player_left", 0, log.MAX_SEQ)
        return max(
            int(seq)
            for seq, left in leavings
            if left["seat"] == seat and left["reason"] != Leaving.REPLACED and seq <= now.head.seq
        )
