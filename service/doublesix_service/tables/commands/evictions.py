"""Taking a player out of tables for something that happened to their account."""

from contextlib import suppress

from doublesix_service.db.database import Database
from doublesix_service.rules.table.departures import Leave
from doublesix_service.rules.table.events import Leaving
from doublesix_service.rules.table.state import Event
from doublesix_service.tables.read_models import summaries
from doublesix_service.tables.snapshots import DamagedLog, Snapshot
from doublesix_service.tables.store import Store


class Evictions:
    def __init__(self, database: Database, store: Store) -> None:
        self._database = database
        self._store = store

    def leave_all(self, player_id: str, reason: Leaving) -> None:
        with self._database.connection() as connection:
            table_ids = summaries.live_tables_of(connection, player_id)
        for table_id in table_ids:
            with suppress(DamagedLog):
                self._store.change(table_id, lambda now: now.decide(Leave(player_id, reason)))

    def decline_invitations(self, player_id: str, host_id: str) -> None:
        def decision(now: Snapshot) -> list[Event]:
            theirs = now.table.setup.creator == host_id and player_id in now.table.invited
            return now.decide(Leave(player_id)) if theirs else []

        with self._database.connection() as connection:
            table_ids = summaries.live_tables_of(connection, player_id, along_with=host_id)
        for table_id in table_ids:
            self._store.change(table_id, decision)
