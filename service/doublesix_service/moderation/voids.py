"""Making an ended match stop counting."""

from doublesix_api_spec.moderation import Action
from doublesix_service.auth import callers, staff_actions
from doublesix_service.auth.callers import Caller
from doublesix_service.db.database import Connection
from doublesix_service.rules.table.officials import Void
from doublesix_service.rules.table.state import Event
from doublesix_service.tables import access
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tables.store import Store
from doublesix_service.tables.view import View, Views


class Voids:
    def __init__(self, store: Store, views: Views) -> None:
        self._store = store
        self._views = views

    def void(self, caller: Caller, table_id: str, reason: str) -> View:
        def decision(now: Snapshot) -> list[Event]:
            access.check_sees(caller, now)
            callers.check_staff(caller)
            return now.decide(Void(caller.staff_key_id))

        def record(connection: Connection) -> None:
            staff_actions.record(connection, caller, Action.VOID, None, table_id, reason=reason)

        return self._views.of(caller, self._store.change(table_id, decision, check=record))
