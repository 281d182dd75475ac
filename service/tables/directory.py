"""Lists of tables."""

from service.ledger.database import Database
from service.ledger.ids import is_id
from service.ledger.pages import Listing, Paging
from service.players.callers import Caller
from service.rules.refusals import Code, Refusal
from service.rules.seating_events import Visibility
from service.tables import access, room_codes, summaries
from service.tables.snapshots import DamagedLog, Snapshot
from service.tables.store import Store
from service.tables.summaries import Search
from service.tables.view import Views

_NOTHING: Listing = {"items": [], "next": None}


class Directory:
    def __init__(self, database: Database, store: Store, views: Views) -> None:
        self._database = database
        self._store = store
        self._views = views

    def search(self, caller: Caller, search: Search, code: str | None, paging: Paging) -> Listing:
        """Public tables for a player; any table for support."""
        if not caller.is_staff:
            access.player_id_of(caller)
            if code is not None or search.players:
                raise Refusal(Code.FORBIDDEN, "Only support may search by code or player_id.")
            search = search._replace(visibility=Visibility.PUBLIC.value)
        if not all(map(is_id, search.players)):
            return _NOTHING
        with self._database.connection() as connection:
            if code is not None:
                search = search._replace(table_id=room_codes.table_with(connection, code))
                if search.table_id is None:
                    return _NOTHING
            rows = summaries.find(connection, search, paging)
        return self._of_views(caller, paging.listing(rows, lambda _, table_id: table_id))

    def _of_views(self, caller: Caller, ids: Listing) -> Listing:
        snapshots = filter(None, map(self._as_far_as_sound, ids["items"]))
        return ids | {"items": self._views.of_each(caller, list(snapshots))}

    def _as_far_as_sound(self, table_id: str) -> Snapshot | None:
        """One damaged log must not hide its table from support, or take the list down."""
        try:
            return self._store.current(table_id)
        except DamagedLog as damage:
            return self._store.at(table_id, damage.sound) if damage.sound else None
