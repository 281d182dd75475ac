"""Making an ended match stop counting."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from doublesix_api_spec.staff import Action
from doublesix_service.auth import callers, staff_actions
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.db.database import Connection, Database
from doublesix_service.ledger import appends, reads, register
from doublesix_service.ledger.appends import NewEvent
from doublesix_service.ledger.streams import Kind
from doublesix_service.messages.message import Message
from doublesix_service.rules.codec.encoder import public_part
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.events import MatchVoided
from doublesix_service.rules.table.officials import Void
from doublesix_service.rules.table.state import Event, Status
from doublesix_service.tables import access
from doublesix_service.tables.read_models import damaged, results, summaries
from doublesix_service.tables.snapshots import DamagedLog, Snapshot
from doublesix_service.tables.store import Store
from doublesix_service.tables.view import View, Views


class Voids:
    """`on_damaged` are told the id of a voided table whose policy cannot be given its state."""

    def __init__(
        self,
        database: Database,
        keys: KeysFile,
        store: Store,
        views: Views,
        on_damaged: Sequence[Callable[[Connection, str], None]],
    ) -> None:
        self._database = database
        self._keys = keys
        self._store = store
        self._views = views
        self._on_damaged = on_damaged

    def void(self, caller: Caller, table_id: str, reason: str) -> View | None:
        """A damaged log gives the view of its last sound event, or none if it has no such event."""

        def decision(now: Snapshot) -> list[Event]:
            access.check_sees(caller, now)
            callers.check_staff(caller)
            return now.decide(Void(caller.staff_key_id))

        def record(connection: Connection) -> None:
            staff_actions.record(connection, caller, Action.VOID, None, table_id, reason=reason)

        with suppress(DamagedLog):
            return self._views.of(caller, self._store.change(table_id, decision, check=record))
        with self._database.transaction() as connection:
            summaries.check_sees(connection, caller, table_id)
            callers.check_staff(caller)
            if self._void_damaged(connection, table_id, MatchVoided(caller.staff_key_id)):
                record(connection)
        found = damaged.as_far_as_sound(self._database, self._store, table_id)
        return self._views.of(caller, found[0]) | found[1] if found else None

    def _void_damaged(self, connection: Connection, table_id: str, event: MatchVoided) -> bool:
        """The rules cannot be asked, so the read models say whether there is a result to void."""
        reads.head(connection, table_id, lock=True)
        summary = summaries.read(connection, table_id)
        if summary["status"] != Status.FINISHED:
            raise Refusal(Code.MATCH_NOT_OVER, Message("void_before_end"))
        if summary["voided"]:
            return False
        keys, stored = self._keys.current(), [NewEvent(*public_part(event), None)]
        entries = appends.write_at_end(connection, keys, Kind.TABLE, table_id, stored)
        register.add(connection, entries)
        summaries.void(connection, table_id)
        results.void(connection, table_id)
        for subscriber in self._on_damaged:
            subscriber(connection, table_id)
        return True
