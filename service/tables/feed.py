"""A table's events, page by page, with the reader's own tiles."""

from typing import Any, NamedTuple

from service.ledger import log
from service.ledger.database import Database
from service.ledger.keys_file import KeysFile
from service.ledger.news import News
from service.players.callers import Caller
from service.rules.decoding import decode
from service.rules.ruleset import Ruleset
from service.rules.sight import tiles_shown
from service.rules.table import Status
from service.rules.tiles import names_of
from service.tables import access
from service.tables.store import Store


class Page(NamedTuple):
    items: list[dict[str, Any]]
    next: int | None
    table_is_over: bool


class Feed:
    def __init__(self, database: Database, keys: KeysFile, store: Store, news: News) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._news = news

    def page(self, caller: Caller, table_id: str, after: int, limit: int, wait: float) -> Page:
        return self._news.wait_for(
            table_id,
            wait,
            look=lambda: self._read(caller, table_id, after, limit),
            enough=lambda page: bool(page.items) or page.table_is_over,
        )

    def _read(self, caller: Caller, table_id: str, after: int, limit: int) -> Page:
        now = self._store.current(table_id)
        access.check_sees(caller, now)
        last = min(after + limit, now.head.seq)
        rows = []
        if after < last:
            with self._database.connection() as connection:
                rows = log.read(connection, table_id, after + 1, last)
        seat = now.table.seat_of(caller.player_id)
        return Page(
            [self._item(table_id, row, now.table.ruleset, seat) for row in rows],
            last if last < now.head.seq else None,
            now.table.status in (Status.FINISHED, Status.CANCELLED),
        )

    def _item(
        self, table_id: str, row: log.Row, ruleset: Ruleset, seat: int | None
    ) -> dict[str, Any]:
        item = row.entry(table_id)._asdict()
        if seat is not None and row.sealed is not None:
            event = decode(row.type, row.data, row.secret(table_id, self._keys.current()))
            if tiles := tiles_shown(event, ruleset, seat):
                item["private"] = {"tiles": names_of(tiles)}
        return item
